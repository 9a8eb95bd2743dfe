// Checks that what one server can make large costs the others nothing.
import { Argument, Command, Option } from 'commander';
import { round } from '../play/report.mjs';
import { load, machine, wholeNumber } from '../rig/options.mjs';
import { hasServers, NEEDS_SERVERS, PAIRS } from '../rig/stores.mjs';
import { admin } from './admin.mjs';
import { exportsOn } from './exports.mjs';
import { uploads } from './uploads.mjs';

const PARTS = { uploads, admin, exports: () => exportsOn(hasServers ? Object.keys(PAIRS) : ['embedded']) };

const program = new Command('bench:isolation')
  .addArgument(new Argument('[parts...]', 'by default, all').choices(Object.keys(PARTS)))
  .addOption(new Option('--pair <stores>', 'uploads and admin').choices(Object.keys(PAIRS)).default('embedded'))
  .option('--times <n>', 'uploads: of each of the worst packs', wholeNumber, 10)
  .option('--shape <words>', 'uploads: only the shapes with this in their names, and the largest', '')
  .option('--profile <folder>', "uploads and admin: write the bot's CPU profiles there")
  .parse();
if (process.platform !== 'linux') program.error("This reads the bot's memory from /proc, so it needs Linux.");
if (!hasServers) (program.opts().pair === 'redis' ? program.error.bind(program) : console.log)(NEEDS_SERVERS);

console.log(machine());
for (const part of program.args.length > 0 ? program.args : Object.keys(PARTS)) {
  const [loadBefore, startedAt] = [load(), Date.now()];
  console.log(`\n${part}`);
  for (const { name, value, bound, met } of await PARTS[part](program.opts())) {
    console.log(`${met ? 'met   ' : 'MISSED'} ${name}: ${round(value)} (${bound})`);
    if (!met) process.exitCode = 1;
  }
  console.log(
    `${Math.round((Date.now() - startedAt) / 1000)} s, load average ${loadBefore} before and ${load()} after`,
  );
}
