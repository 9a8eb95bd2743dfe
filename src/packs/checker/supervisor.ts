// The main thread of a checking process. A check never yields, so it runs on another, and this one holds it to its limits.
import { Worker } from 'node:worker_threads';
import type { CheckReply, CheckRequest } from './messages.js';

const WATCH_EVERY_MS = 50;
const YOUNG_MEGABYTES = 16;

let thread: Worker | undefined;
let watching: NodeJS.Timeout | undefined;

function reply(message: CheckReply): void {
  clearInterval(watching);
  process.send?.(message);
}

function startThread(megabytes: number): Worker {
  const resourceLimits = { maxOldGenerationSizeMb: megabytes, maxYoungGenerationSizeMb: YOUNG_MEGABYTES };
  return new Worker(new URL('thread.js', import.meta.url), { resourceLimits })
    .on('message', reply)
    .on('error', ({ code, stack }: NodeJS.ErrnoException) =>
      reply({ status: 'unchecked', reason: code === 'ERR_WORKER_OUT_OF_MEMORY' ? 'memory' : 'failed', cause: stack }),
    );
}

process.on('message', (request: CheckRequest) => {
  const began = process.cpuUsage();
  watching = setInterval(() => {
    const { user, system } = process.cpuUsage(began);
    if (user + system > request.limits.seconds * 1e6) reply({ status: 'unchecked', reason: 'time' });
  }, WATCH_EVERY_MS);
  thread ??= startThread(request.limits.megabytes);
  thread.postMessage(request);
});
process.on('disconnect', () => process.exit());
