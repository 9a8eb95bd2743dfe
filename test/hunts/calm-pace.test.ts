import { expect, it } from 'vitest';
import { CalmPace, LEAST_HUNTS_TO_PACE, LONGEST_CALM_WAIT_MS } from '../../src/hunts/calm-pace.js';

/** Gives what runs the loop for some half seconds at a share of its time, and returns the wait after each. */
function loopWith(hunts) {
  const loop = { active: 0, idle: 0 };
  const pace = new CalmPace(
    () => hunts,
    () => ({ ...loop }),
  );
  return (busy, samples) =>
    Array.from({ length: samples }, () => {
      loop.active += 500 * busy;
      loop.idle += 500 - 500 * busy;
      return pace.waitMs;
    });
}

it('rises while the process is busy, up to its limit, and falls more slowly once it is at ease', () => {
  const run = loopWith(LEAST_HUNTS_TO_PACE);
  expect(run(0.75, 2)).toEqual([0, 0]);
  expect(run(1, 2)).toEqual([1000, 2000]);
  expect(run(1, 20).at(-1)).toBe(LONGEST_CALM_WAIT_MS);
  expect(run(0.75, 1)).toEqual([LONGEST_CALM_WAIT_MS]);
  expect(run(0.25, 2)).toEqual([5750, 5500]);
  expect(run(0.25, 30).at(-1)).toBe(0);
});

it('holds nothing back in a process with few hunts, however busy', () => {
  expect(loopWith(LEAST_HUNTS_TO_PACE - 1)(1, 3)).toEqual([0, 0, 0]);
});
