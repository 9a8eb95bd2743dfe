// Runs the bot under load against the stand-in, and holds the figures against their targets.
import { Argument, Command } from 'commander';
import { load, machine, wholeNumber } from '../rig/options.mjs';
import { hasServers, NEEDS_SERVERS } from '../rig/stores.mjs';
import { hasFfmpeg, NEEDS_FFMPEG, voiceStreams } from '../voice/streams.mjs';
import { besideBare } from './beside-bare.mjs';
import { crowd } from './crowd.mjs';
import { idle, withVoice } from './footprint.mjs';
import { maps } from './maps.mjs';
import { quiet } from './quiet.mjs';
import { round } from './report.mjs';
import { scale } from './scale.mjs';
import { simulate } from './simulate.mjs';
import { turnover } from './turnover.mjs';

const PARTS = {
  bare: besideBare,
  crowd,
  maps,
  quiet,
  scale,
  turnover,
  voice: withVoice,
  idle,
  streams: voiceStreams,
  simulate,
};
const NEED_REDIS = ['bare', 'quiet', 'scale'];

const program = new Command('bench')
  .addArgument(new Argument('[parts...]', 'by default, all').choices(Object.keys(PARTS)))
  .option('--medians <n>', 'bare: fresh starts of each bot', wholeNumber, 3)
  .option('--runs <n>', 'bare: runs in each median', wholeNumber, 5)
  .option('--warm-up <seconds>', 'bare: load before a run is measured', wholeNumber, 12)
  .option('--step-seconds <n>', 'bare: at each rate on the way to the peak', wholeNumber, 2)
  .option('--latency-seconds <n>', "bare: at a quarter of the bare bot's peak", wholeNumber, 10)
  .option('--crowd-seconds <n>', 'crowd: how long', wholeNumber, 45)
  .option('--no-limit', 'crowd: does not look for the most hunts that keep their maps')
  .option('--limit-seconds <n>', 'crowd: at each size in that search', wholeNumber, 15)
  .option('--map-hunts <n>', 'maps: hunts under way', wholeNumber, 200)
  .option('--maps <n>', 'maps: the most that each build draws', wholeNumber, 1000)
  .option('--quiet-seconds <n>', 'quiet: how long', wholeNumber, 30)
  .option('--scale-seconds <n>', 'scale: how long each load is measured', wholeNumber, 15)
  .option('--rate <n>', 'scale: presses a second in all', wholeNumber, 200)
  .option('--finished <n>', 'turnover: hunts to play', wholeNumber, 5000)
  .option('--voice-seconds <n>', 'voice: how long', wholeNumber, 60)
  .option('--simulated <n>', 'simulate: hunts for each build and crew', wholeNumber, 2000)
  .option('--profile <folder>', "writes the bot's CPU profiles and heap snapshots there")
  .parse();
const parts = program.args.length > 0 ? program.args : Object.keys(PARTS);
const options = { ...program.opts(), pair: hasServers ? 'redis' : 'embedded' };
if (process.platform !== 'linux') program.error("This reads the bot's CPU time from /proc, so it needs Linux.");
const blocked = parts.filter((part) => !hasServers && NEED_REDIS.includes(part));
if (blocked.length > 0) program.error(`${NEEDS_SERVERS} Without them, leave out: ${blocked.join(', ')}.`);
if (parts.includes('streams') && !hasFfmpeg()) program.error(`${NEEDS_FFMPEG} Without it, leave out: streams.`);

let allMet = true;
console.log(machine());
for (const part of parts) {
  const [loadBefore, startedAt] = [load(), Date.now()];
  console.log(`\n${part}`);
  for (const { name, value, bound, met } of await PARTS[part](options)) {
    console.log(`${met ? 'met   ' : 'MISSED'} ${name}: ${round(value)} (${bound})`);
    allMet &&= met;
  }
  console.log(
    `${Math.round((Date.now() - startedAt) / 1000)} s, load average ${loadBefore} before and ${load()} after`,
  );
}
process.exitCode = allMet ? 0 : 1;
