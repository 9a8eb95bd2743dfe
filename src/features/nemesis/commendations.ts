import type { Handler } from '../../engine/index.js';
import { commendations, facts } from '../career/outing.js';
import { outcomeOf } from './rules.js';

declare module '../career/outing.js' {
  interface Facts {
    sentNemesis?: boolean;
  }
}

export const nemesisCommendations: Handler[] = [
  facts.add((stage) => outcomeOf(stage) === 'sent' && { sentNemesis: true }),
  commendations.add({ id: 'old-scores', counts: ({ facts: { sentNemesis } }) => sentNemesis }),
];
