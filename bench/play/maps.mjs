// What a map costs to draw and encode, beside the first release. Each build's own worker draws the same maps, in turns.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { DrawingProcess } from '../../dist/src/pictures/drawing-process.js';
import { systemClock } from '../../dist/src/system/clock.js';
import { packagePath } from '../../dist/src/system/package-path.js';
import { builtRelease, RELEASE } from '../rig/release.mjs';
import { askedMaps } from './asked-maps.mjs';
import { cpuMsOf, memoryOf } from './process-tree.mjs';
import { atMost, KB, MB, printTable } from './report.mjs';

const WORKER = 'dist/src/pictures/worker.js';
const A_TURN = 50;
const ROOM_MAPS_TO_A_LARGE = 25;

function today() {
  const worker = new DrawingProcess(packagePath(WORKER), systemClock);
  return { name: 'today', draw: (spec) => worker.draw(spec), stop: () => worker.stop() };
}

async function released() {
  const root = builtRelease();
  const { Darkroom } = await import(pathToFileURL(join(root, 'dist/src/pictures/darkroom.js')));
  const worker = new Darkroom(join(root, WORKER), systemClock);
  const draw = ({ details, motion, corruption }) => worker.develop({ kind: 'map', ...details, motion, corruption });
  return { name: RELEASE, draw, stop: () => worker.close() };
}

const children = () => readFileSync(`/proc/self/task/${process.pid}/children`, 'utf8').trim().split(' ');

async function drawn(build, spec) {
  const { data, reason } = await build.draw(spec);
  if (!data) throw new Error(`A map was not drawn by ${build.name}: ${reason}`);
  return data;
}

/** Only the start of the process, with its first map, goes uncounted. Compiling and filling caches do not. */
async function started(build, first) {
  const before = children();
  await drawn(build, first);
  return { ...build, pid: children().find((pid) => !before.includes(pid)) };
}

/** All of each worker's threads, and what this process spends on sending and receiving. */
async function costs(builds, specs) {
  const totals = builds.map(({ pid }) => ({ ms: -cpuMsOf(pid), bytes: 0 }));
  for (let from = 0; from < specs.length; from += A_TURN) {
    for (const [index, build] of builds.entries()) {
      const before = process.cpuUsage();
      for (const spec of specs.slice(from, from + A_TURN)) totals[index].bytes += (await drawn(build, spec)).length;
      const { user, system } = process.cpuUsage(before);
      totals[index].ms += (user + system) / 1000;
    }
  }
  return builds.map(({ pid }, index) => ({
    ms: (totals[index].ms + cpuMsOf(pid)) / specs.length,
    kb: totals[index].bytes / KB / specs.length,
  }));
}

export async function maps({ mapHunts, maps: most }) {
  const [first, ...rooms] = (await askedMaps(mapHunts)).slice(0, most + 1);
  const large = rooms
    .filter((_, index) => index % ROOM_MAPS_TO_A_LARGE === 0)
    .map((spec) => ({ ...spec, details: { ...spec.details, size: 'large' } }));
  const unstarted = [today(), await released()];
  try {
    const builds = [await started(unstarted[0], first), await started(unstarted[1], first)];
    const [room, whole] = [await costs(builds, rooms), await costs(builds, large)];
    const row = ({ name, pid }, index) => [
      name,
      {
        'room map ms': room[index].ms,
        'room map KB': room[index].kb,
        'large map ms': whole[index].ms,
        'large map KB': whole[index].kb,
        'peak MB': memoryOf(pid, 'VmHWM') / MB,
      },
    ];
    const sites = new Set(rooms.map(({ details }) => details.site)).size;
    console.log(
      `${rooms.length} different room maps and ${large.length} large, from ${mapHunts} hunts at ${sites} sites`,
    );
    printTable(Object.fromEntries(builds.map(row)));
    return [atMost(`CPU a room map, drawn and encoded, over ${RELEASE}'s`, room[0].ms / room[1].ms, 0.2)];
  } finally {
    await Promise.all(unstarted.map((build) => build.stop()));
  }
}
