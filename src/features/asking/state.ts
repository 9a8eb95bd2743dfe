import { z } from 'zod';
import { field, huntState, seatState } from '../../engine/index.js';
import { FACTS } from './content.js';

export const FACTS_A_HUNT = 3;

/** `about` is the room or the truth that it was asked for. That, and whether it lied, are secrets. */
const told = z.object({
  topic: z.string(),
  fact: z.enum(FACTS),
  word: z.string(),
  about: z.string(),
  lie: field.flag,
});
export type Told = z.output<typeof told>;

const REPLIES = [
  'unclear',
  'silence',
  'talk',
  'soothed',
  'angered',
  'fact',
  'repeat',
  'no-more-facts',
  'nothing-to-tell',
] as const;
/** For an unclear question, `topic` is the one that the box suggests. */
const reply = z.object({ kind: z.enum(REPLIES), topic: z.string(), word: field.id });
export type Reply = z.output<typeof reply>;

export const conversation = huntState('asking', {
  asked: field.count,
  facts: z.array(told).default([]),
  /** The last word that it gave anyone. */
  latest: z.object({ seat: z.int(), at: z.number(), reply }).optional(),
  soothed: field.flag,
  /** Whose call signs it has whispered unasked. */
  called: z.array(z.object({ seat: z.int(), at: z.number() })).default([]),
  /** An index into the case's keepsakes. Without it, the keepsake is the site's. */
  keepsake: z.int().optional(),
});

export const asker = seatState('asking', {
  /** When they opened the form, until they next do anything. */
  typingSince: field.time,
  /** Until this time, a warning or an event waits for them. */
  waitedForUntil: field.time,
  reply: reply.optional(),
  repliedAt: field.time,
  asked: field.count,
  unclear: field.count,
});
