import { setImmediate as yieldToPresses } from 'node:timers/promises';
import { Dice, type Ghost } from '../engine/index.js';
import { INSTRUMENTS, listKey, MOVES, MOVES_ALLOWED, type Move, type Puzzle, type Suspect, splitBy } from './rules.js';
import { Solver } from './solver.js';

export const SUSPECTS = 12;
/** Random play must name the ghost less often than this. */
const MOST_WON_AT_RANDOM = 0.59;
/** Of yesterday's suspects. Each search that fails lets one more back in. */
const RESTED = 7;
const SEARCHES = 16;
const SWAPS = 400;
/** A swap that makes a list this much worse is still kept, or the search would stick. */
const SLACK = 0.003;
/** What each shortcoming weighs, beside each share of wins at random over the limit. */
const WEIGHTS = { obvious: 0.02, telltale: 0.01, opening: 0.01 };

/** Any suspect may be the ghost, but most likely one that careless moves would miss. */
export function oddsIn(
  puzzle: Puzzle,
  solver = new Solver(puzzle),
): { ghost: Suspect; chance: number; weight: number }[] {
  return puzzle.suspects.map((ghost) => {
    const chance = solver.chanceAtRandom(ghost);
    return { ghost, chance, weight: 1 + Math.round(1000 * (1 - chance) ** 3) };
  });
}

/** Each try has a seed of its own, so one member's ghost says nothing of another's. */
export function ghostFor(puzzle: Puzzle, seed: string): Suspect {
  const drawn = Dice.seeded(seed).weighted(oddsIn(puzzle), ({ weight }) => weight);
  if (!drawn) throw new Error('The puzzle has no suspects');
  return drawn.ghost;
}

function wonAtRandom(puzzle: Puzzle, solver: Solver): number {
  const odds = oddsIn(puzzle, solver);
  const total = odds.reduce((sum, { weight }) => sum + weight, 0);
  return odds.reduce((sum, { chance, weight }) => sum + chance * weight, 0) / total;
}

/** The box, the instrument and then a test, as in a hunt. */
function obviousLineWorks({ suspects }: Puzzle, solver: Solver): boolean {
  return [...splitBy('box', suspects).values()]
    .flatMap((kin) => [...splitBy('instrument', kin).values()])
    .every((left) => solver.canFinish(left, 1));
}

/** Whether a count that Share gives for a first move could come from a safe opening alone, and so point to it. */
function countsAreTelltale({ suspects }: Puzzle, openings: Move[]): boolean {
  const countsAfter = (move: Move): number[] => [...splitBy(move, suspects).values()].map(({ length }) => length);
  const unsafe = MOVES.filter((move) => !openings.includes(move)).flatMap(countsAfter);
  return !openings.flatMap(countsAfter).every((count) => unsafe.includes(count));
}

interface Appraisal {
  puzzle: Puzzle;
  publishable: boolean;
  /** Nothing is wrong with a list that has none. */
  faults: number;
}

function appraise(puzzle: Puzzle, boxOpens: boolean): Appraisal {
  const solver = new Solver(puzzle);
  const openings = solver.safeMoves(puzzle.suspects, MOVES_ALLOWED);
  if (openings.length === 0) return { puzzle, publishable: false, faults: 1 };
  const tooEasy = Math.max(0, wonAtRandom(puzzle, solver) - MOST_WON_AT_RANDOM);
  const faults =
    tooEasy +
    WEIGHTS.obvious * Number(obviousLineWorks(puzzle, solver)) +
    WEIGHTS.telltale * Number(countsAreTelltale(puzzle, openings)) +
    WEIGHTS.opening * Number(openings.includes('box') !== boxOpens);
  return { puzzle, publishable: tooEasy === 0, faults };
}

/** From a random list, swaps one suspect at a time, and keeps the swaps that help. Few lists are hard enough by luck. */
function* search(dice: Dice, roster: Ghost[], boxOpens: boolean): Generator<Appraisal> {
  const instrument = dice.pick(INSTRUMENTS);
  const everyone = roster.map(({ id, name, personality, habits = [], [instrument]: reading }): Suspect => {
    return { id, name, personality, reading, habits };
  });
  let current = appraise({ instrument, suspects: dice.shuffled(everyone).slice(0, SUSPECTS) }, boxOpens);
  for (let swap = 0; swap < SWAPS; swap++) {
    const { suspects } = current.puzzle;
    const newcomer = dice.pick(everyone.filter((one) => !suspects.includes(one)));
    const next = appraise({ instrument, suspects: suspects.with(dice.below(SUSPECTS), newcomer) }, boxOpens);
    if (next.faults <= current.faults + SLACK) current = next;
    yield next;
  }
}

/** Without most of yesterday's suspects, or a few hard knots would come up day after day. */
function rested(dice: Dice, roster: Ghost[], most: number, yesterday = ''): Ghost[] {
  const resting = dice
    .shuffled(yesterday.split(','))
    .slice(0, Math.max(0, Math.min(most, roster.length - SUSPECTS - 1)));
  return roster.filter(({ id }) => !resting.includes(id));
}

function inOrder({ instrument, suspects }: Puzzle): Puzzle {
  const order = ({ personality, reading, name }: Suspect): string => `${personality} ${reading} ${name}`;
  return { instrument, suspects: suspects.toSorted((one, other) => (order(one) < order(other) ? -1 : 1)) };
}

/** The first list with no fault, or else the best that can be published. `earlier` has the keys of earlier days' lists, in order. */
export async function dealPuzzle(
  seed: string,
  roster: Ghost[],
  earlier: readonly string[],
): Promise<Puzzle | undefined> {
  if (roster.length <= SUSPECTS) return undefined;
  const [dice, used] = [Dice.seeded(seed), new Set(earlier)];
  // Each way on half the days, so that neither opening with the box nor avoiding it becomes a habit.
  const boxOpens = dice.percent(50);
  let best: Appraisal | undefined;
  for (let searches = 0; searches < SEARCHES; searches++) {
    for (const found of search(dice, rested(dice, roster, RESTED - searches, earlier.at(-1)), boxOpens)) {
      await yieldToPresses();
      if (!found.publishable || used.has(listKey(found.puzzle))) continue;
      if (found.faults === 0) return inOrder(found.puzzle);
      if (!best || found.faults < best.faults) best = found;
    }
  }
  return best && inOrder(best.puzzle);
}
