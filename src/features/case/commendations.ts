import type { Handler } from '../../engine/index.js';
import { commendations } from '../career/outing.js';

export const caseCommendations: Handler[] = [
  commendations.add({ id: 'next-of-kin', counts: ({ truth }) => truth !== undefined }),
  commendations.add({ id: 'coroner', goal: 9, counts: ({ truth }) => truth }, 1),
];
