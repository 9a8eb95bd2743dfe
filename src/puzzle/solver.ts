import { MOVES, MOVES_ALLOWED, type Move, type Puzzle, type Suspect, splitBy } from './rules.js';

/** Some of a puzzle's suspects, a bit for each. Dealing a puzzle tries hundreds of lists. */
type Group = number;

function sizeOf(group: Group): number {
  return group === 0 ? 0 : 1 + sizeOf(group & (group - 1));
}

/** `alike` has, for each move, the suspects that answer it as the ghost does. */
function chanceAmong(group: Group, alike: Group[], moves: number): number {
  let [sum, telling] = [0, 0];
  for (const part of moves > 0 ? alike : []) {
    if ((part & group) === group) continue;
    sum += chanceAmong(part & group, alike, moves - 1);
    telling += 1;
  }
  return telling === 0 ? 1 / sizeOf(group) : sum / telling;
}

/** Searches every line of play. It knows the list, and never the ghost. */
export class Solver {
  readonly #suspects: Suspect[];
  readonly #splits: { move: Move; parts: Group[] }[];

  constructor({ suspects }: Puzzle) {
    this.#suspects = suspects;
    this.#splits = MOVES.map((move) => ({
      move,
      parts: [...splitBy(move, suspects).values()].map((part) => this.#groupOf(part)),
    }));
  }

  /** Whether some line of this many moves leaves one suspect, whichever of them it is. */
  canFinish(left: Suspect[], moves: number): boolean {
    return this.#canFinish(this.#groupOf(left), moves);
  }

  /** The moves that begin such a line, counting themselves among its `moves`. */
  safeMoves(left: Suspect[], moves: number): Move[] {
    const group = this.#groupOf(left);
    return this.#splits.flatMap(({ move, parts }) => (this.#isSafe(parts, group, moves) ? move : []));
  }

  /** The chance of naming this ghost by random moves, each of which rules somebody out, and a guess among the rest. */
  chanceAtRandom(ghost: Suspect): number {
    const own = this.#groupOf([ghost]);
    const alike = this.#splits.map(({ parts }) => parts.find((part) => part & own) ?? own);
    return chanceAmong(this.#groupOf(this.#suspects), alike, MOVES_ALLOWED);
  }

  #canFinish(group: Group, moves: number): boolean {
    return sizeOf(group) <= 1 || this.#splits.some(({ parts }) => this.#isSafe(parts, group, moves));
  }

  #isSafe(parts: Group[], group: Group, moves: number): boolean {
    return moves > 0 && parts.every((part) => (part & group) !== group && this.#canFinish(part & group, moves - 1));
  }

  #groupOf(suspects: Suspect[]): Group {
    return suspects.reduce((group, suspect) => group | (1 << this.#suspects.indexOf(suspect)), 0);
  }
}
