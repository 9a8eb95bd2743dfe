import type { Handler } from '../../engine/index.js';
import { commendations, facts } from '../career/outing.js';
import { curse, OBJECTS } from './state.js';

declare module '../career/outing.js' {
  interface Facts {
    /** The object whose price the crew paid. */
    cursed?: string;
  }
}

export const cursedCommendations: Handler[] = [
  facts.add(({ hunt }) => curse(hunt).used && { cursed: curse(hunt).object }),
  commendations.add({ id: 'paid-in-full', goal: OBJECTS.length, counts: ({ facts: { cursed } }) => cursed }),
];
