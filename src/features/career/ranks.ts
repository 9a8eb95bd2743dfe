import type { Named } from '../../text/messages.js';

export interface Rank {
  /** Its name is the message `rank-<id>`. */
  id: Named<'rank'>;
  /** From 1. */
  level: number;
  /** The points at which it is reached. */
  from: number;
}

const FIRST: Rank = { id: 'visitor', level: 1, from: 0 };

/** Lowest first. A Novice win is worth about 750 points, and a Standard one about 1,700. */
export const RANKS: readonly Rank[] = [
  FIRST,
  { id: 'torchbearer', level: 2, from: 1_000 },
  { id: 'listener', level: 3, from: 4_000 },
  { id: 'night-porter', level: 4, from: 9_000 },
  { id: 'investigator', level: 5, from: 16_000 },
  { id: 'sitter', level: 6, from: 26_000 },
  { id: 'clairvoyant', level: 7, from: 40_000 },
  { id: 'sexton', level: 8, from: 60_000 },
  { id: 'psychopomp', level: 9, from: 90_000 },
  { id: 'ferryman', level: 10, from: 140_000 },
];

export function rankOf(points: number): Rank {
  return RANKS.findLast(({ from }) => from <= points) ?? FIRST;
}

/** Nothing for someone who holds the highest. */
export function nextRank(points: number): Rank | undefined {
  return RANKS.find(({ from }) => from > Math.max(points, 0));
}
