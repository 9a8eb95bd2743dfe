import { z } from 'zod';
import { settingsSchema } from './settings.js';

export type Seat = number;

export const ENDINGS = [
  'solved',
  'wrong',
  'everyone-taken',
  'stopped',
  'out-of-time',
  'stagnant',
  'error',
  'drove-away',
  'betrayed',
  'deserted',
] as const;
export type Ending = (typeof ENDINGS)[number];

/** What has just happened to one player. It lasts until their next action. */
export interface Notice {
  readonly kind: string;
}

const notice: z.ZodType<Notice> = z.looseObject({ kind: z.string() });
/** By id. Only a feature's own slice reads its entry. */
const features = z.record(z.string(), z.unknown()).default({});

const player = z.object({
  seat: z.int(),
  attendance: z.enum(['present', 'left', 'removed']).default('present'),
  taken: z.boolean().default(false),
  /** How many actions that spend something it has made. Such a button carries the count, so it works once. */
  spent: z.int().default(0),
  room: z.string(),
  notice: notice.optional(),
  noticeAt: z.number().optional(),
  features,
});

const phase = z.discriminatedUnion('status', [
  // A lobby keeps what it was drawn from, so that it can be drawn again.
  z.object({
    status: z.literal('lobby'),
    closesAt: z.number(),
    opening: z.looseObject({ seed: z.string() }).optional(),
  }),
  z.object({ status: z.literal('playing') }),
  // The site stands still while a feature holds the crew's attention.
  z.object({ status: z.literal('interlude'), since: z.number(), closesAt: z.number() }),
  z.object({ status: z.literal('ended'), ending: z.enum(ENDINGS), at: z.number() }),
]);

export const huntSchema = z.object({
  format: z.literal(2),
  /** The features that this hunt was opened with, and plays by to its end. */
  featureIds: z.array(z.string()),
  dice: z.array(z.int()).length(4).readonly(),
  now: z.number(),
  settings: settingsSchema,
  site: z.string(),
  phase,
  beganAt: z.number().optional(),
  host: z.int().default(0),
  /** By seat. A seat outlasts its player's leaving, so leaving and joining again undoes nothing. */
  players: z.array(player).min(1),
  /** The ids of the ghosts that it might be. Without this, any in the pack. */
  suspects: z.array(z.string()).optional(),
  ghost: z.object({
    kind: z.string(),
    favourite: z.string(),
    /** The other room that rumour gives as its favourite. */
    rumoured: z.string(),
    room: z.string(),
    cameFrom: z.string().optional(),
  }),
  features,
});

/** The whole truth of one hunt, as plain JSON. */
export type Hunt = z.output<typeof huntSchema>;
export type Player = z.output<typeof player>;
