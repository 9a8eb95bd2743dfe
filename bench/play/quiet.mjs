// What live hunts cost while nobody presses, beside the first release.
import { setTimeout as sleep } from 'node:timers/promises';
import { OURS, released } from './builds.mjs';
import { cpuMsOf } from './process-tree.mjs';
import { atMost, printTable } from './report.mjs';
import { profiled } from './stage.mjs';

const HUNTS = 1000;
/** For the boards to be posted and brought up to date, and for V8 to compile what a wake runs. */
const SETTLE_MS = 15_000;

function measure(build, { quietSeconds: seconds, profile }) {
  return build.onStage({ hunts: HUNTS, pair: 'redis' }, async (stage) => {
    const { bot, standIn, stores, tables } = stage;
    await sleep(SETTLE_MS);
    const before = await build.readStored(stores, tables);
    let requests = 0;
    const stopCounting = standIn.onRequest(() => requests++);
    const cpuBefore = cpuMsOf(bot.pid);
    await profiled(stage, profile, `quiet-${build.name}`, () => sleep(1000 * seconds));
    const cpuMs = cpuMsOf(bot.pid) - cpuBefore;
    stopCounting();
    const after = await build.readStored(stores, tables);
    return {
      'still live': after.live,
      cores: cpuMs / 1000 / seconds,
      'commits /s': (after.commits - before.commits) / seconds,
      'requests /s': requests / seconds,
    };
  });
}

export async function quiet(options) {
  const release = await released();
  const [theirs, ours] = [await measure(release, options), await measure(OURS, options)];
  printTable({ [release.name]: theirs, ours });
  // A hunt that has ended costs nothing, so each is charged for those that were live to the last.
  const aHunt = (row) => row.cores / row['still live'];
  return [
    atMost(`CPU of ${HUNTS} live hunts with no presses, over ${release.name}'s`, aHunt(ours) / aHunt(theirs), 0.25),
  ];
}
