import { leftAfter, MOVES_ALLOWED, type Move, type Puzzle, type Suspect, splitBy } from './rules.js';
import { Solver } from './solver.js';

export const STARS = { wrong: 0, guessed: 1, proved: 2, flawless: 3 } as const;

/** A try, as far as it has gone. */
export interface Attempt {
  puzzle: Puzzle;
  ghost: Suspect;
  moves: Move[];
}

/** A move after which some answer left more than the remaining moves could part. */
export interface Slip {
  /** From 0. */
  turn: number;
  move: Move;
  answer: string;
  stuck: Suspect[];
  safe: Move[];
}

/** What to do next with some suspects, and then with what each answer leaves. With one left, there is no move. */
export interface Line {
  left: Suspect[];
  move?: Move;
  branches: { answer: string; line: Line }[];
}

export function firstSlip({ puzzle, ghost, moves }: Attempt): Slip | undefined {
  const solver = new Solver(puzzle);
  for (const [turn, move] of moves.entries()) {
    const [left, inHand] = [leftAfter(puzzle, ghost, moves.slice(0, turn)), MOVES_ALLOWED - turn];
    const dead = [...splitBy(move, left)].filter(([, group]) => !solver.canFinish(group, inHand - 1));
    const [answer, stuck] = dead.find(([, group]) => group.includes(ghost)) ?? dead[0] ?? [];
    if (answer && stuck) return { turn, move, answer, stuck, safe: solver.safeMoves(left, inHand) };
  }
  return undefined;
}

/** Three stars are for a line that would have proved any of the suspects, so no ghost makes them easier. */
export function starsFor(attempt: Attempt, named: string): number {
  const { puzzle, ghost, moves } = attempt;
  if (named !== ghost.id) return STARS.wrong;
  if (leftAfter(puzzle, ghost, moves).length > 1) return STARS.guessed;
  return firstSlip(attempt) ? STARS.proved : STARS.flawless;
}

/** A line that cannot fail. It keeps to the player's own moves for as long as those were safe. */
export function bestLine({ puzzle, ghost, moves }: Attempt): Line {
  const solver = new Solver(puzzle);
  function lineFor(left: Suspect[], inHand: number, [played, ...later]: Move[]): Line {
    const ways = Array.from({ length: inHand }, (_, fewer) => solver.safeMoves(left, fewer + 1)).flat();
    const move = ways.find((way) => way === played) ?? ways[0];
    if (!move) return { left, branches: [] };
    const branches = [...splitBy(move, left)].map(([answer, group]) => {
      return { answer, line: lineFor(group, inHand - 1, move === played && group.includes(ghost) ? later : []) };
    });
    return { left, move, branches };
  }
  return lineFor(puzzle.suspects, MOVES_ALLOWED, moves);
}
