import { parentPort, workerData } from 'node:worker_threads';
import { playHunt } from './hunt.mjs';
import { lullWatcher } from './lulls.mjs';

const { pack } = workerData;

parentPort.on('message', async ({ scenario, seeds }) => {
  const results = [];
  for (const seed of seeds) {
    const lulls = scenario.watched ? lullWatcher(pack) : undefined;
    results.push({ ...(await playHunt({ ...scenario, seed }, pack, lulls?.watch)), lull: lulls?.longest });
  }
  parentPort.postMessage(results);
});
