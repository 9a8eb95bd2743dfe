import type { Handler } from '../../engine/index.js';
import { aboveNovice, commendations, facts } from '../career/outing.js';
import { danger, peril } from './state.js';

declare module '../career/outing.js' {
  interface Facts {
    /** Those before the crew chose a name. */
    stalks?: number;
    /** How often they got away once found. */
    escapes?: number;
  }
}

export const stalkCommendations: Handler[] = [
  facts.add(({ hunt }, player) => ({ stalks: danger(hunt).stalks, escapes: peril(player).escapes })),
  commendations.add({ id: 'soft-tread', counts: (outing) => aboveNovice(outing) && outing.facts.stalks === 0 }),
  commendations.add({
    id: 'outstayed-welcome',
    counts: ({ survived, facts: { stalks = 0 } }) => survived && stalks >= 3,
  }),
  commendations.add({ id: 'eel', counts: ({ survived, facts: { escapes = 0 } }) => survived && escapes >= 2 }),
];
