// A busy process with pictures on: does anyone wait, and do room screens come with their maps?
import { freePort } from '../rig/servers.mjs';
import { OURS, released } from './builds.mjs';
import { lateness, percentile } from './load.mjs';
import { CREW } from './mid-game.mjs';
import { memoryOf } from './process-tree.mjs';
import { atLeast, atMost, KB, MB, printTable, under } from './report.mjs';
import { profiled } from './stage.mjs';

const HUNTS = 200;
const SIZES = [2, 5, 10, 15, 25, 35, 50, 75, 100, 150, HUNTS, 250, 300, 400, 500, 600, 800, 1000];
/** Where the search for the release's limit begins. */
const RELEASE_HUNTS = 25;
const PRESS_EVERY_S = 5;
const WARM_UP_S = 5;
const DEADLINE_MS = 3000;
const LEAST_MAPS = 90;

/** A full panel leaves out its map to fit a phone, and only the bot can tell that from a map that was not ready. */
async function mapsMissed(port) {
  const metrics = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
  return Number(/^deadair_answers_without_picture_total\{picture="map"\} (\d+)/m.exec(metrics)?.[1]);
}

/** Counts the answers that show a map, and those with the line that the release gives in its place. */
function countMaps(standIn) {
  const counts = { shown: 0, replaced: 0 };
  standIn.onRequest(({ name, body, status }) => {
    const sent = name === 'callback' && status < 400 ? JSON.stringify(body) : '';
    if (sent.includes('attachment://map-')) counts.shown += 1;
    else if (sent.includes('-# Doors: ')) counts.replaced += 1;
  });
  return counts;
}

async function play(build, hunts, seconds, { pair, profile }) {
  const port = await freePort();
  return build.onStage({ hunts, pair, pictures: true, env: { PORT: String(port) } }, async (stage) => {
    const offer = (length) =>
      build.offerLoad(stage, { rate: (hunts * CREW) / PRESS_EVERY_S, seconds: length, pictures: true });
    await offer(WARM_UP_S);
    const missedBefore = await mapsMissed(port);
    const maps = countMaps(stage.standIn);
    const { presses, botCores, traffic } = await profiled(stage, profile, `crowd-${build.name}-${hunts}`, () =>
      offer(seconds),
    );
    const [rooms, boxes] = ['room', 'Spirit Box'].map((name) => presses.filter(({ screen }) => screen === name));
    const pictured = (screens) => screens.filter(({ picture }) => picture).length;
    const missed = build === OURS ? (await mapsMissed(port)) - missedBefore : maps.replaced;
    const times = presses.map(lateness);
    return {
      presses: presses.length,
      'maps %': (100 * maps.shown) / (maps.shown + missed),
      'of all rooms %': build === OURS ? (100 * pictured(rooms)) / rooms.length : Number.NaN,
      'boxes %': (100 * pictured(boxes)) / boxes.length,
      late: times.filter((ms) => ms >= DEADLINE_MS).length,
      'deferred %': (100 * presses.filter(({ status }) => status === 'deferred').length) / presses.length,
      'p50 ms': percentile(times, 0.5),
      'p99 ms': percentile(times, 0.99),
      cores: botCores,
      'KB a press': traffic.uploadedAPress / KB,
      'peak MB': memoryOf(stage.bot.pid, 'VmHWM') / MB,
    };
  });
}

const holds = (row) => row['maps %'] >= LEAST_MAPS && row.late === 0;

/** Steps up or down from the first size tried, which is `rows[0]`, and gives the most hunts that held. */
async function findLimit(build, rows, options) {
  const step = holds(rows[0].row) ? 1 : -1;
  for (let last = rows[0]; holds(last.row) === (step === 1); last = rows.at(-1)) {
    const hunts = SIZES[SIZES.indexOf(last.hunts) + step];
    if (!hunts) break;
    rows.push({ hunts, row: await play(build, hunts, options.limitSeconds, options) });
  }
  return Math.max(0, ...rows.filter(({ row }) => holds(row)).map(({ hunts }) => hunts));
}

export async function crowd(options) {
  const row = await play(OURS, HUNTS, options.crowdSeconds, options);
  const tried = new Map([[OURS, [{ hunts: HUNTS, row }]]]);
  const limits = [];
  if (options.limit) {
    const release = await released();
    const first = await play(release, RELEASE_HUNTS, options.limitSeconds, options);
    tried.set(release, [{ hunts: RELEASE_HUNTS, row: first }]);
    for (const [build, rows] of tried) limits.push(`${await findLimit(build, rows, options)} (${build.name})`);
  }
  const named = [...tried].flatMap(([{ name }, rows]) => rows.map((each) => [`${name}, ${each.hunts}`, each.row]));
  printTable(Object.fromEntries(named));
  if (options.limit) console.log(`The most hunts with ${LEAST_MAPS}% of maps and no late answer: ${limits.join(', ')}`);
  return [
    atLeast(`Percent of room screens that come with their map, at ${HUNTS} hunts`, row['maps %'], LEAST_MAPS),
    atMost('Answers that missed 3 s', row.late, 0),
    under('Percent of answers deferred', row['deferred %'], 1),
  ];
}
