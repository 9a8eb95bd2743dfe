import type { Handler } from '../../../engine/index.js';
import { commendations, facts } from '../../career/outing.js';
import { seal } from './exits.js';

declare module '../../career/outing.js' {
  interface Facts {
    /** They offered to stay behind. */
    volunteered?: boolean;
  }
}

export const lockdownCommendations: Handler[] = [
  facts.add(({ hunt }, { seat }) => ({ volunteered: seal(hunt).volunteers.includes(seat) })),
  commendations.add({ id: 'fresh-air', counts: ({ mode, survived }) => mode === 'lockdown' && survived }),
  commendations.add({ id: 'after-you', counts: ({ survived, facts: { volunteered } }) => volunteered && !survived }),
];
