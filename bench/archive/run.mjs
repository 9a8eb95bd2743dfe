// Times what the staff screens and the leaderboards read, on both databases at two sizes of one server, and watches the
// export's memory. Usage: npm run bench:archive [-- --no-export] [--pictures DIR] [--hunts N]
import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { PAGE_APART, partsOf } from '../../dist/src/archive/export.js';
import { openArchive } from '../../dist/src/archive/open.js';
import { postgresReaders } from '../../dist/src/archive/postgres.js';
import { silentLog } from '../../dist/src/system/log.js';
import { saveCharts } from './charts.mjs';
import { NOW, screensOf } from './screens.mjs';
import { GUILD, HISTORY, memberOf, onPostgres, seed, vacuum } from './seed.mjs';

const { values: options } = parseArgs({
  options: {
    'no-export': { type: 'boolean' },
    pictures: { type: 'string' },
    hunts: { type: 'string', default: '100000' },
  },
});
const SIZES = [Number(options.hunts) / 10, Number(options.hunts)];
const WARM_UP = 3;
const ROUNDS = 31;
const MOST_SLOWING = 3;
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

async function scratchDatabase() {
  const name = `deadair_bench_${randomBytes(6).toString('hex')}`;
  await onPostgres(server, `CREATE DATABASE ${name}`);
  cleanUps.unshift(() => onPostgres(server, `DROP DATABASE ${name} WITH (FORCE)`));
  databaseUrls.push(Object.assign(new URL(server), { pathname: name }).href);
  return databaseUrls.at(-1);
}

async function seededArchive(hunts, databaseUrl) {
  const dataDir = mkdtempSync(join(tmpdir(), 'deadair-bench-'));
  cleanUps.unshift(() => rmSync(dataDir, { recursive: true }));
  const archive = await openArchive({ databaseUrl, dataDir, log: silentLog });
  cleanUps.unshift(() => archive.close());
  const countingMs = await seed({ databaseUrl, dataDir }, hunts);
  await archive.keepBoards(GUILD, NOW - 86_400_000);
  const start = performance.now();
  await archive.keepBoards(GUILD, NOW);
  const boardsMs = performance.now() - start;
  await vacuum({ databaseUrl });
  const counted = await archive.serverStats(GUILD, HISTORY);
  if (counted.hunts !== hunts || counted.players < 0.99 * (hunts / 5))
    throw new Error(`The stats counted ${counted.hunts} of ${hunts} hunts, and ${counted.players} members.`);
  return { archive, countingMs, boardsMs, members: counted.players, screens: await screensOf(archive, hunts) };
}

/** The sizes take turns, so that a busy machine slows both alike. */
async function medianTimes(calls) {
  const times = calls.map(() => []);
  for (let round = -WARM_UP; round < ROUNDS; round++) {
    for (const [index, call] of calls.entries()) {
      const start = performance.now();
      await call(round);
      if (round >= 0) times[index].push(performance.now() - start);
    }
  }
  return times.map((each) => each.sort((a, b) => a - b)[ROUNDS >> 1]);
}

function resultOf(round) {
  const players = [0, 1, 2].map((seat) => {
    return { memberId: memberOf(100 + 3 * round + seat), callSign: 'Lantern', role: 'Detective', survived: true };
  });
  return {
    ...{
      kind: 'result',
      guildId: GUILD,
      huntId: `new${round}`,
      sequence: 1,
      channelId: '1',
      openedAt: NOW,
      endedAt: NOW,
    },
    ...{
      durationMs: 600_000,
      site: 'Site 1',
      siteId: 'site-1',
      ghost: 'Ghost 1',
      ghostId: 'ghost-1',
      difficulty: 'novice',
    },
    ...{ mode: 'hunt', dev: false, ending: 'solved', won: true, score: 700, players },
    report: { title: `Site 1 ${round}`, author: 'Lantern', text: 'A report.' },
  };
}

async function compare(title, databaseUrl) {
  const servers = [];
  for (const hunts of SIZES) servers.push(await seededArchive(hunts, await databaseUrl()));
  const each = (field) => servers.map((one) => one[field]);
  console.log(`\n${title}: hunts`.padEnd(47), ...[...SIZES, 'ratio'].map((heading) => String(heading).padStart(9)));
  report('Members', each('members'));
  for (const label of Object.keys(servers[0].screens))
    report(`${label} (ms)`, await medianTimes(servers.map(({ screens }) => screens[label])), MOST_SLOWING);
  if (options.pictures && title === 'SQLite') await saveCharts(servers[1].archive, options.pictures);
  const saves = each('archive').map((archive) => (round) => archive.save([resultOf(round)]));
  report('Saving a result (ms)', await medianTimes(saves), MOST_SLOWING);
  report("A night's new boards (ms)", each('boardsMs'));
  report('Counting afresh, once (ms)', each('countingMs'));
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
  console.log(label.padEnd(46), ...[small, large, ratio].map((value) => value.toFixed(1).padStart(9)), verdict);
  if (ratio > limit) process.exitCode = 1;
}

async function compareExports() {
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
}

try {
  await compare('SQLite', () => undefined);
  await compare('PostgreSQL', scratchDatabase);
  if (!options['no-export']) await compareExports();
} finally {
  for (const cleanUp of cleanUps) await cleanUp();
}
