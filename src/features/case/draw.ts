import { type Dice, type Opening, type Pack, preferring } from '../../engine/index.js';
import { foremost, metByCrew, strangersTo } from '../novelty/met.js';
import type { Case, Truth } from './content.js';

declare module '../../engine/lifecycle.js' {
  interface Opening {
    case?: string;
    truth?: string;
  }
}

/** Beside 1 for a truth that someone has reconstructed. Any more, and a member's collection would tell them the answer. */
export const UNMET_TRUTH_WEIGHT = 2;
/** What each such truth adds to its case's 1, once every case has been met. */
const FOR_EACH_UNMET_TRUTH = 2;

/** A case that is new to most of the crew, or else one with truths that they have yet to find, and not the last. */
export function drawStory({ cases }: Pack, opening: Opening, dice: Dice): { written: Case; truth: Truth } {
  const crew = metByCrew(opening).filter((met) => met.cases.length > 0);
  const isUnmet = (written: Case, { id }: Truth): boolean =>
    strangersTo(crew, 'truths', `${written.id}/${id}`) === crew.length;
  const draw = <T>(choices: T[], weightOf: (choice: T) => number): T =>
    (crew.length > 0 && dice.weighted(choices, weightOf)) || dice.pick(choices);

  const newest = foremost(cases, ({ id }) => strangersTo(crew, 'cases', id));
  const rested = preferring(newest, ({ id }) => crew.every((met) => met.cases[0] !== id));
  const written =
    cases.find(({ id }) => id === opening.case) ??
    draw(rested, (one) => 1 + FOR_EACH_UNMET_TRUTH * one.truths.filter((truth) => isUnmet(one, truth)).length);
  const truth =
    written.truths.find(({ id }) => id === opening.truth) ??
    draw(written.truths, (one) => (isUnmet(written, one) ? UNMET_TRUTH_WEIGHT : 1));
  return { written, truth };
}
