import { expect, it, onTestFinished } from 'vitest';
import { readStoredPack } from '../../src/packs/compact.js';
import { UPLOAD_CHECK } from '../../src/packs/limits.js';
import { loadBuiltInPack } from '../../src/packs/load.js';
import { Uploads } from '../../src/packs/uploads.js';
import { silentLog } from '../../src/system/log.js';
import { builtIn, EXAMPLE, load } from './samples.js';

const base = { sources: [builtIn], loaded: loadBuiltInPack() };

function open(limits = {}) {
  const uploads = new Uploads(() => base, silentLog, { ...UPLOAD_CHECK, ...limits });
  onTestFinished(() => uploads.close());
  return uploads;
}

it('compiles what the main thread would, and stores text that loads again though it outgrew its file', async () => {
  const uploads = open();
  const padded = `\ufeff${EXAMPLE}${`# ${'幽'.repeat(1000)}\n`.repeat(100)}`;
  const outcome = await uploads.check('1', Buffer.from(padded, 'utf16le'));
  const { pack, hash } = load(EXAMPLE);
  expect(outcome.loaded.pack).toEqual(pack);
  expect(readStoredPack(outcome.loaded.compact)).toEqual(pack);
  expect(Buffer.byteLength(outcome.text)).toBeGreaterThan(256 * 1024);
  expect(load(outcome.text).hash).toBe(hash);
});

it('keeps the pack before a refusal, and checks one upload of a server at a time', async () => {
  const uploads = open();
  const before = await uploads.check('1', Buffer.from(EXAMPLE));
  const outcomes = await Promise.all(['1', '1', '2'].map((guild) => uploads.check(guild, Buffer.from('ghots: []'))));
  expect(outcomes.map(({ status, reason }) => reason ?? status)).toEqual(['refused', 'busy', 'refused']);
  expect(await uploads.load('1', EXAMPLE)).toBe(before);
});

it('stops an upload at the limit on time, which does not bind a pack that is stored already', async () => {
  const uploads = open({ seconds: 0.001 });
  expect(await uploads.check('1', Buffer.from(EXAMPLE))).toEqual({ status: 'unchecked', reason: 'time' });
  expect((await uploads.load('1', EXAMPLE)).status).toBe('loaded');
});

it('stops an upload at the limit on memory', async () => {
  const outcome = await open({ megabytes: 6 }).check('1', Buffer.from(EXAMPLE));
  expect(outcome).toMatchObject({ status: 'unchecked', reason: 'memory' });
});

it('lets go of a check when it closes', async () => {
  const uploads = open();
  const checking = uploads.check('1', Buffer.from(EXAMPLE));
  await uploads.close();
  expect(await checking).toMatchObject({ status: 'unchecked', reason: 'failed' });
});
