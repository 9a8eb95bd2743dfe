// `npm run balance`: each balance target beside what scripted players measure. It exits with 1 on a miss.
import { availableParallelism } from 'node:os';
import { program } from 'commander';
import { loadBuiltInPack } from '../../dist/src/packs/load.js';
import { wholeNumber } from '../rig/options.mjs';
import { openPool } from './pool.mjs';
import { measure } from './targets.mjs';

const { hunts, seed, threads } = program
  .option('--hunts <count>', 'for each figure', wholeNumber, 1000)
  .option('--seed <text>', 'tune on one, and check on another', 'balance')
  .option('--threads <count>', 'to play on', wholeNumber, availableParallelism())
  .parse()
  .opts();

const pool = openPool(loadBuiltInPack().pack, threads);
const play = (scenario, times = 1) => pool.play(scenario, seed, Math.ceil(hunts * times));
console.log(`${hunts} hunts each, from the seed "${seed}"`);
for await (const { label, figure, target, met } of measure(play)) {
  console.log(`${met ? 'met ' : 'MISS'}  ${label.padEnd(56)}${figure.padStart(7)}   ${target}`);
  if (!met) process.exitCode = 1;
}
await pool.close();
