// Seconds of game for a second of CPU, in each build's own `deadair simulate`.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packagePath } from '../../dist/src/system/package-path.js';
import { builtRelease, RELEASE } from '../rig/release.mjs';
import { atLeast, printTable } from './report.mjs';

const CREWS = { alone: 1, 'a crew of three': 3 };
const SCENARIO = { seed: 'bench', player: 'careful', difficulty: 'standard', mode: 'hunt' };
const TICKS_A_SECOND = 100;

/** Of every child that has exited: all of its threads, from its first instruction. */
function childrensCpuSeconds() {
  const fields = readFileSync('/proc/self/stat', 'utf8').split(') ')[1].split(' ');
  return (Number(fields[13]) + Number(fields[14])) / TICKS_A_SECOND;
}

function run(root, hunts, crew) {
  const flags = Object.entries({ ...SCENARIO, hunts, crew }).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const before = childrensCpuSeconds();
  const printed = execFileSync(process.execPath, [join(root, 'dist/src/cli/main.js'), 'simulate', '--json', ...flags]);
  return { summary: JSON.parse(printed), cpuSeconds: childrensCpuSeconds() - before };
}

/** The release prints no total, so its own code plays the same seeds again here, unmeasured, and must agree. */
async function secondsPlayedBy(root, hunts, crew, summary) {
  const load = (path) => import(pathToFileURL(join(root, 'dist/src', path)));
  const [{ simulateMany, summarise }, { loadBuiltInPack }] = await Promise.all([
    load('cli/simulate.js'),
    load('packs/load.js'),
  ]);
  const results = await simulateMany(hunts, { ...SCENARIO, crew, content: loadBuiltInPack() });
  assert.deepEqual(summarise(results), summary, 'These are not the hunts that were measured');
  return results.reduce((sum, { debrief }) => sum + debrief.durationMs, 0) / 1000;
}

export async function simulate({ simulated: hunts }) {
  const release = builtRelease();
  const [rows, figures] = [{}, []];
  for (const [name, crew] of Object.entries(CREWS)) {
    const [old, own] = [run(release, hunts, crew), run(packagePath('.'), hunts, crew)];
    const row = (gameSeconds, cpuSeconds) => ({ hunts, gameSeconds, cpuSeconds, ratio: gameSeconds / cpuSeconds });
    const before = row(await secondsPlayedBy(release, hunts, crew, old.summary), old.cpuSeconds);
    const now = row(own.summary.seconds, own.cpuSeconds);
    Object.assign(rows, { [`${name}, ${RELEASE}`]: before, [name]: now });
    figures.push(
      atLeast(`seconds of game for a second of CPU, ${name}, over ${RELEASE}'s`, now.ratio / before.ratio, 3),
    );
  }
  printTable(rows);
  return figures;
}
