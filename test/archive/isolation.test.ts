import pg from 'pg';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { PAGE_IN_PLACE } from '../../src/archive/export.js';
import { openArchive } from '../../src/archive/open.js';
import { embeddedPath, SqliteThread } from '../../src/archive/sqlite-thread.js';
import { silentLog as log } from '../../src/system/log.js';
import { postgres, scratchDatabaseUrl, scratchDataDir } from '../support/stores.js';
import { gather, OPENED_AT, result } from './archives.js';

const PERIOD = { to: '2026-12-31' };
const CSV = { format: 'csv', maxBytes: 1e6 };

async function open(databaseUrl?: string, dataDir = scratchDataDir()) {
  const archive = await openArchive({ databaseUrl, dataDir, log });
  onTestFinished(() => archive.close());
  return archive;
}

/** Every read whose cost grows with a server's history. */
function longReads(archive, guild: string) {
  return [
    archive.serverStats(guild, PERIOD),
    archive.leaderboard(guild),
    archive.memberStats(guild, 'm1'),
    archive.searchHunts(guild, 'harrow'),
    gather(archive.exportServer(guild, CSV)),
    gather(archive.exportMember(guild, 'm1', 1e6)),
  ];
}

async function expectPlayToGoOn(archive) {
  await archive.comforts.write('quiet', 'm1', '{"motion":false}', OPENED_AT);
  expect(await archive.comforts.read('quiet', 'm1')).toBe('{"motion":false}');
  await archive.ping();
}

/** `around` stands before each statement that is sent to any SQLite thread. */
function intercept(around) {
  const { execute } = SqliteThread.prototype;
  const spy = vi.spyOn(SqliteThread.prototype, 'execute').mockImplementation(async function (statement) {
    await around(statement, this);
    return execute.call(this, statement);
  });
  onTestFinished(() => spy.mockRestore());
}

describe('SQLite', () => {
  it("serves play, and another server's figures, on other threads than a server's slow reads", async () => {
    const archive = await open();
    let release: () => void;
    const released = new Promise((resolve) => (release = resolve));
    const [held, free] = [new Set(), new Set()];
    intercept(({ sql, args }, thread) => {
      const slow = args?.includes('busy') && /Hunt|Player/.test(sql);
      if (!slow && sql) free.add(thread);
      return slow && held.add(thread) && released;
    });
    onTestFinished(() => release());
    const reads = Promise.all(longReads(archive, 'busy'));
    await expect.poll(() => held.size).toBe(1);
    free.clear();
    await expectPlayToGoOn(archive);
    await archive.save([result('quiet', 'h1')]);
    expect((await archive.serverStats('quiet', PERIOD)).hunts).toBe(1);
    expect(free).not.toContain([...held][0]);
    release();
    await reads;
  }, 30_000);

  it('serves play while an erasure waits for a reader to leave the log', async () => {
    const dataDir = scratchDataDir();
    const archive = await open(undefined, dataDir);
    await archive.save([result('busy', 'h1')]);
    const reader = new SqliteThread(embeddedPath(dataDir));
    onTestFinished(() => reader.close());
    for (const sql of ['BEGIN', 'SELECT * FROM "Hunt"']) await reader.run(sql);
    let [tries, erased] = [0, false];
    intercept((statement) => /wal_checkpoint/.test(statement.sql ?? statement) && tries++);
    const erasing = archive.erase.member('busy', 'm1', OPENED_AT).then(() => (erased = true));
    await expect.poll(() => tries).toBeGreaterThan(0);
    await expectPlayToGoOn(archive);
    expect(erased).toBe(false);
    await reader.run('ROLLBACK');
    await erasing;
  });

  it('starts each page of an export where the last one ended, and reads only its own hunts', async () => {
    const dataDir = scratchDataDir();
    const archive = await open(undefined, dataDir);
    await archive.save(Array.from({ length: 110 }, (_, n) => result('g', `h${n}`, { endedAt: OPENED_AT + n })));
    const statements = [];
    intercept((statement) => statement.sql?.startsWith('SELECT') && statements.push(statement));
    await gather(archive.exportServer('g', CSV));
    const planner = new SqliteThread(embeddedPath(dataDir));
    onTestFinished(() => planner.close());
    expect(statements.length).toBeGreaterThan(10);
    for (const { sql, args } of statements) {
      const { rows } = await planner.execute({ sql: `EXPLAIN QUERY PLAN ${sql}`, args });
      expect(rows[0][3], sql).toMatch(/\(guildId=\? AND (huntId=|endedAt>|kind=\? AND id=)/);
      // Given two lower bounds, SQLite seeks to one and scans from there to the other.
      expect(sql.split('`endedAt` >=').length, sql).toBeLessThanOrEqual(2);
    }
    const starts = statements.flatMap(({ sql, args }) => {
      const [before, after] = sql.split('`endedAt` >=');
      return after ? new Date(args[before.split('?').length - 1]).getTime() - OPENED_AT : [];
    });
    const pageEnds = Array.from({ length: Math.floor(110 / PAGE_IN_PLACE) }, (_, n) => (n + 1) * PAGE_IN_PLACE - 1);
    expect(starts.filter((at) => at >= 0)).toEqual(expect.arrayContaining(pageEnds));
  });
});

describe.skipIf(postgres.missing)(postgres.name, () => {
  it('keeps connections for play, however many servers wait for their figures', async () => {
    const url = await scratchDatabaseUrl();
    const archive = await open(url);
    const locker = new pg.Client(url);
    await locker.connect();
    onTestFinished(() => locker.end());
    await locker.query('BEGIN; LOCK TABLE "Hunt", "Player"');
    const reads = Promise.all(Array.from({ length: 12 }, (_, n) => longReads(archive, `busy${n}`)).flat());
    reads.catch(() => undefined);
    const waiting = async () => (await locker.query('SELECT 1 FROM pg_locks WHERE NOT granted')).rowCount;
    await expect.poll(waiting).toBeGreaterThan(1);
    await expectPlayToGoOn(archive);
    await locker.query('ROLLBACK');
    await reads;
  });
});
