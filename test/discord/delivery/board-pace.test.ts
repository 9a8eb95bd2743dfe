import { expect, it } from 'vitest';
import { BoardPace } from '../../../src/discord/delivery/board-pace.js';

it("lengthens each board's rest as more of them change, to stay under Discord's 50 requests a second", () => {
  const pace = new BoardPace();
  const rests = Array.from({ length: 700 }, () => pace.startWait());
  expect(rests[0]).toBe(2000);
  expect(rests.length / (rests[699] / 1000)).toBeLessThan(50);
  for (const _ of rests) pace.endWait();
  expect(pace.startWait()).toBe(2000);
});
