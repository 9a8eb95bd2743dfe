import { z } from 'zod';
import type { Hunt, Player, Seat } from '../../../engine/index.js';
import { field, huntState, seatState } from '../../../engine/index.js';

const seats = z.array(z.int()).default([]);

/** What an instrument, a test or a peek showed, or is said to have shown. */
const claim = z.object({ seat: z.int(), source: z.string(), finding: z.string(), at: z.number() });
export type Claim = z.output<typeof claim>;

const reading = claim.extend({
  room: z.string(),
  /** The entry that the evidence log gets once the hunt is over. */
  tool: z.string(),
  details: z.record(z.string(), z.union([z.string(), z.number()])),
  doctored: field.flag,
  reported: field.flag,
});

/** Where a power was used, and the members who could have used it. */
const scene = z.object({ room: z.string(), near: seats, at: z.number(), tracedAt: field.time });

export const possession = huntState('possessed', {
  /** Drawn at Begin. */
  seat: z.int().optional(),
  /** The members from whom it was drawn. */
  candidates: seats,
  readings: z.array(reading).default([]),
  /** Every report, in order, with the reading that it answered, by its index. */
  reports: z.array(claim.extend({ reading: z.int().optional() })).default([]),
  tamper: scene.extend({ source: z.string() }).optional(),
  steer: scene.extend({ target: z.int(), status: z.enum(['set', 'stalking', 'spent']) }).optional(),
  /** Who last changed the Journal's marks. */
  scribe: z.int().optional(),
});

const sitting = z.object({
  caller: z.int(),
  at: z.number(),
  /** A vote with no `against` is to bind nobody. */
  votes: z.array(z.object({ seat: z.int(), against: z.int().optional() })).default([]),
  closedAt: field.time,
  bound: z.int().optional(),
});
export type Sitting = z.output<typeof sitting>;

export const circle = huntState('seance', { sittings: z.array(sitting).default([]) });
export const allegiance = seatState('possessed', { briefed: field.flag });

export function isPossessed(hunt: Hunt, { seat }: Player): boolean {
  return possession(hunt).seat === seat;
}

export function boundSeats(hunt: Hunt): Seat[] {
  return circle(hunt).sittings.flatMap(({ bound }) => bound ?? []);
}

export function isBound(hunt: Hunt, { seat }: Player): boolean {
  return boundSeats(hunt).includes(seat);
}

export function isUnmasked(hunt: Hunt): boolean {
  return boundSeats(hunt).some((seat) => seat === possession(hunt).seat);
}
