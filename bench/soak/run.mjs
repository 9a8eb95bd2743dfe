// Kills the bot over and over while crews play, and checks that nothing was lost or doubled.
import { Command, Option } from 'commander';
import { machine, wholeNumber } from '../rig/options.mjs';
import { canStartServers, NEEDS_PROGRAMS, ownServers } from '../rig/servers.mjs';
import { PAIRS, scratchStores } from '../rig/stores.mjs';
import { FULL_RUN } from './coverage.mjs';
import { Soak } from './soak.mjs';

const SHORT_KILLS = 4;
const FAULTS_LISTED = 50;
const SABOTAGES = ['answer-first', 'settle-first', 'no-nonce', 'trust-duplicates'];

const program = new Command('soak')
  .option('--kills <n>', 'kills on each pair of stores', wholeNumber, FULL_RUN)
  .addOption(new Option('--short', `${SHORT_KILLS} kills, for CI`).implies({ kills: SHORT_KILLS }))
  .addOption(new Option('--stores <pairs...>', 'by default, each that is available').choices(Object.keys(PAIRS)))
  .option('--crews <n>', 'hunts under way at once', wholeNumber, 6)
  .option('--seed <text>', 'decides the hunts, the presses, the failures and where kills are aimed', 'soak')
  .addOption(new Option('--sabotage <fault>', 'breaks the bot on purpose, so the run should fail').choices(SABOTAGES))
  .parse();
const options = program.opts();
if (process.platform === 'win32') program.error('The soak kills process groups, which Windows does not have.');
if (!canStartServers && options.stores?.includes('redis')) program.error(NEEDS_PROGRAMS);
if (!canStartServers && !options.stores) console.error(`Only the embedded stores will be tried. ${NEEDS_PROGRAMS}`);

let interrupted = false;
for (const signal of ['SIGINT', 'SIGTERM']) {
  process.on(signal, () => {
    console.error('No more kills. The hunts will be finished and audited.');
    interrupted = true;
  });
}

function enough({ counts: { kills }, faults, crews }) {
  const latest = faults.size === 0 ? 'no fault' : `${faults.size} faults, such as ${[...faults].at(-1)}`;
  if (kills > 0 && kills % 10 === 0) console.error(`${kills} kills, ${crews.length} hunts: ${latest}`);
  return interrupted || kills >= options.kills;
}

async function soakOn(pair) {
  const stores = await (pair === 'redis' ? ownServers() : scratchStores(pair));
  const soak = new Soak(stores, options);
  const startedAt = Date.now();
  const { evidence, results, endings } = await soak.run(enough).finally(stores.remove);
  const { counts, faults, crews, seen } = soak;
  const [actions, others] = [true, false].map((wanted) =>
    [...seen].filter(([what]) => what.startsWith('action') === wanted),
  );
  const seconds = Math.round((Date.now() - startedAt) / 1000);
  const ended = Object.entries(endings).map(([ending, count]) => `${count} ${ending}`);
  console.log(`On ${PAIRS[pair]}: ${counts.kills} kills in ${seconds} s, seed "${options.seed}", ${machine()}
  presses   ${counts.accepted} accepted, ${counts.refused} refused, ${counts.unanswered} unanswered, ${counts.postponed} told to try again; ${actions.length} kinds of action
  injected  ${counts.duplicates} duplicate deliveries, ${counts[429]} × 429, ${counts[500]} × 500
  archived  ${results} results of ${crews.length} hunts (${ended.join(', ')}), ${evidence} rows of evidence
  saw       ${others
    .sort()
    .map(([what, count]) => `${what} × ${count}`)
    .join('; ')}
  ${faults.size === 0 ? 'Nothing was lost or doubled.' : `FAILED, with ${faults.size} faults:`}`);
  for (const fault of [...faults].slice(0, FAULTS_LISTED)) console.log(`  ${fault}`);
  return faults.size === 0 && counts.kills === options.kills;
}

let passed = true;
for (const pair of options.stores ?? (canStartServers ? Object.keys(PAIRS) : ['embedded'])) {
  passed = !interrupted && (await soakOn(pair)) && passed;
}
// A crew whose hunt was lost would wait for ever.
process.exit(passed ? 0 : 1);
