import { z } from 'zod';
import type { Player, RoomId, Scene, Stage } from '../../engine/index.js';
import { cue, field, huntState, Modifier, Reaction, seatState } from '../../engine/index.js';
import { logReading, readsAs } from '../journal/evidence.js';
import { HABITS, type Habit, habitAt, TESTS, type Test } from './content.js';
import { soundOf } from './sounds.js';

export const SHOW_CHANCE = 66.67;

/** What the ghost did with a test. With no habit, it did what most ghosts do. */
export const meetingSchema = z.object({
  test: z.enum(TESTS),
  room: z.string(),
  habit: z.enum(HABITS).optional(),
  /** It could not have failed to show a habit. */
  certain: field.flag,
});
export type Meeting = z.output<typeof meetingSchema>;

const meetings = z.array(meetingSchema.extend({ at: z.number() })).default([]);
export const casebook = huntState('habits', { seen: meetings });
/** Those that nobody else saw. */
export const ownCasebook = seatState('habits', { seen: meetings });

/** The percent chance that a ghost with the habit shows it. */
export const showChance = new Modifier<number, Stage>();
export const met = new Reaction<Scene, [Meeting]>();
/** The player is the one who saw what it had done. */
export const habitSeen = new Reaction<Scene, [Player, Habit]>();

/** The dice are rolled whether or not it has such a habit, so that twins play alike until one shows. */
export function meet(scene: Scene, test: Test, room: RoomId): Meeting {
  const chance = showChance.apply(SHOW_CHANCE, scene);
  const habit = scene.dice.percent(chance) ? habitAt(readsAs.apply(scene.ghost, scene, test), test) : undefined;
  const meeting = { test, room, habit, certain: chance >= 100 };
  met.fire(scene, meeting);
  return meeting;
}

/** The ghost has met a test, and that is now on somebody's panel. */
export const witnessed = new Reaction<Scene>();

/** Puts a meeting in the Journal and the evidence log. */
export function witness(scene: Scene, player: Player, { test, room, habit, certain }: Meeting): void {
  const seen = { test, room, habit, certain, at: scene.hunt.now };
  const shared = logReading(scene, player, { tool: 'kit', finding: habit, details: { test } });
  (shared ? casebook(scene.hunt) : ownCasebook(player)).seen.push(seen);
  if (shared) cue(scene, { kind: soundOf(test, habit) });
  witnessed.fire(scene);
  if (habit) habitSeen.fire(scene, player, habit);
}
