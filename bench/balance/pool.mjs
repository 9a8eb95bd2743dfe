import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

const BATCH = 10;

/** Plays hunts on every thread, and remembers each, so that no seed of a scenario is played twice. */
export function openPool(pack, threads) {
  const workers = Array.from(
    { length: threads },
    () => new Worker(new URL('worker.mjs', import.meta.url), { workerData: { pack } }),
  );
  const played = new Map();
  return {
    async play({ player, difficulty, crew = 1, quirks, watched, ...rest }, seed, count) {
      const scenario = { player, difficulty, crew, quirks, watched, ...rest };
      const key = JSON.stringify([scenario, seed]);
      const results = played.get(key) ?? [];
      played.set(key, results);
      let next = results.length;
      async function work(worker) {
        while (next < count) {
          const from = next;
          next = Math.min(count, next + BATCH);
          worker.postMessage({
            scenario,
            seeds: Array.from({ length: next - from }, (_, index) => `${seed}/${from + index}`),
          });
          const [batch] = await once(worker, 'message');
          for (const [index, result] of batch.entries()) results[from + index] = result;
        }
      }
      await Promise.all(workers.map(work));
      return results.slice(0, count);
    },
    close: () => Promise.all(workers.map((worker) => worker.terminate())),
  };
}
