import { z } from 'zod';
import type { TrackRecord } from '../archive/records.js';

const comfortSchema = z.object({
  motion: z.boolean().default(true),
  plainText: z.boolean().default(false),
  corruption: z.enum(['full', 'low', 'off']).default('full'),
});

/** `id` is what the screen is about, such as an item or a topic, and `variant` is how it is shown. */
const screenSchema = z.object({
  name: z.string(),
  id: z.string().optional(),
  variant: z.string().optional(),
  page: z.int().optional(),
});

/** How to edit a private panel. The token is never logged. `issuedAt` is in epoch milliseconds. */
const panelSchema = z.object({ token: z.string(), issuedAt: z.number(), mayAttach: z.boolean().default(false) });

/** What the archive knew of a member when they took their seat. */
const recordSchema = z.object({
  hunts: z.int(),
  veiledHunts: z.int().default(0),
  collected: z.array(z.string()),
  points: z.number().default(0),
  career: z
    .object({
      progress: z.record(z.string(), z.union([z.number(), z.array(z.string())])),
      album: z.record(z.string(), z.number()),
      sign: z.string().optional(),
      title: z.string().optional(),
    })
    .optional(),
});

/** The chat's side of a seat. */
export const seatSchema = z.object({
  memberId: z.string(),
  screen: screenSchema.default({ name: 'room' }),
  /** On the hunt's clock. */
  screenOpenedAt: z.number().default(0),
  /** The screens that Back leads through, the latest last. The room comes before them all. */
  trail: z.array(screenSchema).default([]),
  /** News from before these times has been read: what every screen shows, and what only the room does. */
  readAt: z.number().default(0),
  roomReadAt: z.number().default(0),
  comfort: comfortSchema.prefault({}),
  record: recordSchema.optional(),
  /** The lessons that they have read in this hunt. */
  taught: z.array(z.string()).optional(),
  /** In epoch milliseconds, when they first set out and, while they are away, when they left. */
  setOutAt: z.number().optional(),
  leftAt: z.number().optional(),
  /** A moderator's bar took them out. */
  barred: z.boolean().optional(),
  panel: panelSchema.optional(),
  /** A companion's, for this round. */
  briefing: z.array(z.string()).optional(),
});

export type Comfort = z.output<typeof comfortSchema>;
export type Screen = z.output<typeof screenSchema>;
export type PanelHandle = z.output<typeof panelSchema>;
export type LiveSeat = z.output<typeof seatSchema>;

export const DEFAULT_COMFORT: Comfort = comfortSchema.parse({});
/** The member id of a seat that no member has. */
export const NOBODY = '';

export function newSeat(memberId: string, comfort?: Comfort, record?: TrackRecord): LiveSeat {
  return seatSchema.parse({ memberId, comfort, record });
}
