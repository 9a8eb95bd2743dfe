import { z } from 'zod';
import type { Guard, Hunt, Player, RoomId, Scene } from '../../engine/index.js';
import { aliveOnSite, field, huntState, living, SECOND, seatState } from '../../engine/index.js';
import { KIT } from '../habits/content.js';

export const CELLS = 6;
const FIRST_CELLS = 4;
const PINGS_KEPT = 2;
export const PING_LASTS = 15 * SECOND;

/** What told the desk of the ghost. A piece of kit that is `faint` felt it from next door. */
const pingSchema = z.object({
  from: z.enum([...KIT, 'lights', 'bolt']),
  room: z.string(),
  faint: field.flag,
  at: z.number(),
});
export type Ping = z.output<typeof pingSchema>;

export const desk = huntState('dispatch', {
  seat: z.int().optional(),
  since: field.count,
  /** A companion that is on its way to the desk. */
  posted: z.int().optional(),
  cells: z.int().default(FIRST_CELLS),
  chargeAt: field.time,
  /** It is `drawn` only if it was near enough to see. */
  lights: z.object({ room: z.string(), at: z.number(), until: z.number(), drawn: field.flag }).optional(),
  bolt: z.object({ room: z.string(), at: z.number(), until: z.number(), triedAt: field.time }).optional(),
  /** `sample` is where the ghost was at the last pass, which the next will show. */
  sweep: z.object({ passes: z.int(), passAt: z.number(), sample: z.string() }).optional(),
  blip: z.object({ rooms: z.array(z.string()), at: z.number() }).optional(),
  pings: z.array(pingSchema).default([]),
  /** Where the ghost was when the kit last had the chance to feel it. */
  felt: field.id,
  /** How often a bolt or the lights turned it in a stalk. */
  turned: field.count,
  /** With the field team taken, the time by which Dispatch must go in or drive away. */
  decideBy: field.time,
  cameOut: field.flag,
});

/** Milliseconds at the desk, before the present spell. */
export const shifts = seatState('dispatch', { served: field.count });

export function dispatcherOf(hunt: Hunt): Player | undefined {
  const { seat } = desk.peek(hunt);
  return seat === undefined ? undefined : living(hunt).find((player) => player.seat === seat);
}

export const isDispatcher = (hunt: Hunt, { seat }: Player): boolean => dispatcherOf(hunt)?.seat === seat;

/** Dispatch is the last one alive. */
export const isLastOne = (hunt: Hunt): boolean => dispatcherOf(hunt) !== undefined && living(hunt).length === 1;

export const atDesk: Guard = (scene, player) =>
  aliveOnSite(scene, player) ??
  (isDispatcher(scene.hunt, player) ? undefined : 'not-dispatch') ??
  (isLastOne(scene.hunt) ? 'desk-dead' : undefined);

export function ping({ hunt }: Scene, from: Ping['from'], room: RoomId, faint = false): void {
  desk(hunt).pings = [...desk(hunt).pings.slice(1 - PINGS_KEPT), { from, room, faint, at: hunt.now }];
}
