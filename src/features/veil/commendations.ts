import type { Handler } from '../../engine/index.js';
import { commendations, facts } from '../career/outing.js';
import { twinOf, veil } from './state.js';

declare module '../career/outing.js' {
  interface Facts {
    /** What told the ghost from its twin, or `guess`. Absent if it had none. */
    proof?: string;
  }
}

export const veilCommendations: Handler[] = [
  facts.add((stage) => twinOf(stage) && { proof: veil(stage.hunt).provedBy ?? 'guess' }),
  commendations.add({ id: 'hunch', counts: ({ facts: { proof } }) => proof === 'guess' }),
  commendations.add({ id: 'brass-neck', counts: ({ facts: { proof } }) => proof === 'dare' }),
  commendations.add({ id: 'method', goal: 6, counts: ({ facts: { proof } }) => proof?.startsWith('test-') && proof }),
  commendations.add({
    id: 'four-ways-round',
    goal: 4,
    counts: ({ facts: { proof } }) => /^(test|peek|dare|case)/.exec(proof ?? '')?.[0],
  }),
];
