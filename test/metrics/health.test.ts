import { expect, it } from 'vitest';
import { takesNoWrites } from '../../src/metrics/health.js';

it('blames the live store at a start only if it goes on failing', async () => {
  const failing = (times) => async () => ({ status: 'down', gateway: true, archive: true, liveStore: times-- <= 0 });
  expect(await takesNoWrites(failing(2))).toBe(false);
  expect(await takesNoWrites(failing(100))).toBe(true);
});
