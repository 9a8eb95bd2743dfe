import { describe, expect, it, onTestFinished } from 'vitest';
import { IdentifyThrottler, identifyWaitMs } from '../../../src/discord/connection/identify-throttler.js';
import { MemoryStore } from '../../../src/hunts/stores/memory.js';
import { createLog } from '../../../src/system/log.js';

const DAY_MS = 86_400_000;
const allowance = (remaining: number, resetsInMs: number) => ({
  total: 1000,
  remaining,
  reset_after: resetsInMs,
  max_concurrency: 1,
});

/** Discord gives each reading in turn, and then keeps to the last. */
function identifiesWith(readings: (ReturnType<typeof allowance> | Error)[], options = {}) {
  const warnings: string[] = [];
  const log = createLog('warn', { write: (line) => void warnings.push(JSON.parse(line).msg) });
  const get = async () => {
    const reading = readings.length > 1 ? readings.shift() : readings[0];
    if (reading instanceof Error) throw reading;
    return { shards: 1, session_start_limit: reading };
  };
  const identifies = new IdentifyThrottler({
    rest: { get } as never,
    shards: undefined,
    store: new MemoryStore(),
    log,
    ...options,
  });
  onTestFinished(() => identifies.close());
  return { identifies, warnings };
}

describe('a crash loop', () => {
  it.each([1, 4, 16])(
    'in %i processes keeps coming back all day, and never nears the end of the allowance',
    (count) => {
      let [remaining, lastAt] = [1000, 0];
      const processes = Array.from({ length: count }, (_, index) => ({ at: index, waiting: false }));
      for (;;) {
        const next = processes.reduce((one, other) => (other.at < one.at ? other : one));
        if (next.at >= DAY_MS) break;
        const waitMs = next.waiting ? 0 : identifyWaitMs(allowance(remaining, DAY_MS - next.at), count);
        if (waitMs === 0) [remaining, lastAt] = [remaining - 1, next.at];
        Object.assign(next, { at: next.at + (waitMs || 2000), waiting: waitMs > 0 });
      }
      expect(remaining).toBeGreaterThan(80);
      expect(lastAt).toBeGreaterThan(DAY_MS * 0.9);
    },
  );

  it('waits again if other processes spent what was spare meanwhile', async () => {
    const { identifies, warnings } = identifiesWith([allowance(300, 200), allowance(100, 20), allowance(1000, DAY_MS)]);
    expect((await identifies.beforeLogin()).session_start_limit.remaining).toBe(1000);
    expect(warnings).toEqual([expect.stringContaining('Only 300 of'), expect.stringContaining('Only 100 of')]);
  });

  it('holds back a running process that has to identify again', async () => {
    const { identifies, warnings } = identifiesWith([allowance(100, DAY_MS)]);
    const socket = new AbortController();
    await identifies.waitForIdentify(0, socket.signal);
    const again = identifies.waitForIdentify(0, socket.signal);
    await expect.poll(() => warnings).toEqual([expect.stringContaining('waits 86400 s')]);
    socket.abort();
    identifies.close();
    await expect(again).rejects.toThrow(/aborted/);
  });
});

it('identifies when the store that gives out turns is down', async () => {
  const store = { takeTurn: () => Promise.reject(new Error('down')) };
  const { identifies } = identifiesWith([allowance(1000, DAY_MS)], { store, shards: { count: 2, ids: [1] } });
  await expect(identifies.waitForIdentify(1, new AbortController().signal)).resolves.toBeUndefined();
});
