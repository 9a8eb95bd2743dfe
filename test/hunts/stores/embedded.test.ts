import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pino } from 'pino';
import { beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { EmbeddedStore } from '../../../src/hunts/stores/embedded.js';
import { MemoryStore } from '../../../src/hunts/stores/memory.js';
import { PACK_LEASE_MS } from '../../../src/hunts/stores/store.js';
import { ManualClock } from '../../../src/system/clock.js';
import { silentLog } from '../../../src/system/log.js';
import { OperatorError } from '../../../src/system/operator-error.js';
import { scratchDataDir } from '../../support/stores.js';
import { commitOf, owing } from './commits.js';
import { built, everythingIn, killWhileWriting } from './disk.js';

let dataDir: string;
let clock: ManualClock;
beforeEach(() => {
  dataDir = scratchDataDir();
  clock = new ManualClock();
});

async function open(log = silentLog) {
  const store = await EmbeddedStore.open(dataDir, log, clock);
  onTestFinished(() => store.close());
  return store;
}

function fileOf(huntId: string) {
  const folder = join(dataDir, 'live/hunts');
  return join(folder, readdirSync(folder).find((name) => name.includes(`-${huntId}-`)) ?? 'missing');
}

describe('the embedded store', () => {
  it.each([
    ['damaged', (path) => writeFileSync(path, readFileSync(path, 'utf8').replace('whole', 'holes'))],
    ['deleted', (path) => rmSync(path)],
  ])('saves a pack again whose file has been %s since it last did', async (_how, spoil) => {
    const store = await open();
    await store.savePack('hash', 'whole');
    const folder = join(dataDir, 'live/packs');
    spoil(join(folder, readdirSync(folder)[0]));
    await store.savePack('hash', 'whole');
    expect(await store.loadPack('hash')).toBe('whole');
  });

  it('has everything after a restart', async () => {
    const before = await open();
    await before.commit(commitOf({ huntId: 'h2', owed: owing('a') }));
    await before.commit(commitOf({ state: 'kept', claim: ['channel'], log: ['line'], owed: owing('b') }));
    await before.commit(commitOf({ huntId: 'h2', revision: 1, owed: owing('c', 'settled') }));
    await before.settle('g1', ['settled']);
    await before.remove('g1', 'h2');
    await before.savePack('hash', 'pack');
    await before.startCooldown('g1', 'start', 0, 5000);
    await before.close();

    const store = await open();
    expect(await store.list('g1')).toEqual([{ huntId: 'h1', revision: 1, state: 'kept' }]);
    expect([await store.holder('g1', 'channel'), await store.readLog('g1', 'h1')]).toEqual(['h1', ['line']]);
    expect([await store.loadPack('hash'), await store.cooldown('g1', 'start', 1)]).toEqual(['pack', 5000]);
    await store.commit(commitOf({ revision: 1, owed: owing('d') }));
    expect(await store.owed('g1', 9)).toEqual(owing('a', 'b', 'c', 'd'));
  });

  it('refuses a second process, and after kill -9 has every resolved commit whole', async () => {
    const writer = `
      const { openLiveStore } = await import(${built('src/hunts/stores/open.js')});
      const store = await openLiveStore({ dataDir: ${JSON.stringify(dataDir)}, log: console });
      for (let revision = (await store.load('g1', 'h1'))?.revision ?? 0; ; revision++) {
        const id = String(revision + 1);
        const parts = { state: id.padEnd(16000), claim: [id], release: [String(revision)], log: [id], owed: [{ id, json: id }] };
        await store.commit({ guildId: 'g1', huntId: 'h1', revision, ...parts });
        console.log(id);
      }`;
    for (let round = 0; round < 3; round++) {
      const resolved = await killWhileWriting(writer, async () => {
        const second = open();
        await expect(second).rejects.toBeInstanceOf(OperatorError);
        await expect(second).rejects.toThrow(/^Another Dead Air process is using DATA_DIR.*$/);
      });
      const store = await open();
      const { revision = 0, state = '' } = (await store.load('g1', 'h1')) ?? {};
      expect(revision).toBeGreaterThanOrEqual(resolved);
      expect(Number(state)).toBe(revision);
      expect(await store.holder('g1', String(revision))).toBe('h1');
      expect(await store.readLog('g1', 'h1')).toHaveLength(revision);
      expect(await store.owed('g1', 1e6)).toHaveLength(revision);
      await store.close();
    }
  });

  it.each([
    ['cut short', (text) => text.slice(0, 100)],
    ['emptied', () => ''],
    ['altered', (text) => text.replace('Wraith', 'Wraitg')],
  ])('names and sets aside a file that was %s, and keeps the other hunts', async (_how, damage) => {
    const before = await open();
    await before.commit(commitOf({ state: 'Wraith' }));
    await before.commit(commitOf({ huntId: 'h2' }));
    await before.close();
    const file = fileOf('h1');
    const damaged = damage(readFileSync(file, 'utf8'));
    writeFileSync(file, damaged);

    const lines = [];
    const store = await open(pino({}, { write: (line) => lines.push(JSON.parse(line)) }));
    expect((await store.load('g1', 'h2'))?.state).toBe('{}');
    expect((await store.load('g1', 'h1'))?.state).toMatch(/^damaged: /);
    expect(lines).toMatchObject([{ file, level: 50 }]);
    expect(readFileSync(lines[0].movedTo, 'utf8')).toBe(damaged);
  });

  it('leaves a file from a newer version where it is', async () => {
    const before = await open();
    await before.commit(commitOf());
    await before.close();
    const text = readFileSync(fileOf('h1'), 'utf8');
    writeFileSync(fileOf('h1'), text.replace('"format":1', '"format":2'));
    await expect(open()).rejects.toThrow(/written by a newer Dead Air/);
    writeFileSync(fileOf('h1'), text);
    expect(await (await open()).list('g1')).toHaveLength(1);
  });

  it('leaves nothing of a removed hunt on disk, even after an interrupted write', async () => {
    const before = await open();
    await before.commit(commitOf({ state: 'secret', claim: ['secret'], log: ['secret'], owed: owing('r1') }));
    await before.close();
    expect(everythingIn(dataDir)).toContain('secret');
    writeFileSync(`${fileOf('h1')}.unfinished`, 'secret');

    const store = await open();
    await store.remove('g1', 'h1');
    expect(everythingIn(dataDir)).not.toContain('secret');
    await store.settle('g1', ['r1']);
    expect(readdirSync(join(dataDir, 'live/hunts'))).toEqual([]);
  });

  it('rejects a commit that it cannot write, changes nothing, and carries on', async () => {
    const store = await open();
    await store.commit(commitOf());
    const inTheWay = `${fileOf('h1')}.unfinished`;
    mkdirSync(inTheWay);
    await expect(store.commit(commitOf({ revision: 1, claim: ['a'] }))).rejects.toThrow();
    expect(await store.holder('g1', 'a')).toBeUndefined();
    rmSync(inTheWay, { recursive: true });
    expect(await store.commit(commitOf({ revision: 1 }))).toEqual({ kind: 'committed' });
  });

  it('keeps its files in its folder whatever the ids hold', async () => {
    const store = await open();
    for (const huntId of ['../x', 'x', 'X', 'x'.repeat(400)]) await store.commit(commitOf({ huntId }));
    expect(readdirSync(join(dataDir, 'live/hunts'))).toHaveLength(4);
  });

  it('drops finished cooldowns from the disk', async () => {
    const store = await open();
    await store.startCooldown('g1', 'start', 0, 5000);
    await store.close();
    await clock.advance(5000);
    await open();
    expect(readdirSync(join(dataDir, 'live/cooldowns'))).toEqual([]);
  });

  it('says so when DATA_DIR is not a folder', async () => {
    dataDir = join(dataDir, 'file');
    writeFileSync(dataDir, '');
    await expect(open()).rejects.toThrow(/^DATA_DIR .* cannot be used: .*$/);
  });
});

it.each([
  ['memory', async () => new MemoryStore(clock)],
  ['embedded', () => open()],
])('the %s store drops a pack that has gone unused for its lease', async (_name, create) => {
  const store = await create();
  for (const hash of ['unused', 'loaded', 'saved']) await store.savePack(hash, hash);
  await clock.advance(PACK_LEASE_MS - 5000);
  await store.loadPack('loaded');
  await store.savePack('saved', 'saved');
  await clock.advance(10_000);
  await store.savePack('new', 'new');
  const kept = await Promise.all(['unused', 'loaded', 'saved', 'new'].map((hash) => store.loadPack(hash)));
  expect(kept).toEqual([undefined, 'loaded', 'saved', 'new']);
});
