import { z } from 'zod';
import { HABITS, SHOWS, TESTS } from '../features/habits/content.js';
import { PERSONALITIES } from '../features/tools/spirit-box/content.js';

export const MOVES_ALLOWED = 3;
export const MOVES = ['box', 'instrument', ...TESTS] as const;
export type Move = (typeof MOVES)[number];
export const INSTRUMENTS = ['camera', 'thermal'] as const;
/** What a test shows of a ghost with no habit for it. */
export const NOTHING = 'nothing';

const suspectSchema = z.object({
  id: z.string(),
  name: z.string(),
  personality: z.enum(PERSONALITIES),
  /** What the working instrument shows of it. */
  reading: z.string(),
  habits: z.array(z.enum(HABITS)),
});

/** It holds all that it needs of the pack, so that the day's puzzle outlasts a change to that. It holds no answer. */
export const puzzleSchema = z.object({
  /** The one that is not veiled. */
  instrument: z.enum(INSTRUMENTS),
  suspects: z.array(suspectSchema),
});

export type Suspect = z.output<typeof suspectSchema>;
export type Puzzle = z.output<typeof puzzleSchema>;

export function isMove(text: string | undefined): text is Move {
  return MOVES.some((move) => move === text);
}

export function veiledIn({ instrument }: Puzzle): Puzzle['instrument'] {
  return instrument === 'camera' ? 'thermal' : 'camera';
}

/** No move ever misses. */
export function answerTo(move: Move, { personality, reading, habits }: Suspect): string {
  if (move === 'box') return personality;
  if (move === 'instrument') return reading;
  return habits.find((habit) => SHOWS[move].includes(habit)) ?? NOTHING;
}

/** The suspects by how they would answer a move. */
export function splitBy(move: Move, suspects: Suspect[]): Map<string, Suspect[]> {
  const groups = new Map<string, Suspect[]>();
  for (const suspect of suspects) {
    const answer = answerTo(move, suspect);
    if (!groups.get(answer)?.push(suspect)) groups.set(answer, [suspect]);
  }
  return groups;
}

/** The moves that would rule somebody out, however they went. */
export function tellingMoves(suspects: Suspect[]): Move[] {
  return MOVES.filter((move) => splitBy(move, suspects).size > 1);
}

export function leftAfter({ suspects }: Puzzle, ghost: Suspect, moves: Move[]): Suspect[] {
  return suspects.filter((suspect) => moves.every((move) => answerTo(move, suspect) === answerTo(move, ghost)));
}

/** How many were left at the start, and after each move. */
export function countsOf(puzzle: Puzzle, ghost: Suspect, moves: Move[]): number[] {
  return Array.from({ length: moves.length + 1 }, (_, made) => leftAfter(puzzle, ghost, moves.slice(0, made)).length);
}

/** No two days have the same. */
export function listKey({ suspects }: Puzzle): string {
  return suspects
    .map(({ id }) => id)
    .sort()
    .join();
}
