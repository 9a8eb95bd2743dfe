import { z } from 'zod';
import { field, huntState, Query, type Stage, seatState } from '../../engine/index.js';

/** How it searches a room. Each calls for something else. */
export const MANNERS = ['listening', 'rummaging', 'passing'] as const;
export type Manner = (typeof MANNERS)[number];
export const RESPONSES = ['none', 'breath', 'throw'] as const;
export type Response = (typeof RESPONSES)[number];

export const BREATHS = 3;
export const THROWS = 2;

const search = z.object({
  room: z.string(),
  manner: z.enum(MANNERS),
  /** Picks the words for it. */
  line: z.int(),
  until: z.number(),
  /** Where something thrown would land. */
  beyond: field.id,
  thrown: field.flag,
  /** Whether it stands where a peek would show it. */
  inSight: field.flag,
});

export const prowl = huntState('hiding', {
  search: search.optional(),
  lastLine: z.int().optional(),
  steps: field.count,
  /** The tell that someone has seen. */
  glimpsed: field.id,
});

export const hider = seatState('hiding', {
  breaths: z.number().default(BREATHS),
  throws: z.number().default(THROWS),
  /** They are caught up in the search that is under way. */
  searched: field.flag,
  holding: field.flag,
  peeked: field.flag,
  /** The tell that they alone have seen. */
  glimpsed: field.id,
  /** It looks elsewhere until then. */
  leftUntil: field.count,
});

/** A peek would show nothing now, wherever it stands. */
export const keepsOutOfSight = new Query<true, Stage>();
