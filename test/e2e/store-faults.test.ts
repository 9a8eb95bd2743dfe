import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { textFor } from '../../src/text/messages.js';
import { redisCluster, startRedis } from '../hunts/stores/cluster.js';
import { freePort } from '../hunts/stores/relay.js';
import { beginCrew, forceLock, type Hand } from '../support/crew.js';
import { shown } from '../support/stand-in.mjs';
import { startWire, type Wire } from '../support/wire.js';

const UNAVAILABLE = textFor()('trouble-unavailable');
const NUDGE = { kind: 'nudge-knob', knob: 'a', direction: 1 };

async function atTheBox(env = {}) {
  const wire = await startWire({ env });
  const [hand] = await beginCrew(wire, [wire.admin]);
  await forceLock(wire, hand);
  return { wire, hand };
}

/** Nobody presses while it waits. */
const healthBecomes = (wire: Wire, status: string) =>
  expect.poll(() => wire.pass(2000, 2000).then(wire.health), { interval: 100 }).toMatchObject({ status });

async function expectHealthFollows(wire: Wire, hand: Hand, fail: () => unknown, mend: () => unknown) {
  await healthBecomes(wire, 'ok');
  await fail();
  expect(await wire.health()).toMatchObject({ status: 'down', liveStore: false });
  const { asked } = hand.view.board.journal;
  expect((await hand.press('Force Response')).text).toBe(UNAVAILABLE);
  await mend();
  await healthBecomes(wire, 'ok');
  await hand.press('Force Response');
  expect(hand.view.board.journal.asked).toBe(asked + 1);
  await wire.pass(3000);
}

describe('/healthz', () => {
  it('is down for as long as DATA_DIR takes no writes', async () => {
    const { wire, hand } = await atTheBox();
    const [here, away] = ['live', 'away'].map((name) => join(wire.stores.dataDir, name));
    await expectHealthFollows(
      wire,
      hand,
      () => renameSync(here, away),
      () => renameSync(away, here),
    );
  });

  it("is down while a hunt's commits fail, though other writes succeed", async () => {
    const { wire, hand } = await atTheBox();
    const commit = vi.spyOn(wire.services.store, 'commit').mockRejectedValue(new Error('ENOSPC'));
    await hand.press('Force Response');
    expect(await wire.health()).toMatchObject({ status: 'down', liveStore: false });
    commit.mockRestore();
    await healthBecomes(wire, 'ok');
  });
});

describe.skipIf(redisCluster.missing)('a Redis of its own (needs redis-server)', () => {
  async function onRedis() {
    const redis = await startRedis({});
    return { redis, ...(await atTheBox({ REDIS_URL: redis.url })) };
  }

  it('shows in /healthz while it is full, a replica, or short of replicas, and a bot can start on a full one', async () => {
    const { redis, wire, hand } = await onRedis();
    const set = (name: string, value: number) => () => redis.admin.config('SET', name, value);
    const nowhere = await freePort();
    await expectHealthFollows(wire, hand, () => set('maxmemory', 1)().then(() => wire.restart()), set('maxmemory', 0));
    await expectHealthFollows(wire, hand, set('min-replicas-to-write', 1), set('min-replicas-to-write', 0));
    await expectHealthFollows(
      wire,
      hand,
      () => redis.admin.replicaof('127.0.0.1', nowhere),
      () => redis.admin.replicaof('NO', 'ONE'),
    );
  });

  it('counts a press once that was made while it was frozen, and again as told', async () => {
    const { redis, wire, hand } = await onRedis();
    const knob = () => hand.view.box.knobs.a;
    const start = knob();
    await hand.perform(NUDGE);
    const stride = knob() - start;
    redis.signal('SIGSTOP');
    await hand.perform(NUDGE);
    expect(wire.admin.sees(wire.channel).at(-1)?.text).toBe(UNAVAILABLE);
    redis.signal('SIGCONT');
    await healthBecomes(wire, 'ok');
    await hand.perform(NUDGE);
    expect(knob()).toBe(start + 2 * stride);
  });

  it.each([
    ['restarted empty', () => undefined, (redis) => redis.restart()],
    ['restarted from an old snapshot', (redis) => redis.admin.save(), (redis) => redis.restart()],
    ['flushed', () => undefined, (redis) => redis.admin.flushall()],
  ])('gets its hunts back, with no press, once it is %s', async (_, earlier, lose) => {
    const { redis, wire, hand } = await onRedis();
    const { guild, other } = wire;
    const [past] = await beginCrew(wire, [wire.kit], {}, other);
    await hand.press('Force Response');
    await earlier(redis);
    await wire.services.hunts.discard(past.key);
    await wire.pass(3000);
    // These records have reached nothing but Redis.
    vi.spyOn(wire.services.archive, 'save').mockRejectedValue(new Error('The archive is down'));
    await hand.press('Force Response');

    await lose(redis);
    await expect.poll(() => wire.logged.join()).toContain('the hunt was written back');
    await wire.restart();
    expect(wire.services.hunts.onServer(guild.id).map(({ key }) => key)).toEqual([hand.key]);
    expect((await wire.services.hunts.playedBy(guild.id, wire.admin.id))?.board.journal.asked).toBe(2);
    expect(await wire.services.hunts.readLog(hand.key)).toHaveLength(2);
    await expect
      .poll(async () => (await wire.services.archive.hunt(guild.id, hand.key.huntId)).evidence)
      .toHaveLength(2);
    expect(wire.logged.join()).not.toContain('copy of a pack was lost');
    expect((await shown(wire.kit.run(other, '/hunt start'))).offers('Begin')).toBe(true);
  });
});
