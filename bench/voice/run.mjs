// Runs the bot's voice beside the usual way and the floor, and holds the ratios against their targets.
import { Command } from 'commander';
import { load, machine, wholeNumber } from '../rig/options.mjs';
import { compareWays, DEFAULTS, hasFfmpeg, NEEDS_FFMPEG } from './streams.mjs';

const program = new Command('bench:voice')
  .option('--seconds <n>', 'how long each way is measured', wholeNumber, DEFAULTS.seconds)
  .option('--streams <n>', 'streams for CPU and the start of a whisper', wholeNumber, DEFAULTS.streams)
  .option('--crowd <n>', 'streams for punctuality', wholeNumber, DEFAULTS.crowd)
  .option('--profile <folder>', "writes each bot's CPU profile there")
  .parse();
if (process.platform !== 'linux') program.error("This reads child processes' CPU time from /proc, so it needs Linux.");
if (!hasFfmpeg()) program.error(NEEDS_FFMPEG);

console.log(`${program.opts().seconds} s each, on ${machine()}, load ${load()} at the start`);
const targets = await compareWays(program.opts());
for (const { name, value, bound, met } of targets)
  console.log(`${met ? 'met   ' : 'MISSED'} ${name}: ${Number(value.toFixed(2))} (${bound})`);
process.exitCode = targets.every(({ met }) => met) ? 0 : 1;
