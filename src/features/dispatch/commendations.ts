import type { Handler } from '../../engine/index.js';
import { commendations, facts } from '../career/outing.js';
import { desk, dispatcherOf, shifts } from './state.js';

declare module '../career/outing.js' {
  interface Facts {
    /** They sat at the desk, and it turned the ghost in a stalk. */
    turnedIt?: boolean;
  }
}

export const dispatchCommendations: Handler[] = [
  facts.add(({ hunt }, player) => {
    const served = shifts(player).served > 0 || dispatcherOf(hunt) === player;
    return served && desk(hunt).turned > 0 && { turnedIt: true };
  }),
  commendations.add({ id: 'guardian-angel', counts: ({ facts: { turnedIt } }) => turnedIt }),
];
