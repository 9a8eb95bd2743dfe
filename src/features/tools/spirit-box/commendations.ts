import type { Handler } from '../../../engine/index.js';
import { aboveNovice, commendations, facts, pastFacts } from '../../career/outing.js';
import { ether } from './signal.js';

declare module '../../career/outing.js' {
  interface Facts {
    /** By the whole crew. */
    questions?: number;
    liar?: boolean;
  }
}

export const spiritBoxCommendations: Handler[] = [
  facts.add(({ hunt, ghost }) => ({ questions: ether(hunt).asked, liar: ghost.personality === 'contradictory' })),
  pastFacts.add((_features, { evidence }) => {
    const asked = evidence.filter(({ tool }) => tool === 'spirit-box');
    return { questions: asked.length, liar: asked.some(({ details }) => details.category === 'unique') };
  }),
  commendations.add({ id: 'not-fooled', goal: 3, counts: ({ facts: { liar } }) => liar }),
  commendations.add({
    id: 'few-words',
    counts: (outing) => aboveNovice(outing) && [3, 4].includes(outing.facts.questions ?? 0),
  }),
];
