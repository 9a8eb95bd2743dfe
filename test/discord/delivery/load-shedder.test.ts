import { EventEmitter } from 'node:events';
import { expect, it } from 'vitest';
import { BoardPace } from '../../../src/discord/delivery/board-pace.js';
import {
  EASE_AFTER_MS,
  LoadShedder,
  SLOW_ANSWER_MS,
  sheddingPainter,
} from '../../../src/discord/delivery/load-shedder.js';
import { silentLog } from '../../../src/system/log.js';

function rig() {
  let now = 0;
  const telemetry = new EventEmitter();
  const shedder = new LoadShedder(telemetry, silentLog, () => now);
  const picture = { name: 'title.webp', data: Buffer.from('title') };
  const painter = sheddingPainter(
    { paint: async () => picture, cached: () => picture, close: async () => {} },
    shedder,
    telemetry,
  );
  const pace = new BoardPace(50, () => shedder.slowsBoards);
  return {
    pass: (ms: number) => (now += ms),
    second(quick: number, slow: number) {
      for (let count = 0; count < quick + slow; count++)
        telemetry.emit('answered', count < quick ? 50 : SLOW_ANSWER_MS + 1);
      now += 1000;
    },
    async offers() {
      const spec = { kind: 'title' } as never;
      const pictures = [await painter.paint(spec), painter.cached(spec)].filter(Boolean).length;
      return { pictures, boardWaitMs: pace.startWait() };
    },
  };
}

it('sheds pictures, then board edits, and takes them back in the other order', async () => {
  const { second, pass, offers } = rig();
  second(20, 20);
  expect(await offers()).toEqual({ pictures: 0, boardWaitMs: 2000 });
  for (let more = 0; more < 30; more++) second(20, 20);
  expect(await offers()).toEqual({ pictures: 0, boardWaitMs: 15_000 });
  pass(EASE_AFTER_MS);
  expect(await offers()).toEqual({ pictures: 0, boardWaitMs: 2000 });
  pass(EASE_AFTER_MS);
  expect(await offers()).toEqual({ pictures: 2, boardWaitMs: 2000 });
});

it('has pictures back a second after a hiccup, and waits longer the more often answers are slow', async () => {
  const { second, pass, offers } = rig();
  async function secondsWithoutPictures() {
    second(20, 20);
    let seconds = 0;
    for (; (await offers()).pictures === 0; seconds++) pass(1000);
    return seconds;
  }
  const waits = [];
  while (waits.length < 22) waits.push(await secondsWithoutPictures());
  expect([waits[0], waits[9], waits[21]]).toEqual([1, 5, 10]);
  pass(60_000);
  expect(await secondsWithoutPictures()).toBe(1);
});

it.each([
  ['a few slow answers', 0, 6],
  ['a small share of many', 1000, 20],
])('sheds nothing for %s', async (_, quick, slow) => {
  const { second, offers } = rig();
  for (let count = 0; count < 5; count++) second(quick, slow);
  expect(await offers()).toEqual({ pictures: 2, boardWaitMs: 2000 });
});

it("paces boards by the process's share of the limit", () => {
  const pace = new BoardPace(50 / 4);
  const rests = Array.from({ length: 100 }, () => pace.startWait());
  expect(rests.length / (rests[99] / 1000)).toBeLessThan(50 / 4);
});
