import { expect, it, vi } from 'vitest';
import { lastPer } from '../../src/engine/once.js';

it('works a value out again only when its key or anything else that it follows from is another', () => {
  const work = vi.fn((list, times) => list.length * times);
  const [measure, one, two] = [lastPer(work), [1], [1, 2]];
  const answers = [measure(one, 3), measure(two, 3), measure(one, 3), measure(one, 5), measure(two, 3)];
  expect(answers).toEqual([3, 6, 3, 5, 6]);
  expect(work).toHaveBeenCalledTimes(3);
});
