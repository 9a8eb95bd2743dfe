import type { Ghost } from '../../engine/index.js';
import { oncePer } from '../../engine/once.js';
import type { Named } from '../../text/messages.js';

declare module '../../engine/pack.js' {
  interface Ghost {
    /** Two, which different tests show. A pack that was compiled before there were habits has none. */
    habits?: Habit[];
  }
}

export type Habit = Named<'habit'>;
export type Test = Named<'test'>;

/** The habits that each test can show. */
export const SHOWS: Record<Test, Habit[]> = {
  flour: ['goes-round', 'no-prints'],
  candle: ['snuffs-candle', 'sits-with-candle'],
  book: ['writes-in-book', 'throws-book'],
  doll: ['takes-doll', 'turns-doll'],
  tripod: ['topples-tripod', 'stares-at-tripod'],
  bell: ['never-rings', 'rings-twice'],
  switch: ['light-off', 'light-on'],
  call: ['follows'],
};

/** The tests that need a piece of kit, and those that need none. */
export const KIT = ['flour', 'candle', 'book', 'doll', 'tripod', 'bell'] as const satisfies Test[];
export const BARE_HANDED = ['switch', 'call'] as const satisfies Test[];
export const TESTS = [...KIT, ...BARE_HANDED];
export const HABITS = TESTS.flatMap((test) => SHOWS[test]);

export type Piece = (typeof KIT)[number];

export function testFor(habit: Habit): Test {
  const test = TESTS.find((one) => SHOWS[one].includes(habit));
  if (!test) throw new Error(`No test shows the habit ${habit}`);
  return test;
}

const habitsByTest = oncePer(
  ({ habits = [] }: Ghost) => new Map(TESTS.map((test) => [test, habits.find((habit) => SHOWS[test].includes(habit))])),
);

export function habitAt(ghost: Ghost, test: Test): Habit | undefined {
  return habitsByTest(ghost).get(test);
}

/** The tests at which these ghosts do not all behave alike. */
export function testsParting(ghosts: Ghost[]): Test[] {
  const [first, ...others] = ghosts.map(habitsByTest);
  return TESTS.filter((test) => others.some((other) => other.get(test) !== first?.get(test)));
}
