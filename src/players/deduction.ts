import type { Ghost } from '../engine/pack.js';
import type { Guide } from '../engine/view.js';
import type { JournalView } from '../features/journal/rules.js';
import type { Personality, Question } from '../features/tools/spirit-box/content.js';
import { poolsOf } from '../features/tools/spirit-box/words.js';

export interface Suspect {
  ghost: Ghost;
  chance: number;
}

function wordChance(ghost: Ghost, guide: Guide, question: Question, word: string): number {
  if (!guide.words) return 0;
  return poolsOf(ghost, guide.words, question).reduce(
    (sum, { words, share }) => sum + (words.includes(word) ? share / words.length : 0),
    0,
  );
}

function logLikelihood(ghost: Ghost, guide: Guide, journal: JournalView): number {
  const ruledOut =
    (journal.form && journal.form !== ghost.camera) ||
    (journal.temperature && journal.temperature.finding !== ghost.thermal);
  if (ruledOut) return Number.NEGATIVE_INFINITY;
  const rate = ghost.answerRate / 100;
  const { words = [], asked = 0, answered = 0 } = journal;
  return words.reduce(
    (sum, { question, word, count }) => sum + count * Math.log(wordChance(ghost, guide, question, word)),
    answered * Math.log(rate) + (asked - answered) * Math.log(1 - rate),
  );
}

/** Bayes' rule over the Journal and the field guide, likeliest first. */
export function suspects(guide: Guide, journal: JournalView): Suspect[] {
  const logs = guide.ghosts.map((ghost) => logLikelihood(ghost, guide, journal));
  const most = Math.max(...logs);
  const weights = logs.map((log) => Math.exp(log - most));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return guide.ghosts
    .map((ghost, index) => ({ ghost, chance: (weights[index] ?? 0) / total }))
    .sort((one, other) => other.chance - one.chance);
}

/** How sure the Spirit Box alone makes a personality. */
export function personalityChance(guide: Guide, journal: JournalView, personality: Personality): number {
  return suspects(guide, { ...journal, form: undefined, temperature: undefined })
    .filter(({ ghost }) => ghost.personality === personality)
    .reduce((sum, { chance }) => sum + chance, 0);
}
