// Left alone, V8 sizes its heap for speed: 32 MB or more for new objects, and up to four times what is live for old ones.
// A small bot has CPU to spare and pays for memory, so until it is busy it collects sooner.
import { getHeapStatistics, setFlagsFromString } from 'node:v8';

/** V8 reads both at each collection, so unlike its limits they can be changed while it runs. */
const FLAGS = {
  tight: '--semi-space-growth-factor=1 --heap-growing-percent=15',
  usual: '--semi-space-growth-factor=2 --heap-growing-percent=0',
};
export const MOST_HUNTS_WHILE_TIGHT = 25;
/** As with thousands of servers. Going through a heap that large so often would be slow. */
const MOST_BYTES_WHILE_TIGHT = 150e6;

/** Long enough to check a pack and start a hunt with it. On a tight heap, the collections would hold up every press. */
export const ROOMY_FOR_MS = 15_000;

export type HeapFit = keyof typeof FLAGS;

let fit: HeapFit = 'usual';
let largeWorkAt = Number.NEGATIVE_INFINITY;

// V8 puts the growth factor back to 2 as it starts a thread.
process.on('worker', (worker) => worker.once('online', () => fit === 'tight' && setFlagsFromString(FLAGS.tight)));

export function fitFor(liveHunts: number, heapBytes: number, sinceLargeWorkMs = Number.POSITIVE_INFINITY): HeapFit {
  const busy = liveHunts > MOST_HUNTS_WHILE_TIGHT || sinceLargeWorkMs < ROOMY_FOR_MS;
  return busy || heapBytes > MOST_BYTES_WHILE_TIGHT ? 'usual' : 'tight';
}

export function fitHeapTo(liveHunts: number): void {
  const wanted = fitFor(liveHunts, getHeapStatistics().used_heap_size, performance.now() - largeWorkAt);
  if (wanted !== fit) setFlagsFromString(FLAGS[wanted]);
  fit = wanted;
}

export function makeRoomForLargeWork(): void {
  largeWorkAt = performance.now();
  fitHeapTo(0);
}
