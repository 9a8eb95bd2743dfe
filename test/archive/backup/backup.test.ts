import { createHash } from 'node:crypto';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { backUp, checkBackup, moveToPostgres, restore } from '../../../src/archive/backup/backup.js';
import { connectPostgres } from '../../../src/archive/backup/postgres.js';
import { tablesAfter } from '../../../src/archive/backup/schema.js';
import { connectSqlite } from '../../../src/archive/backup/sqlite.js';
import { contentsOf, tallied } from '../../../src/archive/backup/transfer.js';
import { Prisma } from '../../../src/archive/generated/postgresql/client.js';
import { openArchive, openDatabase } from '../../../src/archive/open.js';
import { silentLog as log } from '../../../src/system/log.js';
import { OperatorError } from '../../../src/system/operator-error.js';
import { packagePath } from '../../../src/system/package-path.js';
import { playHistory, readings } from '../../formats/history.js';
import { factsOf, SETS, savedServer, unpack } from '../../formats/sets.js';
import { filed, reportFiles, upload } from '../../servers/office.js';
import { deadair } from '../../support/child.js';
import { checkEachPackOnce } from '../../support/known-checks.js';
import { postgres, type Stores, scratchDatabaseUrl, scratchDataDir, storePairs } from '../../support/stores.js';
import { startWire } from '../../support/wire.js';

checkEachPackOnce();

const SAVED = join(SETS, '001/embedded/archive.backup');
const MODELS = Object.values(Prisma.ModelName);
const [embedded, external] = storePairs;
const newFile = () => join(scratchDataDir(), 'night.backup');

/** Every row, read by Prisma, which shares no code with the backup. */
async function everyRow(stores: Pick<Stores, 'dataDir' | 'databaseUrl'>) {
  const { client, close } = await openDatabase({ ...stores, log });
  const rowsOf = async (model: string) => {
    const rows = await client[model[0].toLowerCase() + model.slice(1)].findMany();
    return [model, rows.map((row) => JSON.stringify(row)).sort()];
  };
  return Object.fromEntries(await Promise.all(MODELS.map(rowsOf)).finally(close));
}

async function expectRefusal(attempt: Promise<unknown>, line: RegExp) {
  const error = await attempt.catch((thrown) => thrown);
  expect(error).toBeInstanceOf(OperatorError);
  expect(error.message.split('\n')).toEqual([expect.stringMatching(line)]);
}

/** The saved backup with its lines changed. Resealed, it has a checksum that fits them. */
function edited(change: (text: string) => string, { reseal = false } = {}) {
  let text = change(gunzipSync(readFileSync(SAVED)).toString());
  if (reseal) {
    const body = text.slice(0, text.lastIndexOf('{"sha256"'));
    text = `${body}{"sha256":"${createHash('sha256').update(body).digest('hex')}"}\n`;
  }
  return gzipSync(text);
}

function written(bytes: Buffer | string) {
  const path = newFile();
  writeFileSync(path, bytes);
  return path;
}

it('covers every table and column of the schema', async () => {
  const migrations = (provider: string) => readdirSync(packagePath('prisma/migrations', provider)).sort();
  expect(migrations('sqlite')).toEqual(migrations('postgresql'));
  const tables = await tablesAfter(migrations('sqlite').findLast((name) => /^\d/.test(name)));
  expect(
    Object.fromEntries(tables.map(({ name, columns }) => [name, columns.map((each) => each.name).sort()])),
  ).toEqual(Object.fromEntries(MODELS.map((model) => [model, Object.keys(Prisma[`${model}ScalarFieldEnum`]).sort()])));
});

it("copies a running bot's archive from each database to each, row for row", { timeout: 240_000 }, async () => {
  vi.stubEnv('TZ', 'Pacific/Chatham');
  onTestFinished(() => void vi.unstubAllEnvs());
  const wire = await startWire();
  const subject = { guildId: wire.guild.id, memberId: wire.ash.id, huntIds: await playHistory(wire) };
  const text = `${readFileSync('docs/examples/pack.yaml')}# "quoted" \\ \u2028 👻 幽霊\r\n`;
  await upload(wire, { name: 'pack.yaml', data: Buffer.from(text) });
  await wire.services.archive.strikes.set(wire.guild.id, 'member', '1', true);
  await wire.services.archive.settings.noteDailyPost(wire.guild.id, '2026-10-31');
  await wire.services.archive.keepBoards(wire.guild.id, wire.clock.now());
  const [rows, said] = [await everyRow(wire.stores), await readings(wire.services.archive, subject)];

  let source = wire.stores;
  for (const pair of [embedded, external, external, embedded].filter(({ missing }) => !missing)) {
    const [stores, file] = [await pair.create(), newFile()];
    const tally = await backUp(source, file, new Date());
    // Files wait only while the folder cannot be written, and a recount only until start-up.
    expect([...Object.keys(tally), 'WaitingFile', 'Recount'].sort(), 'playHistory must fill every table').toEqual(
      MODELS.toSorted(),
    );
    expect(statSync(file).mode & 0o077).toBe(0);
    expect((await restore(stores, file)).tally).toEqual(tally);
    expect(await everyRow(stores)).toEqual(rows);
    expect(reportFiles({ ...wire, stores })).toEqual(reportFiles(wire));
    const archive = await openArchive({ ...stores, log });
    onTestFinished(() => archive.close());
    expect(await readings(archive, subject)).toEqual(said);
    source = stores;
  }
});

for (const pair of storePairs)
  describe.skipIf(pair.missing)(pair.name, () => {
    it('sees one moment, and holds up no writer', async () => {
      const stores = await pair.create();
      const { tally } = await restore(stores, SAVED);
      const { client, close } = await openDatabase({ ...stores, log });
      onTestFinished(close);
      const reader = stores.databaseUrl
        ? await connectPostgres(stores.databaseUrl)
        : connectSqlite(join(stores.dataDir, 'archive.db'));
      onTestFinished(() => reader.close());
      await reader.beginSnapshot();
      const contents = tallied(await contentsOf(reader));
      for await (const _batch of contents.batches) await client.hunt.deleteMany();
      expect(await client.report.count()).toBe(0);
      // The migrations after the backup's own have marked its server to be tallied.
      expect(contents.tally).toEqual({ ...tally, Recount: 1 });
    });

    it('carries a table of many batches', async () => {
      const [source, target, file] = [await pair.create(), await pair.create(), newFile()];
      const { client, close } = await openDatabase({ ...source, log });
      await client.tombstone.createMany({ data: Array.from({ length: 300 }, (_, n) => ({ digest: `${n}` })) });
      await client.tombstone.delete({ where: { digest: '99' } }).finally(close);
      expect(await backUp(source, file, new Date())).toEqual({ Tombstone: 299 });
      await restore(target, file);
      expect(await everyRow(target)).toEqual(await everyRow(source));
    });

    it('refuses a database that is open elsewhere, takes it once it is free and empty, and never again', async () => {
      const stores = await pair.create();
      // A bot on Redis holds the database, and no lock on DATA_DIR.
      const archive = await openArchive({ ...stores, log });
      await expectRefusal(restore(stores, SAVED), /is in use\. Stop every Dead Air process/);
      await archive.close();
      await vi.waitFor(() => restore(stores, SAVED), 15_000);
      const rows = await everyRow(stores);
      await vi.waitFor(() => expectRefusal(restore(stores, SAVED), /already holds data/), 15_000);
      expect(await everyRow(stores)).toEqual(rows);
    });

    it('leaves the database empty after a failure part of the way through, and can be run again', async () => {
      const stores = await pair.create();
      const twice = edited((text) => text.replace(/\{"table":"Tombstone".*\n(.*\n)/, '$&$1'), { reseal: true });
      await expectRefusal(restore(stores, written(twice)), /is as it was.*(UNIQUE|duplicate)/);
      rmSync(join(stores.dataDir, 'reports'), { recursive: true });
      writeFileSync(join(stores.dataDir, 'reports'), 'in the way');
      await vi.waitFor(() => expectRefusal(restore(stores, SAVED), /DATA_DIR .* cannot be used/), 15_000);
      rmSync(join(stores.dataDir, 'reports'));
      expect((await vi.waitFor(() => restore(stores, SAVED), 15_000)).tally.Hunt).toBeGreaterThan(1);
    });
  });

describe('restore', () => {
  const whole = () => readFileSync(SAVED);
  it.each([
    ['cut short', () => whole().subarray(0, -20), /damaged/],
    ['with one bit changed', () => whole().map((byte, at) => (at === 900 ? byte ^ 1 : byte)), /damaged/],
    ['with a row changed', () => edited((text) => text.replace('Lantern', 'Lanturn')), /checksum does not match/],
    ['with no checksum', () => edited((text) => text.replace(/\{"sha256".*\n/, '')), /ends before its checksum/],
    ['with another after it', () => Buffer.concat([whole(), whole()]), /goes on after its checksum/],
    ['with a strange table', () => edited((text) => text.replace('"Secret"', '"S"'), { reseal: true }), /the schema/],
    ['that is empty', () => '', /not a Dead Air backup/],
    ['of something else', () => gzipSync('CREATE TABLE "Hunt";\n'), /not a Dead Air backup/],
    ['in a later format', () => gzipSync('{"deadAirBackup":2}\n'), /newer Dead Air/],
    ['of a later schema', () => edited((text) => text.replace(/\d+_initial/, '9_later')), /newer Dead Air/],
  ])('refuses a file %s, and creates nothing', async (_, bytes, line) => {
    const dataDir = join(scratchDataDir(), 'data');
    await expectRefusal(restore({ dataDir }, written(bytes())), line);
    expect(existsSync(dataDir)).toBe(false);
  });

  it('refuses a file that is missing, or a folder', async () => {
    for (const path of [newFile(), scratchDataDir()]) await expectRefusal(checkBackup(path), /cannot be read/);
  });

  it('writes no report outside its folder', async () => {
    const { dataDir } = await embedded.create();
    const file = edited((text) => text.replace(/"\d{14}UTC_[^"]+"/, '"../astray.md"'), { reseal: true });
    await expectRefusal(restore({ dataDir }, written(file)), /file name is a path/);
    expect(readdirSync(dataDir)).not.toContain('astray.md');
  });
});

describe('backup', () => {
  it('overwrites no file, creates no archive, and leaves nothing behind when it fails', async () => {
    const [stores, folder] = [await embedded.create(), scratchDataDir()];
    await expectRefusal(backUp(stores, join(folder, 'a'), new Date()), /There is no archive/);
    expect(readdirSync(stores.dataDir)).toEqual([]);
    await restore(stores, SAVED);
    await expectRefusal(backUp(stores, join(stores.dataDir, 'archive.db'), new Date()), /already there/);
    await expectRefusal(backUp(stores, join(folder, 'missing/a'), new Date()), /cannot be written/);
    writeFileSync(join(stores.dataDir, 'archive.db'), 'not a database'.repeat(100));
    await expectRefusal(backUp(stores, join(folder, 'a'), new Date()), /not a database/);
    expect(readdirSync(folder)).toEqual([]);
  });
});

describe.skipIf(postgres.missing)(`the move to ${postgres.name}`, () => {
  it('waits for the bot to stop, copies every row, and keeps live hunts and their outbox', {
    timeout: 180_000,
  }, async () => {
    const stores = await embedded.create();
    const state = await unpack('001', stores);
    const moved = { ...stores, databaseUrl: await scratchDatabaseUrl() };
    await expectRefusal(moveToPostgres(stores), /DATABASE_URL is not set/);
    let rows;
    await (await startWire({ stores })).restart(async () => {
      rows = await everyRow(stores);
      await moveToPostgres(moved);
      expect([await everyRow(moved), await everyRow(stores)]).toEqual([rows, rows]);
    });
    await expectRefusal(moveToPostgres(moved), /Another Dead Air process/);

    const dataDir = scratchDataDir();
    cpSync(join(stores.dataDir, 'live'), join(dataDir, 'live'), { recursive: true });
    const wire = savedServer(await startWire({ stores, env: { DATA_DIR: dataDir, DATABASE_URL: moved.databaseUrl } }));
    const { stalk, ended } = state.hunts;
    const stalked = await wire.services.hunts.find({ guildId: wire.guild.id, huntId: stalk.facts.huntId });
    expect(factsOf(stalked)).toMatchObject(stalk.facts);
    await filed(wire);
    expect(rows.Hunt.join()).not.toContain(ended.facts.huntId);
    expect((await everyRow(moved)).Hunt.join()).toContain(ended.facts.huntId);
  });
});

it('runs from the command line, beside a bot for backup and never for restore', { timeout: 120_000 }, async () => {
  const [stores, cwd] = [await embedded.create(), scratchDataDir()];
  const run = (...args: string[]) => deadair(args, { env: stores.env, cwd }).ended;
  expect(await run('restore', SAVED)).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^Restored \d finished/),
  });
  await startWire({ stores });
  const [, file] = /^Saved \d finished hunts \(\d+ rows\) to (.+UTC\.backup)\n$/.exec((await run('backup')).stdout);
  expect((await run('restore', '--check', file)).stdout).toContain('The backup is whole');
  expect(await run('restore', file)).toMatchObject({ code: 1, stderr: expect.stringMatching(/^Another Dead.*\n$/) });
});
