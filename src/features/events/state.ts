import { z } from 'zod';
import { Dice, field, type Hunt, huntState, noticeKind, type Stage, seatState } from '../../engine/index.js';
import { HABITS, TESTS } from '../habits/content.js';
import { EFFECTS, type GhostEvent, GIFTS } from './content.js';

export const haunting = huntState('events', {
  /** Seeds the events' own dice. */
  salt: field.count,
  drawn: field.ids,
  /** Those that the crew has met before, the latest first, and how many others this hunt may favour. */
  familiar: field.ids,
  fresh: field.count,
  /** The ghost attends to one player at a time. */
  open: z.object({ event: z.string(), seat: z.int(), since: z.number(), until: z.number() }).optional(),
  closedAt: field.time,
  /** A choice has made it furious, and the warning waits until then. */
  warnsAt: field.time,
  /** The agitation that it will wake with, for what was done while it rested. */
  grudge: field.count,
});

export const haunted = seatState('events', {
  /** How many waits they have sat out, which picks the length of the next. */
  waits: field.count,
  /** The time spent near it in this wait, up to `nearSince`. */
  nearFor: field.count,
  nearSince: field.time,
  /** The last event that they saw happen to someone else. */
  saw: z.object({ event: z.string(), seat: z.int(), at: z.number(), choice: z.int().optional() }).optional(),
});

/** `effects` are those that came about. */
export const eventOutcome = noticeKind('event', {
  line: z.string(),
  effects: z.array(z.enum(EFFECTS)),
  item: z.enum(GIFTS).optional(),
  test: z.enum(TESTS).optional(),
  habit: z.enum(HABITS).optional(),
});

/** The hunt's own dice run differently for each kind of ghost, so events never roll them. */
export function diceFor(hunt: Hunt, purpose: string): Dice {
  return Dice.seeded(`${haunting(hunt).salt}:${purpose}`);
}

export function eventCalled({ pack }: Stage, id: string): GhostEvent {
  const event = pack.events?.find((known) => known.id === id);
  if (!event) throw new Error(`The event "${id}" is not in the hunt's pack`);
  return event;
}
