import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { presetSettings } from '../../src/engine/settings.js';
import { Hunts } from '../../src/hunts/hunts.js';
import { MemoryStore } from '../../src/hunts/stores/memory.js';
import { loadBuiltInPack } from '../../src/packs/load.js';
import { eraseStoredServer } from '../../src/servers/erasure.js';
import { ManualClock } from '../../src/system/clock.js';
import { silentLog } from '../../src/system/log.js';

const content = loadBuiltInPack();
const KEY = { guildId: 'guild', huntId: 'hunt' };
const ask = { kind: 'ask', question: 'here', forced: true };
const down = () => Promise.reject(new Error('The store is down'));
const erasable = { save() {}, playersSince: () => [], erase: { server() {} } };

async function begin({ pack = content.pack, calmPace = undefined, voiceChannelId = undefined } = {}) {
  const [store, clock, saved] = [new MemoryStore(), new ManualClock(), []];
  const archive = { save: vi.fn(async (records) => void saved.push(...records)) };
  const start = (packs = []) => {
    const started = new Hunts({ store, archive, clock, calmPace, log: silentLog, packsOf: async () => packs });
    onTestFinished(() => started.close());
    return started;
  };
  const hunts = start();
  const opening = { seed: 'hunts', settings: { ...presetSettings('standard'), veil: false, dev: true } };
  await hunts.open({
    ...KEY,
    channelId: 'channel',
    voiceChannelId,
    hostId: 'ash',
    opening,
    content: { ...content, pack },
  });
  const act = (action, on = hunts) => on.press(KEY, { memberId: 'ash', action });
  await act({ kind: 'begin' });
  await act({ kind: 'force-lock' });
  return { hunts, store, clock, archive, saved, start, act, board: (of = hunts) => of.snapshot(KEY).board };
}

describe('commits', () => {
  it('come before listeners, and a listener that throws fails nothing', async () => {
    const { hunts, store, act } = await begin();
    const stored: Promise<unknown>[] = [];
    hunts.listen({
      changed() {
        stored.push(store.load(KEY.guildId, KEY.huntId));
        throw new Error('A broken listener');
      },
    });
    expect((await act(ask)).kind).toBe('done');
    expect(JSON.parse((await stored[0]).state).hunt.features['spirit-box'].asked).toBe(1);
  });

  it('that fail leave the press undone and the clock stopped', async () => {
    const { store, clock, act, board } = await begin();
    const commit = vi.spyOn(store, 'commit').mockImplementation(down);
    expect(await act(ask)).toEqual({ kind: 'unavailable' });
    await clock.advance(600_000);
    commit.mockRestore();
    await clock.advance(2000);
    expect(board()).toMatchObject({ now: 0, journal: { asked: 0 } });
  });

  it('whose reply was lost still reach the archive, once', async () => {
    const { store, clock, act, board, saved } = await begin();
    const commit = store.commit.bind(store);
    vi.spyOn(store, 'commit').mockImplementationOnce((change) => commit(change).then(down));
    expect(await act(ask)).toEqual({ kind: 'unavailable' });
    await clock.advance(2000);
    expect(board().journal.asked).toBe(1);
    await expect.poll(() => saved.map(({ kind }) => kind)).toEqual(['evidence']);
  });

  it.each([
    ['landed', (commit) => commit().then(down)],
    ['did not land', down],
  ])('that %s unanswered count once if pressed again, and twice if pressed a third time', async (_, fail) => {
    const { hunts, store, clock, act } = await begin();
    const knob = () => hunts.snapshot(KEY).view(0).box.knobs.a;
    const nudge = { kind: 'nudge-knob', knob: 'a', direction: 1 };
    const before = knob();
    const commit = store.commit.bind(store);
    vi.spyOn(store, 'commit').mockImplementationOnce((change) => fail(() => commit(change)));
    expect(await act(nudge)).toEqual({ kind: 'unavailable' });
    await clock.advance(5000);
    await act(undefined);
    await act({ ...nudge });
    const stride = knob() - before;
    await act(nudge);
    expect(stride).toBeGreaterThan(0);
    expect(knob()).toBe(before + 2 * stride);
  });

  it('that landed unanswered do not swallow the next try of a press that they refused', async () => {
    const { hunts, store, clock, act, board } = await begin();
    const commit = store.commit.bind(store);
    vi.spyOn(store, 'commit').mockImplementationOnce((change) => commit(change).then(down));
    expect(await hunts.press(KEY, { memberId: 'ash', action: ask, unseen: true })).toEqual({ kind: 'unavailable' });
    await clock.advance(5000);
    expect(board().journal.asked).toBe(0);
    expect((await act(ask)).refusal).toBeUndefined();
    expect(board().journal.asked).toBe(1);
  });

  it('bring back a hunt that the store has lost, but not one that was erased', async () => {
    const { store, act } = await begin();
    await act(ask);
    await store.remove(KEY.guildId, KEY.huntId);
    expect((await act({ kind: 'observe' })).kind).toBe('done');
    expect(await store.holder(KEY.guildId, 'member:ash')).toBe(KEY.huntId);
    expect(await store.readLog(KEY.guildId, KEY.huntId)).toHaveLength(1);
    await eraseStoredServer({ store, clock: new ManualClock(), archive: erasable }, KEY.guildId);
    expect(await act({ kind: 'observe' })).toEqual({ kind: 'gone' });
    expect(await store.list(KEY.guildId)).toEqual([]);
  });

  it("from two processes build on each other's", async () => {
    const { start, act, board } = await begin();
    const other = start();
    await act({ kind: 'mark', marks: { camera: 'blur' } }, other);
    await act({ kind: 'mark', marks: { thermal: 'normal' } });
    expect(board().journal.marks).toEqual({ camera: 'blur', thermal: 'normal' });
  });
});

describe('a wake that nobody can see', () => {
  const stored = async (store) => JSON.parse((await store.load(KEY.guildId, KEY.huntId)).state).hunt;

  it('commits nothing, and after a kill is played again the same way', async () => {
    const [killed, spared] = [await begin(), await begin()];
    await killed.clock.advance(50_000);
    const wokeAt = killed.board().now;
    expect((await stored(killed.store)).now).toBeLessThan(wokeAt);
    await killed.hunts.close();
    const next = killed.start();
    await next.adopt(KEY.guildId);

    await killed.clock.advance(55_000 - killed.board(next).now);
    await spared.clock.advance(55_000);
    await Promise.all([killed.act(ask, next), spared.act(ask)]);
    expect(await stored(killed.store)).toEqual(await stored(spared.store));
  });

  it('is kept through a pause', async () => {
    const { hunts, clock, board } = await begin();
    await clock.advance(50_000);
    const { now } = board();
    await hunts.pause(KEY.guildId);
    await hunts.adopt(KEY.guildId);
    expect(board().now).toBe(now);
  });

  it('is committed all the same during a stalk', async () => {
    const { store, clock, act, board } = await begin();
    while (board().threat !== 'stalk') await act(ask).then(() => clock.advance(1000));
    const times = new Set();
    while (board().threat === 'stalk') {
      await clock.advance(1000);
      times.add(board().now);
      expect((await stored(store)).now).toBe(board().now);
    }
    expect(times.size).toBeGreaterThan(3);
  });
});

describe('under load', () => {
  const calmPace = { waitMs: 6000 };
  const stored = async (store) => JSON.parse((await store.load(KEY.guildId, KEY.huntId)).state).hunt;

  /** A hunt in which every wake would be seen, and the boards that its listeners are given. */
  async function watched(options) {
    const [hunt, shown] = [await begin(options), []];
    hunt.hunts.listen({ wouldShow: () => true, changed: ({ board }) => shown.push(board) });
    return { ...hunt, shown, times: () => shown.map(({ now }) => now) };
  }

  it('a calm wake is shown late, only once it is committed, and changes nothing that happens', async () => {
    const [paced, prompt] = [await watched({ calmPace }), await watched()];
    for (const { act, clock } of [paced, prompt]) await act(ask).then(() => clock.advance(calmPace.waitMs - 1));
    expect([paced.times(), prompt.times().length > 1]).toEqual([[0], true]);
    expect(paced.board().now).toBe(0);
    await paced.clock.advance(1);
    expect([paced.times(), (await stored(paced.store)).now]).toEqual([[0, calmPace.waitMs], calmPace.waitMs]);

    await prompt.clock.advance(1);
    for (const { act, clock } of [paced, prompt]) await clock.advance(90_000).then(() => act(ask));
    expect(await stored(paced.store)).toEqual(await stored(prompt.store));
  });

  it('every moment of a warning and a stalk is shown when it happens', async () => {
    const both = [await watched({ calmPace }), await watched()];
    for (const { act, clock, board } of both) {
      while (board().threat !== 'stalk') await act(ask).then(() => clock.advance(3000));
      while (board().threat === 'stalk') await clock.advance(1000);
    }
    const [paced, prompt] = both.map(({ shown }) => shown.filter(({ threat }) => threat !== 'calm'));
    expect(paced.length).toBeGreaterThan(3);
    expect(paced).toEqual(prompt);
    expect(both[0].times().at(-1)).toBe(both[1].times().at(-1));
  });

  it('a hunt in voice is held back from nothing', async () => {
    const both = [await watched({ calmPace, voiceChannelId: 'attic' }), await watched()];
    for (const { act, clock } of both) await act(ask).then(() => clock.advance(60_000));
    expect(both[0].times()).toEqual(both[1].times());
  });
});

describe('a paused server', () => {
  it('has its clocks started by a press from a panel, and by no other change', async () => {
    const { hunts, clock, act, board } = await begin();
    await hunts.pause(KEY.guildId);
    for (let round = 0; round < 2; round++) {
      await hunts.amend(KEY, { boardId: 'board' });
      await act({ kind: 'observe' });
      await clock.advance(60_000);
    }
    await hunts.press(KEY, { memberId: 'ash', panel: { token: 'token', issuedAt: 0, mayAttach: false } });
    expect(board().now).toBe(0);
    await clock.advance(60_000);
    expect(board().now).toBe(60_000);
  });

  it('stays paused if it was still being taken up', async () => {
    const { hunts, start, clock, board } = await begin();
    await hunts.close();
    const next = start();
    await Promise.all([next.adopt(KEY.guildId), next.pause(KEY.guildId)]);
    await clock.advance(120_000);
    expect(board(next).now).toBe(0);
  });
});

describe('taking up a server', () => {
  it('keeps trying while the store is down', async () => {
    const { hunts, store, start, clock, act, board } = await begin();
    await hunts.close();
    const list = vi.spyOn(store, 'list').mockImplementation(down);
    const next = start();
    await next.adopt(KEY.guildId);
    expect(await act(ask, next)).toEqual({ kind: 'unavailable' });
    list.mockRestore();
    await clock.advance(62_000);
    expect(board(next).now).toBe(60_000);
  });

  describe.each([
    ['gone', (store) => store.dropPack(content.hash)],
    ['cut short', (store, json) => store.savePack(content.hash, json.slice(0, 1000))],
    ['altered', (store, json) => store.savePack(content.hash, json.replace('Wraith', 'Wraitg'))],
  ])('whose stored pack is %s', (_, damage) => {
    const json = JSON.stringify(content.pack);
    async function restartWith(packs) {
      const { hunts, store, start, act } = await begin();
      await hunts.close();
      await damage(store, json);
      return { store, result: await act(ask, start(packs)) };
    }

    it('restores it from the loaded pack of the same hash', async () => {
      const { store, result } = await restartWith([{ pack: {}, hash: 'another' }, content]);
      expect(result.snapshot.board.journal.asked).toBe(1);
      expect(await store.loadPack(content.hash)).toBe(json);
    });

    it('frees the players if there is none', async () => {
      const { store, result } = await restartWith([{ ...content, hash: 'another' }]);
      expect([result.kind, await store.holder(KEY.guildId, 'member:ash')]).toEqual(['gone', undefined]);
    });
  });

  it('keeps a hunt whose pack the store did not answer for', async () => {
    const { hunts, store, start, clock, board } = await begin();
    await hunts.close();
    vi.spyOn(store, 'loadPack').mockImplementationOnce(down);
    const next = start();
    await next.adopt(KEY.guildId);
    await clock.advance(2000);
    expect(board(next).phase.status).toBe('investigation');
  });

  it('delivers what an earlier process still owed', async () => {
    const { hunts, archive, start, act, saved } = await begin();
    archive.save.mockImplementationOnce(down);
    await act(ask);
    await hunts.close();
    expect(saved).toEqual([]);
    await start().adopt(KEY.guildId);
    await expect.poll(() => saved.length).toBe(1);
  });
});

describe('a hunt that breaks', () => {
  it('still ends, with a result, if a line of its log is damaged', async () => {
    const { hunts, store, saved } = await begin();
    vi.spyOn(store, 'readLog').mockResolvedValue(['{"at":']);
    expect((await hunts.halt(KEY, 'stopped')).kind).toBe('done');
    await expect.poll(() => saved.map(({ kind }) => kind)).toEqual(['result']);
  });

  it.each([
    ['its report cannot be written', (pack) => pack.ghosts.map((ghost) => Object.assign(ghost, { name: null }))],
    ['it cannot even be ended', (pack) => pack.sites.splice(0)],
  ])('frees its channel and players when %s', async (_, corrupt) => {
    const pack = structuredClone(content.pack);
    const { hunts, store } = await begin({ pack });
    corrupt(pack);
    expect((await hunts.halt(KEY, 'stopped')).kind).not.toBe('unavailable');
    for (const claim of ['member:ash', 'channel:channel'])
      expect(await store.holder(KEY.guildId, claim)).toBeUndefined();
  });
});

it('asks a failing archive less and less often, and delivers in order once it is back', async () => {
  const { archive, clock, act, saved, store } = await begin();
  const tries: number[] = [];
  const startedAt = clock.now();
  const working = archive.save.getMockImplementation();
  archive.save.mockImplementation(() => {
    tries.push((clock.now() - startedAt) / 1000);
    return down();
  });
  await act(ask);
  await expect.poll(() => tries).toEqual([0]);
  await clock.advance(100_000);
  await act(ask);
  expect(tries).toEqual([0, 1, 3, 7, 15, 31, 61, 91]);
  archive.save.mockImplementation(working);
  await clock.advance(30_000);
  expect(saved.map(({ sequence }) => sequence)).toEqual([0, 1]);
  expect(await store.owed(KEY.guildId, 10)).toEqual([]);
});
