// CPU a press and p99 on text screens with Redis, beside a bot that has no game in it.
import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { median, offerLoad } from './load.mjs';
import { readStored } from './mid-game.mjs';
import { atMost, printTable } from './report.mjs';
import { onStage, profiled } from './stage.mjs';

const HUNTS = 200;
const FIRST_RATE = 200;
const RATE_STEP = 1.2;
const LEAST_RATE = 10;
/** A rate is past the peak once the slowest presses wait this long. */
const SWAMPED_MS = 1000;
const SETTLE_MS = 1000;
/** The bare bot does not pace its edits, and it is not to be held back for that. */
const UNLIMITED = { global: { limit: 1e6, windowMs: 1000 }, bucket: { limit: 1e6, windowMs: 1000 } };
/** The figures are for the whole game, so the members must have done all of these. */
const PLAYED = ['move', 'ask', 'ask-about', 'meet-event', 'set-test', 'radio-call', 'flare-lights', 'hold-breath'];

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

/** Raises the rate until the bot is swamped, and gives the best step. If the first swamps it, it lowers the rate. */
async function findPeak(stage, from, seconds) {
  const steps = [];
  for (let rate = from; rate >= LEAST_RATE; rate *= steps.length > 0 ? RATE_STEP : 1 / 2) {
    const step = await offerLoad(stage, { rate, seconds });
    const swamped = !(step.p99 < SWAMPED_MS);
    if (!swamped || steps.length > 0) steps.push(step);
    if (swamped && steps.length > 0) return steps.sort((one, other) => other.perSecond - one.perSecond)[0];
  }
  throw new Error(`The bot is swamped at ${LEAST_RATE} presses a second. A panel says: ${stage.hands[0].panel.text}`);
}

/** `bare` is the traffic for a bare bot to copy. Without it, the bot is ours. */
function warmed(bare, rate, { warmUp }, measure) {
  const plan = bare ? { hunts: HUNTS, bare, limits: UNLIMITED } : { hunts: HUNTS, pair: 'redis' };
  return onStage(plan, async (stage) => {
    await offerLoad(stage, { rate, seconds: warmUp });
    // The stand-in shares this process, so its garbage from earlier loads is cleared before anything is timed.
    await sleep(SETTLE_MS);
    collectGarbage();
    await sleep(SETTLE_MS);
    return measure(stage);
  });
}

async function steadyRuns(stage, rate, { runs, latencySeconds: seconds }) {
  const all = [];
  while (all.length < runs) all.push(await offerLoad(stage, { rate, seconds }));
  return all;
}

function runOurs(rate, options) {
  return warmed(undefined, rate, options, async (stage) => {
    const before = await readStored(stage.stores, stage.tables);
    const runs = await profiled(stage, options.profile, 'bare', () => steadyRuns(stage, rate, options));
    const commits = (await readStored(stage.stores, stage.tables)).commits - before.commits;
    const accepted = runs.reduce((sum, run) => sum + run.accepted, 0);
    if (commits < accepted) throw new Error(`${accepted} presses were accepted in ${commits} commits`);
    return runs;
  });
}

function row(runs) {
  const middle = (read) => median(runs.map(read));
  const kindsOf = ({ traffic }) => [traffic.callback, traffic.tokenEdit, traffic.edit];
  const total = (read) => middle((run) => kindsOf(run).reduce((sum, kind) => sum + (read(kind) || 0), 0));
  return {
    'accepted /s': middle(({ perSecond }) => perSecond),
    'p50 ms': middle(({ p50 }) => p50),
    'p99 ms': middle(({ p99 }) => p99),
    'worst p99': Math.max(...runs.map(({ p99 }) => p99)),
    'CPU ms': middle(({ cpuMsAPress }) => cpuMsAPress),
    'CPU ms, all': middle(({ cpuMsAPress, accepted, presses }) => (cpuMsAPress * accepted) / presses.length),
    'stand-in cores': middle(({ standInCores }) => standInCores),
    requests: total(({ aPress }) => aPress),
    bytes: total(({ aPress, bytes }) => aPress * bytes),
  };
}

export async function besideBare(options) {
  const peakOf = (bare) =>
    warmed(bare, 2 * FIRST_RATE, options, (stage) => findPeak(stage, 2 * FIRST_RATE, options.stepSeconds));
  const ownPeak = await peakOf(undefined);
  const barePeak = await peakOf(ownPeak.traffic);
  const rate = barePeak.perSecond / 4;
  const [rounds, done] = [[], new Set()];
  while (rounds.length < options.medians) {
    const ours = await runOurs(rate, options);
    for (const { accepted, did } of ours.flatMap(({ presses }) => presses)) if (accepted) done.add(did);
    const { traffic } = ours[Math.floor(ours.length / 2)];
    const bare = await warmed(traffic, rate, options, (stage) => steadyRuns(stage, rate, options));
    rounds.push({ ours: row(ours), bare: row(bare) });
  }
  const each = rounds.flatMap((round, nth) => Object.entries(round).map(([bot, all]) => [`${bot} ${nth + 1}`, all]));
  printTable({ ...Object.fromEntries(each), 'ours, peak': row([ownPeak]), 'bare, peak': row([barePeak]) });
  const unplayed = PLAYED.filter((kind) => !done.has(kind));
  const ratios = (column) => rounds.map(({ ours, bare }) => ours[column] / bare[column]);
  return [
    atMost("CPU a press on text screens, over the bare bot's", median(ratios('CPU ms')), 1.8),
    ...ratios('p99 ms').map((ratio, nth) =>
      atMost(`p99 at a quarter of the bare bot's peak, median ${nth + 1}`, ratio, 2),
    ),
    atMost(`Kinds of action never played (${unplayed.join(', ') || 'none'})`, unplayed.length, 0),
  ];
}
