import { addDays, isDay, utcDay } from '../../archive/days.js';
import type { PuzzleTry, TryKey } from '../../archive/puzzles.js';
import { dealPuzzle, ghostFor } from '../../puzzle/deal.js';
import { leftAfter, MOVES_ALLOWED, type Move, type Puzzle, tellingMoves } from '../../puzzle/rules.js';
import type { Sitting } from '../../puzzle/screens.js';
import type { Context } from '../interactions/context.js';
import type { Services } from '../interactions/services.js';

/** A sitting at the day's own try is as the archive has it. */
export type Stored = Sitting & Pick<PuzzleTry, 'shared'>;

export const keyOf = ({ call }: Context, day: string): TryKey => ({
  guildId: call.guildId,
  memberId: call.user.id,
  day,
});

/** From the operator's packs alone: a server's own would make its puzzle differ from everyone else's. */
export function puzzleOf({ archive, packs }: Services, day: string): Promise<Puzzle | undefined> {
  return archive.puzzles.publish(day, async (earlier) =>
    dealPuzzle(await archive.daily.seed(`puzzle:${day}`), packs.current().pack.ghosts, earlier),
  );
}

async function seat(context: Context, puzzle: Puzzle, day: string, round: number, own: PuzzleTry): Promise<Stored> {
  const { call, services } = context;
  const seed = await services.archive.daily.seed(`puzzle:${day}:${call.guildId}:${call.user.id}:${round}`);
  return { ...own, puzzle, ghost: ghostFor(puzzle, seed), day, round };
}

export async function todaysSitting(context: Context): Promise<Stored | undefined> {
  const { archive, clock } = context.services;
  const now = clock.now();
  const day = utcDay(now);
  const puzzle = await puzzleOf(context.services, day);
  return puzzle && seat(context, puzzle, day, 0, await archive.puzzles.begin(keyOf(context, day), now));
}

export function mayMove({ puzzle, ghost, moves, named }: Sitting, move: Move): boolean {
  return !named && moves.length < MOVES_ALLOWED && tellingMoves(leftAfter(puzzle, ghost, moves)).includes(move);
}

/**
 * The sitting that a control belongs to, unless that has closed. A try that was begun may be finished until the end of
 * the next day. Practice opens once it is finished, and has the moves that its control says were `seen`.
 */
export async function findSitting(
  context: Context,
  day: string,
  round: number,
  seen: Move[],
): Promise<Stored | undefined> {
  const { archive, clock } = context.services;
  if (!isDay(day)) return undefined;
  const [puzzle, own] = await Promise.all([archive.puzzles.read(day), archive.puzzles.find(keyOf(context, day))]);
  if (!puzzle || !own || (!own.named && addDays(day, 1) < utcDay(clock.now()))) return undefined;
  if (round === 0 || !own.named) return seat(context, puzzle, day, 0, own);
  return seat(context, puzzle, day, round, { moves: seen.slice(0, MOVES_ALLOWED), ranked: false, shared: false });
}
