// Each fault is put to the doctor and to a start, which must agree on the cure.
import { chmodSync, chownSync, cpSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import Database from 'libsql';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { openArchive } from '../../src/archive/open.js';
import { type Check, runCheck } from '../../src/doctor/findings.js';
import { checkLiveFiles, checkUser, checkWriting } from '../../src/doctor/folders.js';
import { checkPort } from '../../src/doctor/port.js';
import { checkPostgres, checkRedis, checkSqlite } from '../../src/doctor/stores.js';
import { openLiveStore } from '../../src/hunts/stores/open.js';
import { serveStatus } from '../../src/metrics/status-server.js';
import { silentLog as log } from '../../src/system/log.js';
import { redisCluster, startRedis } from '../hunts/stores/cluster.js';
import { freePort } from '../hunts/stores/relay.js';
import { cleanUps, postgres, queryPostgres, scratchDatabaseUrl, scratchDataDir } from '../support/stores.js';

vi.mock('node:fs/promises', { spy: true });

async function troubles(...checks: Check[]) {
  const lines = [];
  for (const check of checks) await runCheck(check, ({ verdict, text }) => lines.push(`${verdict} ${text}`));
  // The machine's own disk may be nearly full.
  return lines.filter((line) => !/^ok |MB free/.test(line)).join('\n');
}

async function open(settings) {
  await (await openLiveStore({ ...settings, log })).close();
  await (await openArchive({ ...settings, log })).close();
}

describe('DATA_DIR', () => {
  const { later, run } = cleanUps();
  const used = scratchDataDir(later);
  beforeAll(() => open({ dataDir: used }));
  afterAll(run);

  function copy() {
    const dataDir = join(scratchDataDir(), 'data');
    cpSync(used, dataDir, { recursive: true });
    return dataDir;
  }
  const examine = (DATA_DIR) =>
    troubles(
      (say) => checkWriting({ DATA_DIR }, say),
      async (say) => checkLiveFiles(DATA_DIR, say),
      (say) => checkSqlite(DATA_DIR, say),
    );
  const replace = (name, make) => (dataDir) => {
    rmSync(join(dataDir, name), { recursive: true, force: true });
    make(join(dataDir, name));
  };
  const fileAt = (name, text = '') => replace(name, (path) => writeFileSync(path, text));
  const dropTable = (dataDir) => new Database(join(dataDir, 'archive.db')).exec('DROP TABLE "Tombstone"');

  it('is passed when it is sound, and left as it was', async () => {
    const dataDir = copy();
    const list = () => readdirSync(dataDir, { recursive: true }).filter((name) => !/-(wal|shm)$/.test(name));
    const before = list();
    expect([await examine(dataDir), list()]).toEqual(['', before]);
  });

  it.each([
    ['a file', fileAt(''), /A file is where a folder should be/],
    ['a link to nothing', replace('', (path) => symlinkSync(`${path}-gone`, path)), /Name a folder/],
    ['with a file for live/', fileAt('live'), /A file is where a folder should be/],
    ['with text in its lock', fileAt('lock', 'Not a lock. '.repeat(100)), /should be an empty file\. Delete it/],
    ["with a newer version's hunt", fileAt('live/hunts/a.json', '{"format":99,"sha256":"","content":1}'), /Upgrade/],
    ['with a table dropped', dropTable, /lost its table "Tombstone"\. Restore/],
  ])('is refused as %s', async (_, spoil, cure) => {
    const dataDir = copy();
    spoil(dataDir);
    expect(await examine(dataDir)).toMatch(new RegExp(`^fail .*${cure.source}`));
    await expect(open({ dataDir })).rejects.toThrow(cure);
  });

  it.each([
    ['reports', /no report gets its file/],
    ['live/hunts', /nobody can play/],
    ['live/packs', /nobody can play/],
  ])('fails if %s may not be written to', async (name, cost) => {
    const DATA_DIR = copy();
    for (const folder of ['..', '', 'live', 'live/hunts', 'live/packs', 'live/cooldowns', 'reports'])
      chmodSync(join(DATA_DIR, folder), folder === name ? 0o555 : 0o777);
    // No permission stops root.
    const root = process.geteuid() === 0;
    if (root) process.seteuid(65_534);
    const found = await troubles((say) => checkWriting({ DATA_DIR }, say)).finally(() => root && process.seteuid(0));
    expect(found).toMatch(new RegExp(`^fail .*${name} cannot be written.*${cost.source}.*chown[^\\n]*$`));
  });

  it("warns root that another user's permissions are untried", async () => {
    const dataDir = copy();
    if (process.geteuid() === 0) chownSync(dataDir, 65_534, 65_534);
    const spy = vi.spyOn(process, 'geteuid').mockReturnValue(0);
    onTestFinished(() => spy.mockRestore());
    expect(await troubles(async (say) => checkUser(dataDir, say))).toMatch(/^warn .* as the bot's user/);
  });

  it('fails on a full disk, and does not advise starting afresh', async () => {
    vi.mocked(writeFile).mockRejectedValueOnce(new Error('ENOSPC: no space left on device, write'));
    expect(await examine(copy())).toMatch(/^fail DATA_DIR .* is full: free some space\.$/);
  });
});

describe.skipIf(postgres.missing)(postgres.name, () => {
  async function expectCure(databaseUrl, cure) {
    expect(await troubles((say) => checkPostgres(databaseUrl, say))).toMatch(new RegExp(`^fail .*${cure.source}`));
    await expect(openArchive({ databaseUrl, dataDir: scratchDataDir(), log })).rejects.toThrow(cure);
  }
  const changed = (url, parts) => Object.assign(new URL(url), parts).href;

  it('names the cure for each refusal', async () => {
    const url = await scratchDatabaseUrl();
    const name = new URL(url).pathname.slice(1);
    await expectCure(changed(url, { pathname: `${name}_not` }), /Create that database/);
    await expectCure(changed(url, { username: `${name}_not` }), /Check the user and password/);
    await expectCure(changed(url, { search: 'options=-c%20default_transaction_read_only%3Don' }), /at the primary/);

    await queryPostgres(url, 'CREATE TABLE "Hunt" (a int)');
    await expectCure(url, /a database of its own/);
    await queryPostgres(url, 'DROP TABLE "Hunt"');
    await open({ databaseUrl: url, dataDir: scratchDataDir() });

    await queryPostgres(url, 'GRANT CREATE ON SCHEMA public TO pg_read_all_data');
    await expectCure(changed(url, { search: 'options=-c%20role%3Dpg_read_all_data' }), /may not change the table/);
    await queryPostgres(url, 'DROP TABLE "Tombstone"');
    await expectCure(url, /lost its table "Tombstone"/);
  });
});

describe.skipIf(redisCluster.missing)('Redis (needs redis-server)', () => {
  it('names the cure for each refusal', async () => {
    const { port, url, admin } = await startRedis({ appendonly: 'yes' });
    const examine = (redisUrl) => troubles((say) => checkRedis(redisUrl, say));
    for (const [redisUrl, cure] of [
      [`redis://ash:hunter2@127.0.0.1:${port}`, /Check the user and password/],
      [`redis://:100%@127.0.0.1:${port}`, /as %25/],
      [`${url}/99`, /Take the database number off/],
    ]) {
      expect(await examine(redisUrl)).toMatch(cure);
      await expect(openLiveStore({ redisUrl, dataDir: '', log })).rejects.toThrow(cure);
    }

    await admin.setrange('ballast', 50e6, 'x');
    const used = Number(/used_memory:(\d+)/.exec(await admin.info('memory'))[1]);
    await admin.config('SET', 'maxmemory', Math.round(used * 1.05));
    expect(await examine(url)).toMatch(/^warn .*over 90%/);
    await admin.config('SET', 'maxmemory', 1);
    expect(await examine(url)).toMatch(/^fail .*cannot keep a hunt \(OOM/);
  });
});

describe('the port', () => {
  const examine = (port, host = '127.0.0.1') => troubles((say) => checkPort(host, port, say));

  it('is passed when it is free, and not when another program has it', async () => {
    const port = await freePort();
    expect(await examine(port)).toBe('');
    const other = createServer((_, response) => response.end('Hello')).listen(port, '127.0.0.1');
    onTestFinished(() => void other.close());
    expect(await examine(port)).toMatch(/^warn Something that is not a working bot .* set another PORT/);
  });

  it.each([
    [{ status: 'ok', gateway: true, liveStore: true, archive: true }, /^$/],
    [{ status: 'degraded', gateway: true, liveStore: true, archive: false }, /^warn .* without its archive/],
    [{ status: 'down', gateway: true, liveStore: false, archive: true }, /^fail .* without its live store/],
    [{ status: 'starting' }, /^warn .* is starting/],
  ])("gives a running bot's own word of %j", async (health, finding) => {
    const server = await serveStatus({ host: '127.0.0.1', port: 0, log, health: async () => health });
    onTestFinished(server.close);
    expect(await examine(Number(new URL(server.url).port))).toMatch(finding);
  });
});
