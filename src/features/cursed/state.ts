import { z } from 'zod';
import { field, huntState, SECOND } from '../../engine/index.js';

export const OBJECTS = ['mirror', 'locket', 'planchette', 'watch'] as const;
export type CursedObject = (typeof OBJECTS)[number];
const WARMTHS = ['cold', 'warm', 'hot'] as const;
export type Warmth = (typeof WARMTHS)[number];

export const WARM_DOORS = 2;
export const WATCH_CALM = 120 * SECOND;
/** The mirror's is agitation at the usual rate. The watch's is the share of the time that is left. */
export const PRICES = { mirror: 30, locket: 1, planchette: 2, watch: 2 / 3 } as const;

const deed = z.object({ seat: z.int(), at: z.number() });

export const curse = huntState('cursed', {
  object: z.enum(OBJECTS).default('mirror'),
  room: field.id,
  found: deed.optional(),
  used: deed.optional(),
  /** The room that the mirror showed. */
  shown: field.id,
  /** What the locket did in each room where it has been worn. */
  felt: z.record(z.string(), z.enum(WARMTHS)).default({}),
  /** While the planchette waits for a test to be met: how many had been. */
  testsMet: field.time,
});

export function warmthAt(doors: number): Warmth {
  if (doors === 0) return 'hot';
  return doors <= WARM_DOORS ? 'warm' : 'cold';
}
