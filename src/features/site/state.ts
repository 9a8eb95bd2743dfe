import { z } from 'zod';
import type { Player, RefusalReason, RoomId, Scene, Stage } from '../../engine/index.js';
import { field, Query, Reaction, seatState } from '../../engine/index.js';
import type { MessageId, Named } from '../../text/messages.js';

export const STANCES = ['sprint', 'walk', 'careful', 'crouch'] as const;
export type Stance = (typeof STANCES)[number];

export const walker = seatState('site', {
  stance: z.enum(STANCES).default('walk'),
  movedAt: field.count,
  nextMoveAt: field.count,
  listening: z.boolean().default(true),
  seen: field.ids,
  /** Rooms on a way that a crewmate has talked them through. */
  told: field.ids,
  cameFrom: field.id,
  /** They had never been in this room before. */
  firstVisit: field.flag,
  journey: z.object({ goal: z.string(), stepAt: z.number() }).optional(),
  /** The last journey that was cut short. */
  stopped: z.object({ goal: z.string(), why: z.string(), at: z.number() }).optional(),
  /** Hidden things noticed, and hiding places heard of. */
  knownThings: field.ids,
});

export const roomsSeenBy = walker.select(({ seen }) => seen);
export const roomsToldTo = walker.select(({ told }) => told);
export const thingsKnownTo = walker.select(({ knownThings }) => knownThings);

/** The player is still in the room that they are leaving. */
export const entering = new Reaction<Scene, [Player]>();
export const startsListening = new Reaction<Scene, [Player]>();
/** Why nobody can go to a room. It is left off the map too. */
export const shutOff = new Query<RefusalReason, Stage, [RoomId]>();
/** Nobody can find a hiding place in this room. */
export const coverless = new Query<true, Stage, [RoomId]>();
export const darkened = new Query<true, Stage, [RoomId]>();
/** A sentence for what has been left in a room. */
export const traces = new Query<Extract<MessageId, `trace-${string}`>, Stage, [RoomId]>();

/** Something in a room that the player has just come to is worth stopping for. */
export const catchesEye = new Query<true, Stage, [Player]>();

/** Something has happened, so a player who was on their way somewhere stops. */
export function interrupt({ hunt }: Scene, player: Player, why: Named<'stopped'>): void {
  const goal = walker.peek(player).journey?.goal;
  if (goal !== undefined) Object.assign(walker(player), { journey: undefined, stopped: { goal, why, at: hunt.now } });
}

export function isDark(stage: Stage, room: RoomId): boolean {
  return stage.layout.room(room).dark || (darkened.first(stage, room) ?? false);
}
