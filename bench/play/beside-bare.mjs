// Throughput and p99 on text screens with Redis, beside a bot that has no game in it.
import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { offerLoad, percentile } from './load.mjs';
import { readStored } from './mid-game.mjs';
import { atLeast, atMost, printTable } from './report.mjs';
import { onStage, profiled } from './stage.mjs';

const HUNTS = 200;
const FIRST_RATE = 300;
const RATE_STEP = 1.2;
/** A rate is past the peak once the slowest presses wait this long. */
const SWAMPED_MS = 1000;
const SETTLE_MS = 1000;
/** The bare bot does not pace its edits, and it is not to be held back for that. */
const UNLIMITED = { global: { limit: 1e6, windowMs: 1000 }, bucket: { limit: 1e6, windowMs: 1000 } };

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

/** Raises the rate until the bot is swamped, and gives the best step. */
async function findPeak(stage, from, seconds) {
  let best;
  for (let rate = from; ; rate *= RATE_STEP) {
    const step = await offerLoad(stage, { rate, seconds });
    if (!best || step.perSecond > best.perSecond) best = step;
    if (!(step.p99 < SWAMPED_MS)) return best;
  }
}

/** A run starts its climb a little under the last one's peak, which also serves to warm it up. */
const startingRate = (last) => (last ? last.peak.perSecond / RATE_STEP ** 2 : FIRST_RATE);

/** The stand-in shares this process, so its garbage from earlier loads is cleared before anything is timed. */
async function warm(stage, rate, seconds) {
  await offerLoad(stage, { rate, seconds });
  await sleep(SETTLE_MS);
  collectGarbage();
  await sleep(SETTLE_MS);
}

function runOurs(rate, last, { warmUp, stepSeconds, latencySeconds, profile }) {
  return onStage({ hunts: HUNTS, pair: 'redis' }, async (stage) => {
    await warm(stage, startingRate(last), warmUp);
    const before = await readStored(stage.stores, stage.tables);
    const steady = await profiled(stage, profile, 'bare', () => offerLoad(stage, { rate, seconds: latencySeconds }));
    const commits = (await readStored(stage.stores, stage.tables)).commits - before.commits;
    if (commits < steady.accepted) throw new Error(`${steady.accepted} presses were accepted in ${commits} commits`);
    return { steady, peak: await findPeak(stage, startingRate(last), stepSeconds) };
  });
}

/** Its p99 is taken on a new stage, so that neither bot is timed just after being swamped. */
async function runBare(ours, last, { warmUp, stepSeconds, latencySeconds }) {
  const warmed = (traffic, rate, measure) =>
    onStage({ hunts: HUNTS, bare: traffic, limits: UNLIMITED }, async (stage) => {
      await warm(stage, rate, warmUp);
      return measure(stage);
    });
  const from = startingRate(last ?? ours);
  const peak = await warmed(ours.peak.traffic, from, (stage) => findPeak(stage, from, stepSeconds));
  const load = { rate: peak.perSecond / 4, seconds: latencySeconds };
  return { peak, steady: await warmed(ours.steady.traffic, startingRate(ours), (stage) => offerLoad(stage, load)) };
}

function row({ peak, steady }) {
  const kinds = [steady.traffic.callback, steady.traffic.tokenEdit, steady.traffic.edit];
  return {
    'peak /s': peak.perSecond,
    'CPU ms at peak': peak.cpuMsAPress,
    'bot cores': peak.botCores,
    'stand-in cores': peak.standInCores,
    'steady /s': steady.perSecond,
    'p50 ms': steady.p50,
    'p99 ms': steady.p99,
    'CPU ms': steady.cpuMsAPress,
    requests: kinds.reduce((sum, { aPress }) => sum + aPress, 0),
    bytes: kinds.reduce((sum, { aPress, bytes }) => sum + (aPress * bytes || 0), 0),
  };
}

function medians(rows) {
  const column = (name) => rows.map((each) => each[name]);
  return Object.fromEntries(Object.keys(rows[0]).map((name) => [name, percentile(column(name), 0.5)]));
}

export async function besideBare(options) {
  // An uncounted run gives the bare bot its first traffic to copy.
  let ours = await runOurs(FIRST_RATE, undefined, options);
  let bare;
  const rows = { bare: [], ours: [] };
  for (let run = 0; run < options.runs; run++) {
    bare = await runBare(ours, bare, options);
    ours = await runOurs(bare.peak.perSecond / 4, ours, options);
    rows.bare.push(row(bare));
    rows.ours.push(row(ours));
    console.error(`Run ${run + 1}: peaks of ${bare.peak.perSecond.toFixed(0)} and ${ours.peak.perSecond.toFixed(0)}…`);
  }
  const [its, own] = [medians(rows.bare), medians(rows.ours)];
  const runs = Object.entries(rows).flatMap(([bot, all]) => all.map((each, run) => [`${bot} ${run + 1}`, each]));
  printTable({ ...Object.fromEntries(runs), 'bare, median': its, 'ours, median': own });
  return [
    atLeast("Throughput, over the bare bot's", own['peak /s'] / its['peak /s'], 0.5),
    atMost("p99, over the bare bot's, at a quarter of its peak", own['p99 ms'] / its['p99 ms'], 2),
  ];
}
