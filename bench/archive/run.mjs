// Times the stats and the leaderboard on PostgreSQL at two sizes of one server, and watches the export's memory.
import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import pg from 'pg';
import { PAGE_APART, partsOf } from '../../dist/src/archive/export.js';
import { openArchive } from '../../dist/src/archive/open.js';
import { postgresReaders } from '../../dist/src/archive/postgres.js';
import { silentLog } from '../../dist/src/system/log.js';
import { GUILD, seed, YEAR } from './seed.mjs';

const SIZES = [10_000, 100_000];
const ROUNDS = 7;
const PART_BYTES = 1024 * 1024;
const MOST_MEMORY_GROWTH = 1.5;

const server = process.env.TEST_DATABASE_URL;
if (!server) {
  console.error('Set TEST_DATABASE_URL to a PostgreSQL server on which this may create and drop databases.');
  process.exit(1);
}

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');
const cleanUps = [];
const databaseUrls = [];

async function execute(url, sql) {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

async function seededArchive(hunts) {
  const name = `deadair_bench_${randomBytes(6).toString('hex')}`;
  const databaseUrl = Object.assign(new URL(server), { pathname: name }).href;
  const dataDir = mkdtempSync(join(tmpdir(), 'deadair-bench-'));
  cleanUps.unshift(() => rmSync(dataDir, { recursive: true }));
  await execute(server, `CREATE DATABASE ${name}`);
  cleanUps.unshift(() => execute(server, `DROP DATABASE ${name} WITH (FORCE)`));
  const archive = await openArchive({ databaseUrl, dataDir, log: silentLog });
  cleanUps.unshift(() => archive.close());
  await seed({ databaseUrl }, hunts);
  databaseUrls.push(databaseUrl);
  const counted = (await archive.serverStats(GUILD, YEAR)).hunts;
  if (counted !== hunts) throw new Error(`The stats counted ${counted} of ${hunts} hunts.`);
  return archive;
}

/** The sizes take turns, and a turn covers as many hunts at either size, so that a busy machine slows both alike. */
async function medianTimes(archives, query) {
  const times = archives.map(() => []);
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [index, archive] of archives.entries()) {
      const repeats = SIZES.at(-1) / SIZES[index];
      const start = performance.now();
      for (let repeat = 0; repeat < repeats; repeat++) await query(archive);
      if (round > 0) times[index].push((performance.now() - start) / repeats);
    }
  }
  return times.map((each) => each.sort((a, b) => a - b)[ROUNDS >> 1]);
}

/** It does the exporting process's work here, where the heap can be read. */
async function exportFigures(databaseUrl) {
  const { readLong, close } = postgresReaders(databaseUrl, silentLog);
  cleanUps.unshift(close);
  const order = { guildId: GUILD, format: 'csv', maxBytes: PART_BYTES };
  let [written, held] = [0, 0];
  for await (const { data } of partsOf({ readLong, pageSize: PAGE_APART }, order)) {
    collectGarbage();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    held = Math.max(held, heapUsed + arrayBuffers);
    written += data.length;
  }
  return { written: written / 2 ** 20, held: held / 2 ** 20 };
}

function report(label, [small, large], limit = Infinity) {
  const ratio = large / small;
  const verdict = limit === Infinity ? '' : `${ratio <= limit ? 'within' : 'OVER'} ${limit}`;
  console.log(label.padEnd(28), ...[small, large, ratio].map((value) => value.toFixed(1).padStart(9)), verdict);
  if (ratio > limit) process.exitCode = 1;
}

try {
  const archives = [];
  for (const hunts of SIZES) archives.push(await seededArchive(hunts));
  console.log('Hunts'.padEnd(28), ...[...SIZES, 'ratio'].map((title) => String(title).padStart(9)));
  const queries = {
    'Stats, all time (ms)': (archive) => archive.serverStats(GUILD, { to: YEAR.to }),
    'Stats, 30 days (ms)': (archive) => archive.serverStats(GUILD, { from: '2026-12-02', to: YEAR.to }),
    'Leaderboard, page 50 (ms)': (archive) => archive.leaderboard(GUILD, { page: 50 }),
  };
  for (const [label, query] of Object.entries(queries)) {
    report(label, await medianTimes(archives, query), SIZES[1] / SIZES[0]);
  }
  const exports = [];
  for (const databaseUrl of databaseUrls) exports.push(await exportFigures(databaseUrl));
  report(
    'CSV written (MiB)',
    exports.map(({ written }) => written),
  );
  report(
    'Most memory held (MiB)',
    exports.map(({ held }) => held),
    MOST_MEMORY_GROWTH,
  );
} finally {
  for (const cleanUp of cleanUps) await cleanUp();
}
