import { expect, it } from 'vitest';
import { sendsRefusal } from '../../bench/rig/controls.mjs';
import { outlastStalks } from '../../bench/soak/stalks.mjs';
import { stagedHunt } from '../support/hunt.js';

function warned() {
  const live = stagedHunt().warn();
  live.passUntil(() => live.threat === 'warning');
  return { live, finished: false };
}

it('spares the bot for as long as a warning and its stalk last', async () => {
  const crew = warned();
  expect(await outlastStalks([crew], 0)).toBe(false);
  crew.live.passUntil(() => crew.live.threat === 'stalk');
  expect(await outlastStalks([crew], 0)).toBe(false);
  const waiting = outlastStalks([crew]);
  crew.live.passUntil(() => crew.live.threat === 'calm');
  expect(await waiting).toBe(true);
});

it('waits for no crew that has not begun, has finished, or is warned only later', async () => {
  const [first, later] = [warned(), { live: stagedHunt(), finished: false }];
  const waiting = outlastStalks([{ finished: false }, { ...warned(), finished: true }, first, later]);
  later.live = warned().live;
  first.finished = true;
  expect(await waiting).toBe(true);
});

it.each([
  ['⚠️ Too soon. Give it a moment.', true],
  ['⚠️ **Bind another innocent, and the possessed wins.**', false],
])("tells a refusal from a screen's own warning: %s", (line, refused) => {
  expect(sendsRefusal({ components: [{ components: [{ content: `**Hall**\n${line}` }] }] })).toBe(refused);
});
