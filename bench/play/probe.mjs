// Loaded into the bot, to answer what cannot be read from outside it.
import { writeFileSync } from 'node:fs';
import { Session } from 'node:inspector/promises';
import { writeHeapSnapshot } from 'node:v8';
import { isMainThread } from 'node:worker_threads';
import { systemClock } from '../../dist/src/system/clock.js';

const profiler = new Session();
const timers = new Set();
let skipped = 0;

const QUESTIONS = {
  memory({ snapshot }) {
    globalThis.gc();
    globalThis.gc();
    const { heapUsed, external, rss } = process.memoryUsage();
    if (snapshot) writeHeapSnapshot(snapshot);
    return { heap: heapUsed + external, rss };
  },
  async startProfile() {
    profiler.connect();
    await profiler.post('Profiler.enable');
    await profiler.post('Profiler.start');
  },
  async stopProfile({ path }) {
    writeFileSync(path, JSON.stringify((await profiler.post('Profiler.stop')).profile));
    profiler.disconnect();
  },
  /** From now on the hunts' clock can be moved forward. */
  takeClock() {
    const { after, steady } = systemClock;
    systemClock.now = () => Date.now() + skipped;
    systemClock.steady = () => steady() + skipped;
    systemClock.after = (delayMs, run) => {
      const cancel = () => {
        timers.delete(timer);
        stop();
      };
      const fire = () => {
        cancel();
        run();
      };
      const timer = { dueAt: systemClock.now() + delayMs, fire };
      const stop = after(delayMs, fire);
      timers.add(timer);
      return cancel;
    };
  },
  skip({ ms }) {
    skipped += ms;
    for (const timer of [...timers]) if (timers.has(timer) && timer.dueAt <= systemClock.now()) timer.fire();
  },
};

if (isMainThread) process.on('message', async (asked) => process.send((await QUESTIONS[asked.question](asked)) ?? {}));
