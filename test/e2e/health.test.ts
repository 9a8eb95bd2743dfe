import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { describe, expect, it, onTestFinished } from 'vitest';
import { packagePath } from '../../src/system/package-path.js';
import { textFor } from '../../src/text/messages.js';
import { relayTo } from '../hunts/stores/relay.js';
import { statusOf } from '../metrics/readings.js';
import { deadair, serve } from '../support/child.js';
import { shown } from '../support/stand-in.mjs';
import { storePairs } from '../support/stores.js';
import { setTable } from '../support/wire.js';

const t = textFor();

const [embedded, shared] = storePairs;
const WELL = { code: 200, status: 'ok', gateway: true, liveStore: true, archive: true };

/** Every line but the invite link must be JSON. */
function logOf({ stdout }: { stdout: string }) {
  const lines = stdout.trimEnd().split('\n');
  return lines.filter((line) => !line.startsWith('Dead Air is listening')).map((line) => JSON.parse(line));
}

describe('deadair start', () => {
  it('reports its health and what it has done, from start to stop', { timeout: 180_000 }, async () => {
    const table = await setTable({ pictures: true });
    const { standIn, admin, ash, kit, channel, other } = table;
    const limits = { HUNTS_PER_SERVER: '1', PRESSES_PER_MINUTE: '12', SHARD_COUNT: '', SHARD_IDS: '' };
    const loggingIn = standIn.faults.hold('getGateway');
    const bot = deadair(['start'], { env: { ...table.env, ...(await embedded.create()).env, ...limits } });
    const { url, health, metrics } = await statusOf(bot);
    expect(await health()).toEqual({ code: 503, status: 'starting' });
    loggingIn.release();
    await bot.prints(/is listening/);
    expect(await health()).toEqual(WELL);
    expect((await fetch(`${url}/`)).status).toBe(404);
    expect((await fetch(`${url}/metrics`, { method: 'POST' })).status).toBe(405);

    admin.joinVoice(table.attic);
    const panel = await shown(admin.run(channel, '/dev start'));
    const begin = panel.button('Begin');
    await shown(admin.press(panel, begin.label));
    await shown(admin.forge.pick(panel, begin.customId.replace('begin', 'use'), 'emf'));
    await shown(ash.run(other, '/hunt start'));
    await expect.poll(() => panel.attachments).toHaveLength(1);
    await expect.poll(metrics).toMatchObject({
      'deadair_presses_total{kind="command"}': 2,
      'deadair_presses_total{kind="control"}': 2,
      deadair_answer_seconds_count: 4,
      'deadair_refusals_total{reason="not-possible"}': 1,
      'deadair_refusals_total{reason="hunt-limit"}': 1,
      'deadair_voice_hunts{status="speaking"}': 1,
      'deadair_shard_up{shard="0"}': 1,
      deadair_live_hunts: 1,
      deadair_servers: 1,
      nodejs_eventloop_lag_p99_seconds: expect.any(Number),
    });
    const uploads = () => standIn.requests.flatMap(({ files }) => files).length;
    await expect.poll(async () => (await metrics())['deadair_pictures_total{outcome="delivered"}'] - uploads()).toBe(0);

    // Slow answers shed pictures.
    standIn.faults.delay('callback', 1000, 30);
    const guides = await Promise.all(Array.from({ length: 30 }, () => shown(kit.run(other, '/guide'))));
    const tooFast = guides.filter(({ text }) => text === t('trouble-too-fast')).length;
    expect(tooFast).toBeGreaterThan(10);
    await expect.poll(async () => (await metrics()).deadair_strain).toBeGreaterThan(0);
    await shown(admin.forge.press(panel, begin.customId.replace('begin', 'open:box')));
    expect([panel.offers('Back'), panel.attachments]).toEqual([true, []]);
    await shown(admin.run(channel, '/hunt stop'));
    const after = await metrics();
    expect(after['deadair_pictures_total{outcome="dropped"}']).toBeGreaterThan(0);
    expect(after).toMatchObject({
      'deadair_refusals_total{reason="press-limit"}': tooFast,
      'deadair_hunts_ended_total{ending="stopped"}': 1,
      deadair_live_hunts: 0,
    });
    const text = await (await fetch(`${url}/metrics`)).text();
    const reference = readFileSync(packagePath('docs/operations.md'), 'utf8');
    const names = [...text.matchAll(/^# TYPE deadair_(\w+)/gm)].map(([, name]) => name);
    expect(names.filter((name) => !reference.includes(`\`${name}\``))).toEqual([]);
    for (const id of [table.guild.id, admin.id]) expect(text).not.toContain(id);

    const comeBack = standIn.gateway.goDown();
    await expect.poll(health).toEqual({ ...WELL, code: 503, status: 'down', gateway: false });
    comeBack();
    await expect.poll(health).toEqual(WELL);

    const held = standIn.faults.hold('callback');
    const answer = ash.run(other, '/guide');
    await held.arrived();
    bot.signal('SIGTERM');
    await expect.poll(health).toEqual({ code: 503, status: 'stopping' });
    held.release();
    await shown(answer);
    expect(await bot.ended).toMatchObject({ code: 0, stderr: '' });
    expect(logOf(bot.output).map(({ msg }) => msg)).toContain('A shard has resumed');
    table.expectCleanWire();
  });

  it('plays on when its port is taken', async () => {
    const squatter = createServer().listen(0, '127.0.0.1');
    onTestFinished(() => void squatter.close());
    await once(squatter, 'listening');
    const { port } = squatter.address() as AddressInfo;
    const { env, ash, channel } = await setTable();
    const bot = await serve({ ...env, ...(await embedded.create()).env, PORT: String(port) });
    expect((await shown(ash.run(channel, '/hunt start'))).offers('Begin')).toBe(true);
    expect(logOf(bot.output)).toContainEqual(
      expect.objectContaining({ level: 40, port, msg: expect.stringContaining('set another PORT') }),
    );
  });
});

describe.skipIf(shared.missing)(shared.name, () => {
  it('are each shown when they go away, and no secret reaches the log', { timeout: 180_000 }, async () => {
    const [table, stores] = [await setTable(), await shared.create()];
    const { standIn, admin, channel } = table;
    const [redis, postgres] = [await relayTo(stores.env.REDIS_URL, 6379), await relayTo(stores.env.DATABASE_URL, 5432)];
    const database = new URL(postgres.url);
    // A server that trusts its clients takes any password.
    database.password ||= 'hunter2-hunter2';
    const urls = { REDIS_URL: redis.url, DATABASE_URL: database.href };
    const bot = await serve({ ...table.env, ...stores.env, ...urls, LOG_LEVEL: 'trace' });
    const { health, metrics } = await statusOf(bot);
    const panel = await shown(admin.press(await shown(admin.run(channel, '/dev start')), 'Begin'));

    redis.become('silent');
    const { deadair_deferrals_total: deferrals } = await metrics();
    expect(await admin.press(panel, 'More…')).toMatchObject({ status: 'deferred' });
    expect(await health()).toEqual({ ...WELL, code: 503, status: 'down', liveStore: false });
    await expect.poll(metrics).toMatchObject({
      deadair_deferrals_total: deferrals + 1,
      'deadair_refusals_total{reason="unavailable"}': 1,
    });
    expect((await metrics()).deadair_commit_failures_total).toBeGreaterThan(0);
    redis.become('cut');
    redis.become('open');
    await expect.poll(health).toEqual(WELL);

    standIn.faults.fail('callback', 10062);
    await admin.press(panel, 'More…').catch(() => undefined);
    await expect.poll(metrics).toMatchObject({ deadair_missed_answers_total: 1 });

    postgres.become('cut');
    await shown(admin.run(channel, '/hunt stop'));
    expect(await health()).toEqual({ ...WELL, status: 'degraded', archive: false });
    expect((await metrics()).deadair_outbox_records).toBeGreaterThan(0);
    postgres.become('open');
    await expect.poll(metrics).toMatchObject({ deadair_outbox_records: 0 });

    bot.signal('SIGTERM');
    const output = await bot.ended;
    const failures = logOf(output).flatMap(({ err, msg }) => (err ? msg : []));
    expect(failures).toEqual(
      expect.arrayContaining(['An interaction could not be answered', 'Records are waiting for the archive']),
    );
    const tokens = standIn.requests.flatMap(({ params }) => params.interaction_token ?? []);
    for (const secret of [standIn.token, 'hunter2', ...tokens])
      expect(output.stdout + output.stderr).not.toContain(secret);
  });
});
