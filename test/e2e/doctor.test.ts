import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { openArchive } from '../../src/archive/open.js';
import { doctor, type Trials } from '../../src/cli/doctor.js';
import { loadSettings } from '../../src/cli/settings.js';
import { silentLog } from '../../src/system/log.js';
import { redisCluster, startRedis } from '../hunts/stores/cluster.js';
import { freePort } from '../hunts/stores/relay.js';
import { wordsWhispered } from '../support/acoustics.js';
import { deadair } from '../support/child.js';
import { listen } from '../support/ear.js';
import { shown } from '../support/stand-in.mjs';
import { queryPostgres, scratchDataDir, storePairs, withRedisKeys } from '../support/stores.js';
import { setTable, startWire } from '../support/wire.js';

const [embedded, shared] = storePairs;
const SLOW = { timeout: 180_000 };

async function examine(env: Record<string, string>, trials?: Trials) {
  const lines: string[] = [];
  const reading = loadSettings({ DATA_DIR: scratchDataDir(), PORT: '0', ...env, DEV_MODE: '' }, '');
  const code = await doctor(reading, trials, (line) => lines.push(line.replace(/ +/g, ' ')));
  return { code, text: lines.join('\n'), failures: lines.filter((line) => line.startsWith('FAIL')) };
}

const matching = (...patterns: RegExp[]) => patterns.map((pattern) => expect.stringMatching(pattern));

describe('deadair doctor', () => {
  it('posts, edits, deletes and whispers, and then says what to try by hand', SLOW, async () => {
    const table = await setTable({ pictures: true, limits: { shards: 3 } });
    const { standIn, guild, channel, attic } = table;
    table.ash.joinVoice(attic);
    const ear = listen(table.voice, guild.id);
    const DATA_DIR = join(scratchDataDir(), 'unborn');
    const args = ['doctor', '--channel', channel.id, '--voice-channel', attic.id];
    const { code, stdout, stderr } = await deadair(args, { env: { ...table.env, DATA_DIR } }).ended;
    expect({ code, stderr, stdout }).toEqual({ code: 0, stderr: '', stdout: expect.stringContaining('0 failures') });
    for (const said of ['kept the picture', 'dropped the picture', 'DAVE version 1.', 'try these by hand'])
      expect(stdout).toContain(said);

    const writes = standIn.requests.filter(({ method }) => method !== 'GET');
    expect(writes.map(({ name, files }) => `${name} ${files.length}`)).toEqual([
      'post 1',
      'edit 0',
      'edit 0',
      'delete 0',
    ]);
    expect(await wordsWhispered(ear.pcm())).toEqual(['here']);
    expect(ear.sound().every(({ dave }) => dave)).toBe(true);
    expect([channel.messages, guild.botInVoice, existsSync(DATA_DIR)]).toEqual([[], undefined, false]);
    expect(standIn.gateway.counts.identifies).toBe(1);
    table.expectCleanWire();
  });

  it('leaves a running bot its lock, its hunt and its voice, on that server and on others', SLOW, async () => {
    const wire = await startWire();
    const env = { ...wire.env, ...wire.stores.env };
    const elsewhere = wire.addServer();
    elsewhere.ash.joinVoice(elsewhere.attic);
    wire.ash.joinVoice(wire.attic);
    const [panel] = await wire.begin([wire.ash]);
    const ear = listen(wire.voice, wire.guild.id);
    await expect.poll(() => ear.sound().length).toBeGreaterThan(0);
    const { sessionId } = wire.guild.state.voiceStates.get(wire.standIn.botId);

    expect((await examine(env, { voiceChannel: wire.attic.id })).failures).toEqual(matching(/Call .* left alone/));
    const { code, text } = await examine(env, { voiceChannel: elsewhere.attic.id });
    expect([code, text]).toEqual([0, expect.stringMatching(/SQLite .* is up to date.*Sent a whisper.*0 warnings/s)]);

    expect(wire.guild.state.voiceStates.get(wire.standIn.botId)?.sessionId).toBe(sessionId);
    const heard = ear.sound().length;
    await expect.poll(() => ear.sound().length).toBeGreaterThan(heard);
    expect((await shown(wire.ash.press(panel, 'Journal'))).offers('Camera')).toBe(true);
    // Only another process can tell whether the lock still holds.
    expect((await deadair(['start'], { env }).ended).stderr).toContain('Another Dead Air process');
    wire.expectCleanWire();
  });

  it('names every fault in one run, each with its remedy and none with a secret', SLOW, async () => {
    const { env } = await setTable();
    const [at, file] = [`127.0.0.1:${await freePort()}`, join(scratchDataDir(), 'file')];
    writeFileSync(file, '');
    const { code, text, failures } = await examine(
      {
        ...env,
        DISCORD_TOKEN: 'hunter2.hunter2',
        COMPANIONS: 'model',
        DATA_DIR: join(file, 'data'),
        DATABASE_URL: `postgresql://ash:hunter2@${at}/db`,
        REDIS_URL: `redis://:hunter2@${at}`,
        CONTENT_DIR: join(file, 'packs'),
      },
      { channel: '#general' },
    );
    expect(failures).toEqual(
      matching(
        /Token Discord refused DISCORD_TOKEN\. Copy it again/,
        /Settings COMPANIONS=model needs/,
        /Folder DATA_DIR .* is a file\. .* set another DATA_DIR/,
        /Database .*ECONNREFUSED.* Check DATABASE_URL/,
        /Redis .*ECONNREFUSED.* Check REDIS_URL/,
        /Packs CONTENT_DIR/,
        /Channel --channel takes a number.* Copy Channel ID/,
      ),
    );
    expect([code, text]).toEqual([1, expect.not.stringMatching(/hunter2|by hand/)]);
  });

  it('names a damaged archive, a channel where it may not attach, and an empty voice channel', SLOW, async () => {
    const [{ env, channel, attic, guild }, stores] = [await setTable({ pictures: false }), await embedded.create()];
    writeFileSync(join(stores.dataDir, 'archive.db'), 'Not a database. '.repeat(100));
    const { failures, text } = await examine(
      { ...env, ...stores.env },
      { channel: channel.id, voiceChannel: attic.id },
    );
    expect(failures).toEqual(matching(/Database .* restore a backup/, /Channel .* Attach Files/, /Call Nobody is in/));
    expect(text).toContain('WARN Token No slash commands are registered yet');
    expect(guild.botInVoice).toBeUndefined();
  });

  it('clears up its message when Discord refuses an edit', SLOW, async () => {
    const { env, channel, other, standIn } = await setTable({ pictures: true });
    standIn.faults.fail('edit', 50035);
    const { failures } = await examine(env, { channel: channel.id, voiceChannel: other.id });
    expect(failures).toEqual(matching(/refused an edit that keeps a picture .* report it/, /not an ordinary voice/));
    expect(channel.messages).toEqual([]);
  });

  it.skipIf(redisCluster.missing)('warns of a Redis that would lose hunts (needs redis-server)', SLOW, async () => {
    const { url } = await startRedis({ appendonly: 'no', 'maxmemory-policy': 'allkeys-lru' });
    const { text, failures } = await examine({ REDIS_URL: url });
    expect(text).toMatch(/WARN Redis .*`appendonly yes`.*\nWARN Redis .*`maxmemory-policy noeviction`/);
    expect(failures).toEqual(matching(/Token DISCORD_TOKEN is not set/));
  });
});

describe.skipIf(shared.missing)(shared.name, () => {
  it('are examined and left as they were, and a newer database is named', SLOW, async () => {
    const [table, stores] = [await setTable(), await shared.create()];
    const env = { ...table.env, ...stores.env };
    const { code, text } = await examine(env);
    expect([code, text]).toEqual([0, expect.stringMatching(/PostgreSQL .* lacks \d+ migration.*can keep a hunt/s)]);
    expect(await queryPostgres(env.DATABASE_URL, "SELECT * FROM pg_tables WHERE schemaname = 'public'")).toEqual([]);
    expect(await withRedisKeys(env.REDIS_URL, (keys) => keys)).toEqual([]);

    await (await openArchive({ ...stores, log: silentLog })).close();
    await queryPostgres(env.DATABASE_URL, "UPDATE _prisma_migrations SET checksum = 'newer'");
    expect((await examine(env)).failures).toEqual(matching(/Database .* does not know/));
  });
});
