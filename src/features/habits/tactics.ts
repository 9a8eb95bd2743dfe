import { type Action, type Ghost, type Handler, SECOND } from '../../engine/index.js';
import { noticeRemark, remarks } from '../../players/companions/hooks.js';
import { humanSeated, speaksForAll } from '../../players/crewmates.js';
import { SURE, suspects, unread } from '../../players/deduction.js';
import type { SeatContext } from '../../players/hooks.js';
import {
  chore,
  logLikelihood,
  perLook,
  presses,
  questionStep,
  sureEnough,
  towardsGhost,
  twinStep,
} from '../../players/hooks.js';
import { best } from '../../players/player.js';
import { move } from '../site/rules.js';
import { walkTowards } from '../site/tactics.js';
import { CLOSE, emfOf } from '../tools/emf/rules.js';
import { likeliestTwins, saferWay } from '../veil/tactics.js';
import { twinsIn } from '../veil/view.js';
import { BARE_HANDED, habitAt, KIT, type Piece, SHOWS, type Test, testsParting } from './content.js';
import { packKit, setTest, testSet } from './kit.js';
import { SHOW_CHANCE } from './meeting.js';
import type { SeenView, TestView } from './view.js';

const SHOWN = SHOW_CHANCE / 100;
/** Until the twins are this likely, a word tells more than a test. */
const TWINS_KNOWN = 0.8;
/** Two meetings that show nothing make the other twin this likely. Only a test that is to hand is worth more. */
const WORTH_A_TRIP_BELOW = 0.85;
/** What a test that needs no kit is worth beside one that does, for the anger that it adds. */
const BARE_HANDED_WORTH = 0.8;
/** A call that it has not met by then was made too far from it. */
const CALL_ANSWERED = 12 * SECOND;
/** The checklist starts with what it has, and goes back to the van as seldom as it can. */
const CHECKLIST: Test[] = ['flour', 'candle', ...BARE_HANDED, 'book', 'doll', 'tripod', 'bell'];

const KIT_PAIRS: Piece[][] = KIT.flatMap((one, index) => KIT.slice(index + 1).map((other) => [one, other]));
const isPiece = (test: Test): test is Piece => KIT.some((piece) => piece === test);
const testsOf = ({ board }: SeatContext): TestView[] => board.kit?.tests.filter(({ uses }) => uses > 0) ?? [];

function chanceOfSeeing({ test, habit, certain }: SeenView, ghost: Ghost): number {
  const own = habitAt(ghost, test);
  const shown = certain ? 1 : SHOWN;
  if (habit) return own === habit ? shown : 0;
  return own ? 1 - shown : 1;
}

function weighMeetings({ board }: SeatContext, ghost: Ghost): number {
  return board.kit?.seen.reduce((sum, seen) => sum + Math.log(chanceOfSeeing(seen, ghost)), 0) ?? 0;
}

const entropy = (chances: number[]): number =>
  chances.reduce((sum, chance) => (chance > 0 ? sum - chance * Math.log2(chance) : sum), 0);

/** How many bits one meeting is expected to tell. */
export function tellingOf(context: SeatContext, test: Test): number {
  const chances = suspects(context);
  const shown = SHOWS[test].map(
    (habit) =>
      SHOWN * chances.reduce((sum, { ghost, chance }) => sum + (habitAt(ghost, test) === habit ? chance : 0), 0),
  );
  const any = shown.reduce((sum, chance) => sum + chance);
  return entropy([...shown, 1 - any]) - (any / SHOWN) * entropy([SHOWN, 1 - SHOWN]);
}

/** The two pieces that part the most twins, counting each pair by how likely it still is. */
function bestKit(context: SeatContext): Piece[] {
  const usable = testsOf(context).map(({ id }) => id);
  if (context.style === 'checklist')
    return CHECKLIST.filter(isPiece)
      .filter((test) => usable.includes(test))
      .slice(0, 2);
  const chances = suspects(context);
  const pairs = twinsIn(context.view).map((pair) => ({
    parting: testsParting(pair).filter((test) => usable.includes(test)),
    chance: chances.reduce((sum, { ghost, chance }) => sum + (pair.includes(ghost) ? chance : 0), 0),
  }));
  const worth = (pieces: Piece[]): number =>
    pairs.reduce((sum, { parting, chance }) => {
      const reach = parting.reduce(
        (total, test) => total + (isPiece(test) ? Number(pieces.includes(test)) : BARE_HANDED_WORTH),
        0,
      );
      return sum + chance * Math.sqrt(reach);
    }, 0);
  return best(KIT_PAIRS, worth) ?? [];
}

/** Whoever is first in the van packs, and a companion leaves that to the humans. */
export function repack(context: SeatContext): Action | false {
  const { view, board, style } = context;
  if (!view.maySwapKit || board.phase.status !== 'investigation' || (view.companion && humanSeated(view))) return false;
  if (style !== 'careful' && style !== 'reckless' && style !== 'checklist') return false;
  const pieces = bestKit(context);
  const packed = pieces.every((piece) => board.kit?.tests.some(({ id, toHand }) => id === piece && toHand));
  return pieces.length === 2 && !packed && packKit({ pieces });
}

/** The test to run next, which may be in the van. */
export const nextTest = perLook((context): TestView | undefined => {
  const { ghosts, lead } = likeliestTwins(context);
  const tests = testsOf(context);
  if (lead >= SURE) return undefined;
  if (context.style === 'checklist') return CHECKLIST.flatMap((test) => tests.filter(({ id }) => id === test))[0];
  const telling = testsParting(ghosts);
  const parting = tests.filter(({ id }) => telling.includes(id));
  const worth = ({ id }: TestView): number => tellingOf(context, id) * (isPiece(id) ? 1 : BARE_HANDED_WORTH);
  const toHand = parting.filter((test) => test.toHand);
  return best(toHand.length > 0 || lead >= WORTH_A_TRIP_BELOW ? toHand : parting, worth);
});

const hasTestToHand = (context: SeatContext): boolean => nextTest(context)?.toHand === true;

const testsAtAll = ({ style }: SeatContext): boolean => ['careful', 'reckless', 'checklist'].includes(style);

function runTest(context: SeatContext): Action | 'wait' | undefined {
  const { view, board } = context;
  const test = testsAtAll(context) && likeliestTwins(context).chance >= TWINS_KNOWN && nextTest(context);
  // Where only the tester sees what comes of it, a companion leaves the tests to the members.
  if (!test || (view.companion && board.journal.hearsay)) return undefined;
  if (!view.mayRead && !test.setIn) return 'wait';
  if (!test.toHand)
    return view.companion && humanSeated(view)
      ? 'wait'
      : (walkTowards(view, board.base) ?? (repack(context) || 'wait'));
  const setHere = test.setIn === view.room.name;
  if (setHere && test.id === 'call') {
    const door = best(
      view.room.doors.filter(({ van }) => !van),
      ({ hiding }) => Number(hiding),
    );
    return door ? move({ room: door.id }) : 'wait';
  }
  // One that was set near it is met soon, by whoever set it.
  const attended = board.crew.some(({ room, taken }) => !taken && room === test.setIn && room !== view.room.name);
  const justCalled = test.id === 'call' && (emfOf(view) >= CLOSE || board.now - view.room.arrivedAt < CALL_ANSWERED);
  const nextDoor = justCalled && view.room.doors.some(({ name }) => name === test.setIn);
  if (
    test.setIn &&
    ((attended && emfOf(view) >= CLOSE - 1) || ((setHere || nextDoor) && emfOf(view) >= CLOSE - Number(nextDoor)))
  )
    return 'wait';
  if (test.setIn && !view.mayRead) return 'wait';
  return emfOf(view) >= CLOSE && !view.room.van ? setTest({ test: test.id }) : towardsGhost.first(context);
}

/** With no test left that is worth its cost, the likelier twin will have to do. */
function threshold(usual: number, context: SeatContext): number {
  const settles = testsAtAll(context) && likeliestTwins(context).chance >= SURE && !nextTest(context);
  return settles ? 0 : usual;
}

export const habitTactics: Handler[] = [
  presses.add({ actions: [packKit], kind: 'tool', path: ['kit'], stays: true }),
  presses.add({ actions: [setTest], kind: 'tool', path: ['kit'] }),
  logLikelihood.add(weighMeetings),
  chore.add(repack),
  // For companions, who do no chores.
  questionStep.add(repack, -1),
  twinStep.add(runTest),
  saferWay.add(hasTestToHand),
  sureEnough.add(threshold),
  noticeRemark.add((context) => {
    const test = testSet.on(context.view)?.test;
    const { t } = context;
    const one = test && likeliestTwins(context).ghosts.find((ghost) => habitAt(ghost, test));
    const habit = one && habitAt(one, test);
    return (
      habit && {
        topic: 'test',
        about: t.plain('kit-reason', { name: one.name, habit: t(`habit-${habit}`) }),
        news: true,
      }
    );
  }),
  remarks.add((context) => {
    const { view, board, t } = context;
    if (!humanSeated(view) || !speaksForAll(view) || view.wordsToDrawOut > 0 || unread(context).length > 0)
      return undefined;
    const test = board.phase.status === 'investigation' && likeliestTwins(context).chance >= SURE && nextTest(context);
    return [test && !test.toHand && { topic: 'wrong-kit', about: t.plain(`test-${test.id}`), occasion: 0 }];
  }, 25),
];
