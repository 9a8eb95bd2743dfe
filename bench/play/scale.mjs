// What a press costs in CPU and a hunt in memory, at 100 and at 1,000 live hunts.
import { setTimeout as sleep } from 'node:timers/promises';
import { offerLoad } from './load.mjs';
import { readStored } from './mid-game.mjs';
import { cpuMsOf } from './process-tree.mjs';
import { atMost, KB, MB, printTable } from './report.mjs';
import { onStage, profiled, profilePath } from './stage.mjs';

const [FEW, MANY] = [100, 1000];
const IDLE_MS = 5000;

function measure(hunts, rate, { rate: fullRate, scaleSeconds: seconds, profile }) {
  return onStage({ hunts, pair: 'redis' }, async (stage) => {
    const { bot, stores, tables } = stage;
    const name = `scale-${hunts}-${rate}`;
    // Long and at the full rate, or the smaller sizes would be charged for V8's optimiser and flatter the ratio.
    await offerLoad(stage, { rate: fullRate, seconds: 2 * seconds });
    const before = await readStored(stores, tables);
    const { cpuMsAPress, accepted, traffic } = await profiled(stage, profile, name, () =>
      offerLoad(stage, { rate, seconds }),
    );
    const after = await readStored(stores, tables);
    const cpuBefore = cpuMsOf(bot.pid);
    await sleep(IDLE_MS);
    const idleMs = cpuMsOf(bot.pid) - cpuBefore;
    const snapshot = profile && profilePath(profile, `${name}.heapsnapshot`);
    const { heap, rss } = await bot.ask({ question: 'memory', snapshot });
    return {
      hunts,
      'presses /s': rate,
      'still live': after.live,
      'CPU ms a press': cpuMsAPress,
      commits: (after.commits - before.commits) / accepted,
      'panel edits': traffic.tokenEdit.aPress,
      'board edits': traffic.edit.aPress,
      'cores, idle': idleMs / IDLE_MS,
      'stored KB': after.bytesAHunt / KB,
      'heap MB': heap / MB,
      'resident MB': rss / MB,
    };
  });
}

/** A hunt's timers run whether or not anyone presses, so the ratio depends on which rate is held equal. */
export async function scale(options) {
  const sameAHunt = await measure(FEW, (options.rate * FEW) / MANY, options);
  const sameInAll = await measure(FEW, options.rate, options);
  const many = await measure(MANY, options.rate, options);
  printTable({ 'same rate a hunt': sameAHunt, 'same rate in all': sameInAll, many });
  const cpuOver = (few, held) =>
    atMost(
      `CPU a press at ${MANY} hunts, over that at ${FEW}, at the same rate ${held}`,
      many['CPU ms a press'] / few['CPU ms a press'],
      1.3,
    );
  const kbAHunt = ((many['heap MB'] - sameInAll['heap MB']) * MB) / KB / (MANY - FEW);
  return [cpuOver(sameAHunt, 'a hunt'), cpuOver(sameInAll, 'in all'), atMost('KB of heap a live hunt', kbAHunt, 150)];
}
