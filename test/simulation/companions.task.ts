// `npm run balance:companions`: the companions' figures, which take too many hunts for `npm test`.
import { expect, it } from 'vitest';
import { SimulatedArchive } from '../../src/simulation/archive.js';
import { liveThrough, simulateMany, summarise } from '../../src/simulation/simulate.js';
import { simulateHunt } from '../../src/simulation/simulation.js';
import { ALONE } from './scenarios.js';

function hold(label, figure, target, met) {
  console.log(`${met ? 'met ' : 'MISS'}  ${label}: ${figure} (target: ${target})`);
  expect.soft(met, label).toBe(true);
}

it('companions alone', async () => {
  const { namedRight } = summarise(await simulateMany(12, ALONE));
  hold('Standard hunts named rightly, of 12', namedRight, '9 or more', namedRight >= 9);
});

// Being found is the only way to be taken, and common enough to show in a few hunts.
it('the Survivor’s memory', async () => {
  async function closeCalls(remembered) {
    let count = 0;
    for (let trial = 0; trial < 24; trial++) {
      const [seed, memories] = [`trial ${trial}`, new SimulatedArchive(remembered)];
      await simulateHunt({ ...ALONE, seed, memories });
      count += (await memories.list()).filter(({ huntId, kind }) => huntId === seed && kind === 'close-call').length;
    }
    return count;
  }
  const [fresh, seasoned] = [await closeCalls([]), await closeCalls(await (await liveThrough(16, ALONE)).list())];
  hold('Times found in 24 hunts, after 16 earlier ones', seasoned, `under ${fresh}, as with none`, seasoned < fresh);
});

it('Lockdown', async () => {
  const lockdown = { ...ALONE, mode: 'lockdown' };
  const results = [
    ...(await simulateMany(8, lockdown)),
    ...(await simulateMany(2, { ...lockdown, player: 'careful', crew: 6 })),
    ...(await simulateMany(2, { ...lockdown, player: 'reckless', crew: 1 })),
  ];
  const most = Math.max(...Object.keys(summarise(results).lockdown.survivors).map(Number));
  hold('Most who got out, in 12 hunts', most, '2', most === 2);
  const endings = ['solved', 'wrong', 'everyone-taken', 'out-of-time'];
  const sound = results.filter(({ ending, report }) => endings.includes(ending) && report.includes('Lockdown')).length;
  hold('Hunts played to an ending, with a report', sound, '12', sound === 12);
});
