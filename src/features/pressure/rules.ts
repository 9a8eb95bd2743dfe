import type { Feature, Hunt } from '../../engine/index.js';
import { boardView, field, huntState, SECOND } from '../../engine/index.js';
import { forTheName, nameShare, scoreParts } from '../debrief/rules.js';
import { keenness, restTime, stalkEnds, stalkTime } from '../stalk/hooks.js';
import { danger } from '../stalk/state.js';
import { underVeil } from '../veil/lineup.js';

declare module '../../engine/view.js' {
  interface BoardView {
    /** `bonus` is what naming it now would add, before the difficulty's multiplier. */
    pressure?: { worse: number; bonus: number };
  }
}

/** What each stalk adds to the next. */
export const WORSE = { keenness: 4, time: 5 * SECOND };
/** Shorter than usual, or every test after a stalk would be free. */
export const REST = 10 * SECOND;
export const MOST_WORSE = 5;
/** By how many stalks there were before the crew chose a name. */
export const EARLY_BONUS = [400, 300, 200, 100];
/** For a right name that the crew did not live to say, or ran out of time for. */
export const UNSAID_SHARE = 0.3;

export const pressure = huntState('pressure', { worse: field.count });

export function worsen(hunt: Hunt, steps = 1): void {
  pressure(hunt).worse = Math.min(MOST_WORSE, pressure(hunt).worse + steps);
}

const bonusOf = (hunt: Hunt): number => EARLY_BONUS[danger(hunt).stalks] ?? 0;

export const pressureRules: Feature = {
  id: 'pressure',
  playsIn: underVeil,
  state: [pressure],
  hooks: [
    stalkEnds.add(({ hunt }) => worsen(hunt)),
    restTime.add(() => REST),
    keenness.add((usual, { hunt }) => usual + pressure(hunt).worse * WORSE.keenness),
    stalkTime.add((usual, { hunt }) => usual + pressure(hunt).worse * WORSE.time),
    scoreParts.add((stage) => ['early', forTheName(stage, bonusOf(stage.hunt))]),
    nameShare.add((usual, { hunt: { phase } }) => {
      const overtaken =
        phase.status === 'ended' && (phase.ending === 'everyone-taken' || phase.ending === 'out-of-time');
      return overtaken ? Math.max(usual, UNSAID_SHARE) : usual;
    }),
    boardView.add(({ hunt }) => ({ pressure: { worse: pressure(hunt).worse, bonus: bonusOf(hunt) } })),
  ],
};
