import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { openArchive, openDatabase } from '../../src/archive/open.js';
import { silentLog as log } from '../../src/system/log.js';
import { OperatorError } from '../../src/system/operator-error.js';
import { built, killWhileWriting } from '../hunts/stores/disk.js';
import { freePort, relayTo } from '../hunts/stores/relay.js';
import { postgres, scratchDatabaseUrl, scratchDataDir } from '../support/stores.js';
import { databases, evidence, result } from './archives.js';

async function open(databaseUrl?: string, dataDir = scratchDataDir()) {
  const archive = await openArchive({ databaseUrl, dataDir, log });
  onTestFinished(() => archive.close());
  return archive;
}

async function refusal(databaseUrl?: string, dataDir?: string) {
  const error = await open(databaseUrl, dataDir).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(OperatorError);
  expect(error.message).not.toMatch(/hunter2|\n/);
  return error.message;
}

it.each([
  'hunter2',
  'mysql://u:hunter2@127.0.0.1/db',
  'postgresql://u:hunter2#x@127.0.0.1/db',
  'postgresql://u:hunter2@127.0.0.1:1/db?schema=other',
])('refuses the DATABASE_URL %s in one line without the password', async (url) => {
  expect(await refusal(url)).toMatch(/^DATABASE_URL/);
});

it('says that PostgreSQL cannot be reached', async () => {
  expect(await refusal(`postgresql://u:hunter2@127.0.0.1:${await freePort()}/db`)).toMatch(
    /ECONNREFUSED.*DATABASE_URL/,
  );
});

it('names a SQLite file that is not a database, and leaves it alone', async () => {
  const dataDir = scratchDataDir();
  const [path, text] = [join(dataDir, 'archive.db'), 'Not a database. '.repeat(100)];
  writeFileSync(path, text);
  expect(await refusal(undefined, dataDir)).toContain(path);
  expect(readFileSync(path, 'utf8')).toBe(text);
  expect(await refusal(undefined, path)).toMatch(/^DATA_DIR/);
});

it('keeps every record that SQLite acknowledged before kill -9', async () => {
  const dataDir = scratchDataDir();
  const acknowledged = await killWhileWriting(`
    const { openArchive } = await import(${built('src/archive/open.js')});
    const archive = await openArchive({ dataDir: ${JSON.stringify(dataDir)}, log: { info() {} } });
    for (let sequence = 1; ; sequence++) {
      await archive.save([{ ...${JSON.stringify(evidence('g1', 'h1', 0))}, sequence }]);
      console.log(String(sequence));
    }`);
  const archive = await open(undefined, dataDir);
  expect((await archive.hunt('g1', 'h1'))?.evidence.length).toBeGreaterThanOrEqual(acknowledged);
});

it('leaves the event loop turning during a long SQLite query', async () => {
  const { client, close } = await openDatabase({ dataDir: scratchDataDir(), log });
  onTestFinished(close);
  await client.$queryRaw`SELECT 1`;
  let turns = 0;
  const ticking = setInterval(() => turns++, 1);
  await client.$queryRaw`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 3e6) SELECT MAX(i) FROM n`;
  clearInterval(ticking);
  // On the calling thread there would be none, however fast or slow the machine.
  expect(turns).toBeGreaterThan(1);
});

for (const { name, missing, scratchUrl } of databases) {
  describe.skipIf(missing)(name, () => {
    it('migrates once when several open it together, and gives them one daily secret', async () => {
      const [url, dataDir] = [await scratchUrl(), scratchDataDir()];
      const archives = await Promise.all([open(url, dataDir), open(url, dataDir), open(url, dataDir)]);
      const seeds = await Promise.all(archives.map((archive) => archive.daily.seed('2026-10-31')));
      expect(new Set(seeds).size).toBe(1);
      expect(await archives[0].daily.seed('2026-11-01')).not.toBe(seeds[0]);
      expect(await (await open()).daily.seed('2026-10-31')).not.toBe(seeds[0]);

      await Promise.all(archives.map((archive) => archive.save([evidence('g1', 'h1', 1), result('g1', 'h1')])));
      await Promise.all(archives.map((archive) => archive.close()));
      expect((await (await open(url, dataDir)).hunt('g1', 'h1'))?.evidence).toHaveLength(1);
    });

    it('refuses a database that another version has migrated', async () => {
      const [databaseUrl, dataDir] = [await scratchUrl(), scratchDataDir()];
      const { client, close } = await openDatabase({ databaseUrl, dataDir, log });
      await client.$executeRaw`INSERT INTO "_prisma_migrations" ("id", "checksum", "migration_name") VALUES ('1', '1', '9_later')`;
      await close();
      expect(await refusal(databaseUrl, dataDir)).toContain('9_later');
    });
  });
}

describe.skipIf(postgres.missing)(postgres.name, () => {
  it('names a database that does not exist', async () => {
    expect(await refusal(`${await scratchDatabaseUrl()}_typo`)).toMatch(/_typo" does not exist/);
  });

  it('rejects while it is away, and takes the same records once when it is back', async () => {
    const relay = await relayTo(await scratchDatabaseUrl(), 5432);
    const archive = await open(relay.url);
    const records = Array.from({ length: 300 }, (_, n) => evidence('g1', 'h1', n));
    const interrupted = archive.save([...records, ...records, ...records]).catch(() => 'rejected');
    while (!(await archive.hunt('g1', 'h1')));
    relay.become('cut');
    expect(await interrupted).toBe('rejected');
    await expect(archive.save(records)).rejects.toThrow();
    await expect(archive.ping()).rejects.toThrow();

    relay.become('open');
    await archive.save(records);
    expect((await archive.hunt('g1', 'h1'))?.evidence).toEqual(records);
  });
});
