// What a press costs in CPU and a hunt in memory, at 100 and at 1,000 live hunts.
import { offerLoad } from './load.mjs';
import { readStored } from './mid-game.mjs';
import { atMost, KB, MB, printTable } from './report.mjs';
import { onStage, profiled, profilePath } from './stage.mjs';

const [FEW, MANY] = [100, 1000];

function measure(hunts, { rate, scaleSeconds: seconds, profile }) {
  return onStage({ hunts, pair: 'redis' }, async (stage) => {
    const { bot, stores, tables } = stage;
    const name = `scale-${hunts}`;
    // Long, or the smaller size would be charged for V8's optimiser and flatter the ratio.
    await offerLoad(stage, { rate, seconds: 2 * seconds });
    const before = await readStored(stores, tables);
    const { cpuMsAPress, accepted, traffic } = await profiled(stage, profile, name, () =>
      offerLoad(stage, { rate, seconds }),
    );
    const after = await readStored(stores, tables);
    const snapshot = profile && profilePath(profile, `${name}.heapsnapshot`);
    const { heap, rss } = await bot.ask({ question: 'memory', snapshot });
    return {
      'accepted /s': accepted / seconds,
      'still live': after.live,
      'CPU ms a press': cpuMsAPress,
      commits: (after.commits - before.commits) / accepted,
      'panel edits': traffic.tokenEdit.aPress,
      'board edits': traffic.edit.aPress,
      'stored KB': after.bytesAHunt / KB,
      'heap MB': heap / MB,
      'resident MB': rss / MB,
    };
  });
}

export async function scale(options) {
  const [few, many] = [await measure(FEW, options), await measure(MANY, options)];
  printTable({ [`${FEW} hunts`]: few, [`${MANY} hunts`]: many });
  const ratio = many['CPU ms a press'] / few['CPU ms a press'];
  const kbAHunt = ((many['heap MB'] - few['heap MB']) * MB) / KB / (MANY - FEW);
  return [
    atMost(`CPU a press at ${MANY} hunts over that at ${FEW}, at the same rate in all`, ratio, 1.2),
    atMost('KB of heap a live hunt', kbAHunt, 150),
  ];
}
