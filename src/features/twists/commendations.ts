import type { Handler } from '../../engine/index.js';
import { commendations, facts } from '../career/outing.js';
import { twists } from './twist.js';

declare module '../career/outing.js' {
  interface Facts {
    twist?: string;
  }
}

export const twistCommendations: Handler[] = [
  facts.add((stage) => ({ twist: twists.all(stage)[0]?.id })),
  commendations.add({ id: 'small-print', goal: 5, counts: ({ facts: { twist } }) => twist }),
];
