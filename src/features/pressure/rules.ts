import type { Feature, Hunt } from '../../engine/index.js';
import { boardView, field, huntState, SECOND } from '../../engine/index.js';
import { counted } from '../crew/state.js';
import { forTheName, nameShare, scoreParts } from '../debrief/rules.js';
import { longBreath } from '../sending/rules.js';
import { keenness, restTime, stalkEnds, stalkTime } from '../stalk/hooks.js';
import { crewShare, danger, questionProvokes } from '../stalk/state.js';
import { underVeil } from '../veil/lineup.js';

declare module '../../engine/view.js' {
  interface BoardView {
    /** `bonus` is what naming it now would add, before the difficulty's multiplier. */
    pressure?: { worse: number; bonus: number };
  }
}

/** What each stalk adds to the next. */
export const WORSE = { keenness: 4, time: 7 * SECOND };
/** Shorter than usual, or every test after a stalk would be free. */
export const REST = 10 * SECOND;
/** For each of the crew after the first, or a crew would have lives to spare. */
export const KEENER_FOR_EACH = 6;
/** How much of each provocation counts. */
export const ANGRIER = { alone: 1.12, forEach: 0.17 };
/** A shy ghost takes twice the questions, and would otherwise stalk so much more that it was the hardest by far. */
export const FOR_A_QUESTION = { answered: 1.5, ignored: 0.5 };
const MOST_COUNTED = 4;
/** The name takes long enough for it to search more than once. */
export const LONGER_SENDING = 8 * SECOND;
export const MOST_WORSE = 5;
/** By how many stalks there were before the crew chose a name. */
export const EARLY_BONUS = [400, 300, 200, 100];
/** For a right name that the crew did not live to say, or ran out of time for. */
export const UNSAID_SHARE = 0.3;

export const pressure = huntState('pressure', { worse: field.count });

export function worsen(hunt: Hunt, steps = 1): void {
  pressure(hunt).worse = Math.min(MOST_WORSE, pressure(hunt).worse + steps);
}

const others = (hunt: Hunt): number => Math.min(counted(hunt).length - 1, MOST_COUNTED);
const bonusOf = danger.select(({ stalks }) => EARLY_BONUS[stalks] ?? 0);

export const pressureRules: Feature = {
  id: 'pressure',
  playsIn: underVeil,
  state: [pressure],
  hooks: [
    stalkEnds.add(({ hunt }) => worsen(hunt)),
    crewShare.add((_usual, { hunt }) => ANGRIER.alone + others(hunt) * ANGRIER.forEach),
    questionProvokes.add((usual, _stage, answered) => usual * FOR_A_QUESTION[answered ? 'answered' : 'ignored']),
    longBreath.add((usual, { hunt }) => usual + pressure(hunt).worse * WORSE.time + LONGER_SENDING),
    restTime.add(() => REST),
    keenness.add((usual, { hunt }) => usual + pressure(hunt).worse * WORSE.keenness + others(hunt) * KEENER_FOR_EACH),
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
