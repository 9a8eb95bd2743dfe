import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { MemoryStore } from '../../../src/hunts/stores/memory.js';
import { openLiveStore } from '../../../src/hunts/stores/open.js';
import type { LiveStore } from '../../../src/hunts/stores/store.js';
import { silentLog as log } from '../../../src/system/log.js';
import { cleanUps, redis, scratchDataDir, scratchRedisUrl } from '../../support/stores.js';
import { redisCluster, startCluster } from './cluster.js';
import { commitOf, owing } from './commits.js';

function keepsTheContract(open: () => LiveStore | Promise<LiveStore>) {
  let store: LiveStore;
  beforeEach(async () => {
    store = await open();
    onTestFinished(() => store.close());
  });
  const commit = (parts = {}) => store.commit(commitOf(parts));

  it('knows nothing at first', async () => {
    expect(await store.load('g1', 'h1')).toBeUndefined();
    expect(await store.holder('g1', 'channel')).toBeUndefined();
    expect(await store.loadPack('none')).toBeUndefined();
    expect([await store.list('g1'), await store.readLog('g1', 'h1'), await store.owed('g1', 5)]).toEqual([[], [], []]);
    await store.remove('g1', 'h1');
    await store.settle('g1', []);
  });

  it('gives each commit the next revision, and keeps text exactly', async () => {
    const state = '{"word":"幽霊 👻\\n"}\r\n\0';
    expect(await commit({ log: ['a', ''] })).toEqual({ kind: 'committed' });
    await commit({ revision: 1, state, log: [state] });
    expect(await store.load('g1', 'h1')).toEqual({ huntId: 'h1', revision: 2, state });
    expect(await store.list('g1')).toEqual([{ huntId: 'h1', revision: 2, state }]);
    expect(await store.readLog('g1', 'h1')).toEqual(['a', '', state]);
  });

  it.each([
    [{ revision: 0 }, { kind: 'conflict' }],
    [{ revision: 2 }, { kind: 'conflict' }],
    [
      { revision: 1, claim: ['free', 'taken'] },
      { kind: 'claimed', claim: 'taken', huntId: 'h2' },
    ],
  ])('changes nothing when it refuses %j', async (parts, refusal) => {
    await commit({ state: 'first', claim: ['mine'] });
    await commit({ huntId: 'h2', claim: ['taken'] });
    const change = { state: 'second', claim: ['free'], release: ['mine'], log: ['line'], owed: owing('r1') };
    expect(await commit({ ...change, ...parts })).toEqual(refusal);
    expect(await store.load('g1', 'h1')).toMatchObject({ revision: 1, state: 'first' });
    expect([await store.holder('g1', 'mine'), await store.holder('g1', 'free')]).toEqual(['h1', undefined]);
    expect([await store.readLog('g1', 'h1'), await store.owed('g1', 5)]).toEqual([[], []]);
  });

  it('lets one of many racers have a revision, and one a claim', async () => {
    const racers = ['a', 'b', 'c', 'd', 'e'];
    const sameHunt = await Promise.all(racers.map((state) => commit({ state })));
    const sameClaim = await Promise.all(racers.map((huntId) => commit({ huntId, claim: ['channel'] })));
    const winners = (results) => racers.filter((_, index) => results[index].kind === 'committed');
    expect(winners(sameHunt)).toEqual([(await store.load('g1', 'h1'))?.state]);
    expect(winners(sameClaim)).toEqual([await store.holder('g1', 'channel')]);
  });

  it('releases only its own claims, and lets a hunt claim what it holds', async () => {
    await commit({ claim: ['a', 'b', 'c'] });
    await commit({ huntId: 'h2', release: ['a'] });
    await commit({ revision: 1, claim: ['a', 'c'], release: ['b', 'c'] });
    expect(await Promise.all(['a', 'b', 'c'].map((claim) => store.holder('g1', claim)))).toEqual([
      'h1',
      undefined,
      'h1',
    ]);
  });

  it('removes a hunt with its log and claims, and leaves its debts and the other hunts', async () => {
    await commit({ claim: ['a', 'b'], log: ['line'], owed: owing('r1') });
    await commit({ revision: 1, release: ['b'] });
    await commit({ huntId: 'h2', claim: ['b'] });
    await store.remove('g1', 'h1');
    expect((await store.list('g1')).map(({ huntId }) => huntId)).toEqual(['h2']);
    expect(await store.readLog('g1', 'h1')).toEqual([]);
    expect([await store.holder('g1', 'a'), await store.holder('g1', 'b')]).toEqual([undefined, 'h2']);
    expect(await store.owed('g1', 5)).toEqual(owing('r1'));
    expect(await commit({ revision: 2 })).toEqual({ kind: 'conflict' });
  });

  it('owes records oldest first, once each, until they are settled', async () => {
    await commit({ owed: owing('z', 'y', 'y') });
    await commit({ huntId: 'h2', owed: owing('x', 'z') });
    await commit({ revision: 1, owed: owing('w') });
    expect(await store.owed('g1', 0)).toEqual([]);
    expect(await store.owed('g1', 3)).toEqual(owing('z', 'y', 'x'));
    await store.settle('g1', ['z', 'x', 'unknown']);
    await commit({ revision: 2, owed: owing('a') });
    expect(await store.owed('g1', 9)).toEqual(owing('y', 'w', 'a'));
    expect(await store.load('g1', 'h1')).toMatchObject({ revision: 3 });
  });

  it('takes back a lost hunt at its own revision, with its claims and its log in place of older ones', async () => {
    await commit({ claim: ['old'], log: ['a'] });
    await commit({ huntId: 'h2', claim: ['taken'] });
    const restoring = { restoresTo: 9, state: 'whole', claim: ['taken'], log: ['a', 'b'], owed: owing('r1') };
    expect(await commit(restoring)).toEqual({ kind: 'conflict' });
    expect(await commit({ ...restoring, revision: 1 })).toEqual({ kind: 'committed' });
    expect(await store.load('g1', 'h1')).toEqual({ huntId: 'h1', revision: 9, state: 'whole' });
    expect([await store.holder('g1', 'old'), await store.holder('g1', 'taken')]).toEqual([undefined, 'h1']);
    expect([await store.readLog('g1', 'h1'), await store.owed('g1', 5)]).toEqual([['a', 'b'], owing('r1')]);
  });

  it('replaces a copy of a pack that differs', async () => {
    await store.savePack('a', '"on');
    await store.savePack('a', '"one"');
    expect(await store.loadPack('a')).toBe('"one"');
  });

  it('keeps servers apart', async () => {
    await commit({ claim: ['a'], log: ['line'], owed: owing('r1') });
    await store.startCooldown('g1', 'start', 0, 60_000);
    expect(await store.servers()).toEqual(['g1']);
    expect(await store.load('g2', 'h1')).toBeUndefined();
    expect(await store.cooldown('g2', 'start', 0)).toBeUndefined();
    expect(await commit({ guildId: 'g2', claim: ['a'] })).toEqual({ kind: 'committed' });
    expect([await store.owed('g2', 5), await store.readLog('g2', 'h1')]).toEqual([[], []]);
    await store.remove('g2', 'h1');
    await store.settle('g2', ['r1']);
    expect([await store.holder('g1', 'a'), await store.owed('g1', 5)]).toEqual(['h1', owing('r1')]);
  });

  it("runs cooldowns on the caller's clock", async () => {
    await store.startCooldown('g1', 'start', 1000, 61_000);
    await store.startCooldown('g1', 'other', 1000, 91_000);
    expect(await store.cooldown('g1', 'start', 60_999)).toBe(61_000);
    expect(await store.cooldown('g1', 'start', 61_000)).toBeUndefined();
    await store.startCooldown('g1', 'other', 2000, 2000);
    expect(await store.cooldown('g1', 'other', 2000)).toBeUndefined();
  });

  it('keeps packs by hash', async () => {
    await Promise.all([store.savePack('a', '"one"'), store.savePack('a', '"one"'), store.savePack('A', '"two"')]);
    expect([await store.loadPack('a'), await store.loadPack('A')]).toEqual(['"one"', '"two"']);
  });

  it('drops one pack, and can keep it again', async () => {
    await Promise.all([store.savePack('a', '"one"'), store.savePack('b', '"two"')]);
    await Promise.all([store.dropPack('a'), store.dropPack('never kept')]);
    expect([await store.loadPack('a'), await store.loadPack('b')]).toEqual([undefined, '"two"']);
    await store.savePack('a', '"one"');
    expect(await store.loadPack('a')).toBe('"one"');
  });

  it('gives a turn to one of those who ask, until it runs out', async () => {
    const asked = await Promise.all(['a', 'a', 'b'].map((name) => store.takeTurn(name, 60_000)));
    expect(asked).toEqual([undefined, { waitMs: expect.closeTo(60_000, -4.5) }, undefined]);
    await store.takeTurn('brief', 20);
    await expect.poll(() => store.takeTurn('brief', 20)).toBeUndefined();
  });

  it('refuses a commit once it is closed', async () => {
    await store.close();
    await expect(commit()).rejects.toThrow();
  });
}

describe('in memory', () => keepsTheContract(() => new MemoryStore()));

describe('embedded', () => keepsTheContract(() => openLiveStore({ dataDir: scratchDataDir(), log })));

describe.skipIf(redis.missing)(redis.name, () =>
  keepsTheContract(() => openLiveStore({ redisUrl: scratchRedisUrl(), dataDir: scratchDataDir(), log })),
);

describe.skipIf(redisCluster.missing)(redisCluster.name, () => {
  const { later, run } = cleanUps();
  let url = '';
  let spaces = 0;
  afterAll(run);
  beforeAll(async () => {
    url = await startCluster(later);
  });

  keepsTheContract(() => openLiveStore({ redisUrl: `${url}?keyPrefix=${spaces++}:`, dataDir: '', log }));
});
