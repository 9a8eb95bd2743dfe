import { expect, it } from 'vitest';
import { readSettings } from '../../../src/cli/settings.js';
import { Limits } from '../../../src/discord/interactions/limits.js';

/** How many presses are admitted of so many a second, kept up for ten minutes. */
function admitted(aSecond: number, pressesPerMinute = readSettings({}, '').PRESSES_PER_MINUTE) {
  let now = 0;
  const hunts = { onServer: () => [], find: async () => undefined };
  const limits = new Limits({ hunts, pressesPerMinute, huntsPerServer: 0, now: () => now });
  let count = 0;
  for (; now < 600_000; now += 1000 / aSecond) if (limits.admitsPress('server', 'member')) count++;
  return count;
}

it('never refuses someone who presses eight times a second for ten minutes', () => expect(admitted(8)).toBe(4800));

it("holds a script to the limit, plus the minute's worth that it began with", () =>
  expect(admitted(100)).toBeCloseTo(600 * 11, -1));

it('has no limit at 0', () => expect(admitted(100, 0)).toBe(60_000));
