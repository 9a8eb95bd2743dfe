import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { RedrawQueue } from '../../../src/discord/delivery/redraw-queue.js';

function start() {
  const drawn = [];
  return { drawn, redraws: new RedrawQueue((huntId) => drawn.push(huntId)) };
}

it('redraws one hunt a turn, in order, and once however often it changed meanwhile', async () => {
  const { drawn, redraws } = start();
  for (const huntId of 'abcb') redraws.soon(huntId);
  expect(drawn).toEqual([]);
  await nextTurn();
  expect(drawn).toEqual(['a']);
  await redraws.idle();
  expect(drawn).toEqual(['a', 'b', 'c']);

  redraws.soon('a');
  await redraws.idle();
  expect(drawn).toEqual(['a', 'b', 'c', 'a']);
});

it('lets a warning pass a long line, of which it takes more at a time', async () => {
  const { drawn, redraws } = start();
  for (let hunt = 0; hunt < 320; hunt++) redraws.soon(`calm-${hunt}`);
  redraws.soon('warned');
  redraws.now('warned');
  await nextTurn();
  expect(drawn).toContain('warned');
  expect(drawn).toHaveLength(11);
  await redraws.idle();
  expect(drawn).toHaveLength(321);
});
