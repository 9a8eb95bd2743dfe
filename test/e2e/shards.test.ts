import { describe, expect, it, onTestFinished } from 'vitest';
import { openArchive } from '../../src/archive/open.js';
import { startBot } from '../../src/cli/bot.js';
import { readSettings } from '../../src/cli/settings.js';
import { parseControlId } from '../../src/discord/panel/control-id.js';
import { ManualClock } from '../../src/system/clock.js';
import { createLog, silentLog } from '../../src/system/log.js';
import { redisCluster, startCluster } from '../hunts/stores/cluster.js';
import { statusOf } from '../metrics/readings.js';
import { deadair, serve } from '../support/child.js';
import { wordOn } from '../support/crew.js';
import { shown } from '../support/stand-in.mjs';
import { scratchDataDir, storePairs } from '../support/stores.js';
import { setTable } from '../support/wire.js';

const [embedded, shared] = storePairs;
const SLOW = { timeout: 240_000 };

/** Consecutive servers fall on consecutive shards. Each process has a DATA_DIR of its own, as on its own machine. */
async function setUp(serverCount: number, { limits = {}, env = {} } = {}, clock?: ManualClock) {
  const table = await setTable({ limits: { identify: { limit: 16, windowMs: 1 }, ...limits } }, clock);
  const stores = await shared.create();
  const servers = [table, ...Array.from({ length: serverCount - 1 }, table.addServer)];
  const envFor = (SHARD_IDS: string, count: number) => {
    const own = { SHARD_IDS, SHARD_COUNT: String(count), DATA_DIR: scratchDataDir() };
    return { ...table.env, ...stores.env, ...env, ...own };
  };
  return { ...table, stores, servers, envFor };
}

/** A hunt in which one word has been heard. */
async function hearWord({ guild, admin, channel }) {
  await shown(admin.press(await shown(admin.run(channel, '/dev start')), 'Begin'));
  const box = await shown(admin.run(channel, '/dev lock'));
  const word = wordOn(await shown(admin.press(box, 'Force Response')));
  return { guild, admin, channel, box, word, huntId: parseControlId(box.controls[0].customId)?.huntId };
}

async function expectGoesOn({ admin, box, word }, knob: string) {
  await shown(admin.pick(box, 'Knob A', knob));
  expect(box.text).toContain(`A ${knob}`);
  expect(box.text).toContain('answered 1 of 1');
  expect(wordOn(box)).toBe(word);
}

async function stopAll(bots) {
  for (const bot of bots) bot.signal('SIGTERM');
  for (const bot of bots) expect(await bot.ended).toMatchObject({ code: 0, stderr: '' });
}

async function expectEachEndsOnce(hunts, bots, stores) {
  for (const { admin, channel } of hunts) await shown(admin.run(channel, '/hunt stop'));
  for (const { channel } of hunts) await expect.poll(() => channel.messages.length).toBe(2);
  await stopAll(bots);
  const archive = await openArchive({ ...stores, log: silentLog });
  onTestFinished(() => archive.close());
  for (const { guild, huntId, word, channel } of hunts) {
    const { evidence, result } = await archive.hunt(guild.id, huntId);
    expect(evidence.map(({ finding }) => finding?.toLowerCase())).toEqual([word]);
    expect([result?.ending, channel.messages.length]).toEqual(['stopped', 2]);
  }
}

it('refuses the embedded stores to a process that runs only some shards, before it touches Discord', async () => {
  const { env, standIn } = await setTable();
  const settings = { ...env, ...(await embedded.create()).env, SHARD_COUNT: '2', SHARD_IDS: '1' };
  const { code, stderr } = await deadair(['start'], { env: settings }).ended;
  expect(stderr).toMatch(/^SHARD_IDS .* Set REDIS_URL and DATABASE_URL, or unset SHARD_IDS\.\n$/);
  expect([code, standIn.requests]).toEqual([1, []]);
});

describe.skipIf(shared.missing)(shared.name, () => {
  it('let one of two processes be killed, while the other plays on', SLOW, async () => {
    const { servers, envFor, standIn, stores, watch, expectCleanWire } = await setUp(2);
    const registrations = watch('setCommands');
    const bots = await Promise.all([serve(envFor('0', 2)), serve(envFor('1', 2))]);
    expect(registrations).toHaveLength(1);
    const hunts = await Promise.all(servers.map(hearWord));
    const [spared, struck] = hunts.toSorted((one, other) => one.guild.shard(2) - other.guild.shard(2));
    for (const bot of bots)
      expect(await (await statusOf(bot)).metrics()).toMatchObject({ deadair_servers: 1, deadair_live_hunts: 1 });

    bots[1].signal('SIGKILL');
    await bots[1].ended;
    await expectGoesOn(spared, '0.20');
    expect(await (await statusOf(bots[0])).health()).toMatchObject({ status: 'ok' });
    bots[1] = await serve(envFor('1', 2));
    await expectGoesOn(struck, '0.80');
    expect([registrations.length, standIn.gateway.counts.identifies]).toEqual([1, 3]);
    await expectEachEndsOnce(hunts, bots, stores);
    expectCleanWire();
  });

  it('refuse a second process on a shard, and stop a frozen one that has been replaced', SLOW, async () => {
    const { servers, envFor, standIn } = await setUp(1);
    const first = await serve(envFor('0', 1));
    const hunt = await hearWord(servers[0]);
    const second = startBot(readSettings(envFor('1', 2), ''), silentLog);
    await expect(second).rejects.toThrow(/^Another Dead Air process \(\d+ on .*Stop it first, or .* SHARD_IDS\.$/);
    expect(standIn.gateway.counts.identifies).toBe(1);
    await expectGoesOn(hunt, '0.20');

    first.signal('SIGSTOP');
    standIn.gateway.invalidate();
    const heir = await startBot(readSettings(envFor('0', 1), ''), silentLog);
    onTestFinished(heir.stop);
    const { kit, other, guild } = servers[0];
    await shown(kit.run(other, '/hunt start'));
    first.signal('SIGCONT');
    expect(await first.ended).toMatchObject({ code: 1, stderr: expect.stringMatching(/took this one's servers.*\n$/) });
    expect(await heir.services.store.list(guild.id)).toHaveLength(2);
    await expectGoesOn(hunt, '0.60');
  });

  it.skipIf(redisCluster.missing)(`carry hunts to a new shard count, on ${redisCluster.name}`, SLOW, async () => {
    const { servers, envFor, stores, expectCleanWire } = await setUp(4, { env: { REDIS_URL: await startCluster() } });
    const before = await Promise.all([serve(envFor('0', 2)), serve(envFor('1', 2))]);
    const hunts = await Promise.all(servers.map(hearWord));
    await stopAll(before);

    const after = await Promise.all([serve(envFor('0-1', 4)), serve(envFor('2,3', 4))]);
    const moved = hunts.filter(({ guild }) => guild.shard(2) !== Math.floor(guild.shard(4) / 2));
    expect(moved).toHaveLength(2);
    // The cooldown was running, and its end reaches the old panel with no press.
    for (const { box } of hunts) await expect.poll(() => box.offers('Force Response')).toBe(true);
    for (const hunt of hunts) await expectGoesOn(hunt, '0.60');
    await expectEachEndsOnce(hunts, after, stores);
    expectCleanWire();
  });

  it('let two processes take turns to identify, and stay under the global limit together', SLOW, async () => {
    const limits = { global: { limit: 8, windowMs: 1000 }, identify: { limit: 1, windowMs: 5000 } };
    const [env, clock] = [{ REQUESTS_PER_SECOND: '8' }, new ManualClock()];
    const { servers, envFor, standIn, expectCleanWire } = await setUp(2, { limits, env }, clock);
    const places = servers.flatMap(({ guild }) =>
      Array.from({ length: 10 }, (_, index) => {
        const channel = guild.addTextChannel(`hunt-${index}`);
        channel.deny(guild.bot, 'AttachFiles');
        return { channel, host: guild.addMember(`host-${index}`) };
      }),
    );
    const logged: string[] = [];
    const log = createLog('info', { write: (line) => void logged.push(JSON.parse(line).msg) });
    const start = async (id: string) =>
      onTestFinished((await startBot(readSettings(envFor(id, 2), ''), log, clock)).stop);
    for (const id of ['0', '1']) await start(id);
    // An identify that came too soon would have been turned away.
    expect(logged.filter((message) => message.startsWith('A shard'))).toEqual(Array(2).fill('A shard is ready'));

    const lobbies = await Promise.all(places.map(({ host, channel }) => shown(host.run(channel, '/hunt start'))));
    expect(lobbies.filter((lobby) => lobby.offers('Begin'))).toHaveLength(20);
    expect(standIn.requests.filter(({ status }) => status === 429)).toEqual([]);
    expectCleanWire();
  });
});

it('starts no clock until the last shard of a process is ready, since no press is heard before', SLOW, async () => {
  const [table, stores] = [await setTable(), await embedded.create()];
  const { ash, channel } = table.guild.shard(2) === 0 ? table : table.addServer();
  const start = (env = {}) => startBot(readSettings({ ...table.env, ...stores.env, ...env }, ''), silentLog);
  const first = await start();
  await shown(ash.press(await shown(ash.run(channel, '/hunt start')), 'Begin')).finally(first.stop);

  const { standIn } = table;
  const identifiesAtEachEdit: number[] = [];
  standIn.onRequest(({ name }) => name === 'edit' && identifiesAtEachEdit.push(standIn.gateway.counts.identifies));
  onTestFinished((await start({ SHARD_COUNT: '2' })).stop);
  await expect.poll(() => identifiesAtEachEdit[0]).toBe(3);
});
