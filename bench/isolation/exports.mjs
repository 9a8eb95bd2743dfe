// An export's time at two sizes, and what play's reads notice of a large server's queries.
import { setTimeout as sleep } from 'node:timers/promises';
import { openArchive } from '../../dist/src/archive/open.js';
import { ARCHIVE_PATIENCE_MS } from '../../dist/src/servers/servers.js';
import { silentLog } from '../../dist/src/system/log.js';
import { GUILD, HISTORY, seed } from '../archive/seed.mjs';
import { atMost, printTable } from '../play/report.mjs';
import { scratchStores } from '../rig/stores.mjs';

const [SMALL, LARGE] = [10_000, 100_000];
const MOST_RATIO = 12;
/** Small, so that the two sizes can take turns often. */
const CSV = { format: 'csv', maxBytes: 64 * 1024 };
const DATABASES = { embedded: 'SQLite', redis: 'PostgreSQL' };

async function withSeeded(pair, hunts, use) {
  const stores = await scratchStores(pair);
  try {
    const archive = await openArchive({ ...stores, log: silentLog });
    return await seed(stores, hunts)
      .then(() => use(archive))
      .finally(() => archive.close());
  } finally {
    await stores.remove();
  }
}

/** An export that runs only while it is stepped, and counts its time and its hunts. */
function stepped(archive) {
  const parts = archive.exportServer(GUILD, CSV);
  const run = { ms: 0, hunts: 0, done: false };
  run.step = async () => {
    const startedAt = performance.now();
    const { value, done } = await parts.next();
    run.ms += performance.now() - startedAt;
    run.done = done;
    if (value?.name.startsWith('hunts')) run.hunts += value.data.toString().split('\r\n').length - 2;
  };
  return run;
}

/** The small export advances at a tenth of the large one's pace, so that both see the same load from start to end. */
async function exportTimes(smallArchive, largeArchive) {
  for (const warming = stepped(smallArchive); warming.hunts < SMALL / 5; ) await warming.step();
  const [small, large] = [stepped(smallArchive), stepped(largeArchive)];
  for (let steps = 0; !large.done; steps++) {
    if (steps % (LARGE / SMALL) === 0 && !small.done) await small.step();
    await large.step();
  }
  while (!small.done) await small.step();
  if (small.hunts !== SMALL || large.hunts !== LARGE)
    throw new Error(`Exported ${small.hunts} and ${large.hunts} hunts.`);
  return { '10,000 s': small.ms / 1000, '100,000 s': large.ms / 1000, ratio: large.ms / small.ms };
}

async function comfortDuringStats(archive) {
  let running = true;
  const startedAt = performance.now();
  const asked = Array.from({ length: 2 }, () => [archive.serverStats(GUILD, HISTORY), archive.leaderboard(GUILD)]);
  const queries = Promise.all(asked.flat()).finally(() => (running = false));
  let slowest = 0;
  while (running) {
    const askedAt = performance.now();
    await archive.comforts.read('another', 'member');
    slowest = Math.max(slowest, performance.now() - askedAt);
    await sleep(20);
  }
  await queries;
  return { 'stats s': (performance.now() - startedAt) / 1000, 'Comfort ms': slowest };
}

export async function exportsOn(pairs) {
  const rows = {};
  for (const pair of pairs) {
    rows[DATABASES[pair]] = await withSeeded(pair, SMALL, (small) =>
      withSeeded(pair, LARGE, async (large) => ({
        ...(await exportTimes(small, large)),
        ...(await comfortDuringStats(large)),
      })),
    );
  }
  printTable(rows);
  return Object.entries(rows).flatMap(([name, row]) => [
    atMost(`${name}: an export of 100,000 hunts over one of 10,000`, row.ratio, MOST_RATIO),
    atMost(`${name}: another server's slowest Comfort read, in ms`, row['Comfort ms'], ARCHIVE_PATIENCE_MS),
  ]);
}
