import { expect, it } from 'vitest';
import { BoardPace } from '../../src/discord/delivery/board-pace.js';
import { EASE_AFTER_MS, SLOW_ANSWER_MS, Strain, sparing } from '../../src/metrics/strain.js';
import { silentLog } from '../../src/system/log.js';

function rig() {
  let now = 0;
  const strain = new Strain(silentLog, () => now);
  const picture = { name: 'title.webp', data: Buffer.from('title') };
  const painter = sparing({ paint: async () => picture, cached: () => picture, close: async () => {} }, strain);
  const pace = new BoardPace(50, () => strain.slowsBoards);
  return {
    pass: (ms: number) => (now += ms),
    second(quick: number, slow: number) {
      for (let count = 0; count < quick + slow; count++) strain.answered(count < quick ? 50 : SLOW_ANSWER_MS + 1);
      now += 1000;
    },
    async offers() {
      const spec = { kind: 'title' } as never;
      const pictures = [await painter.paint(spec), painter.cached(spec)].filter(Boolean).length;
      return { pictures, boardRestMs: pace.startRest() };
    },
  };
}

it('sheds pictures, then board edits, and takes them back in the other order', async () => {
  const { second, pass, offers } = rig();
  second(20, 20);
  expect(await offers()).toEqual({ pictures: 0, boardRestMs: 2000 });
  for (let more = 0; more < 30; more++) second(20, 20);
  expect(await offers()).toEqual({ pictures: 0, boardRestMs: 15_000 });
  pass(EASE_AFTER_MS);
  expect(await offers()).toEqual({ pictures: 0, boardRestMs: 2000 });
  pass(EASE_AFTER_MS);
  expect(await offers()).toEqual({ pictures: 2, boardRestMs: 2000 });
});

it.each([
  ['a few slow answers', 0, 6],
  ['a small share of many', 1000, 20],
])('sheds nothing for %s', async (_, quick, slow) => {
  const { second, offers } = rig();
  for (let count = 0; count < 5; count++) second(quick, slow);
  expect(await offers()).toEqual({ pictures: 2, boardRestMs: 2000 });
});

it("paces boards by the process's share of the limit", () => {
  const pace = new BoardPace(50 / 4);
  const rests = Array.from({ length: 100 }, () => pace.startRest());
  expect(rests.length / (rests[99] / 1000)).toBeLessThan(50 / 4);
});
