import type { Handler } from '../../engine/index.js';
import { commendations, facts } from '../career/outing.js';
import { goals, objectiveMet } from './rules.js';

declare module '../career/outing.js' {
  interface Facts {
    /** The hunt's objective, if it was met. */
    objective?: string;
  }
}

export const debriefCommendations: Handler[] = [
  facts.add((stage) => objectiveMet(stage) && { objective: goals(stage.hunt).objective }),
  commendations.add({ id: 'by-the-book', goal: 5, counts: ({ facts: { objective } }) => objective }),
];
