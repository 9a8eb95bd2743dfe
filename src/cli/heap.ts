// Left alone, V8 sizes its heap for speed: 32 MB or more for new objects, and up to four times what is live for old ones.
// A small bot has CPU to spare and pays for memory, so until it is busy it collects sooner.
import { availableParallelism } from 'node:os';
import { getHeapStatistics, setFlagsFromString } from 'node:v8';

/** V8 reads both at each collection, so unlike its limits they can be changed while it runs. */
const FLAGS = {
  tight: '--semi-space-growth-factor=1 --heap-growing-percent=15',
  usual: '--semi-space-growth-factor=2 --heap-growing-percent=0',
};
/**
 * Given tasks to mark the heap in, the main thread competes for a core with V8's own four, and a press waits up to 80 ms.
 * An idle bot needs them, since it allocates too little to finish a collection otherwise.
 */
const MARKING = { idle: '--incremental-marking-task', playing: '--no-incremental-marking-task' };
/** With no core to spare, each collection of new objects would wait for helpers that are not running. */
const SCAVENGING = availableParallelism() > 2 ? '--parallel-scavenge' : '--no-parallel-scavenge';
export const MOST_HUNTS_WHILE_TIGHT = 25;
/** As with thousands of servers. Going through a heap that large so often would be slow. */
const MOST_BYTES_WHILE_TIGHT = 150e6;

/** Long enough to check a pack and start a hunt with it. On a tight heap, the collections would hold up every press. */
export const ROOMY_FOR_MS = 15_000;

export type HeapFit = keyof typeof FLAGS;

let flags = '';
let largeWorkAt = Number.NEGATIVE_INFINITY;

// V8 puts the growth factor back to 2 as it starts a thread.
process.on('worker', (worker) => worker.once('online', () => flags && setFlagsFromString(flags)));

export function fitFor(liveHunts: number, heapBytes: number, sinceLargeWorkMs = Number.POSITIVE_INFINITY): HeapFit {
  const busy = liveHunts > MOST_HUNTS_WHILE_TIGHT || sinceLargeWorkMs < ROOMY_FOR_MS;
  return busy || heapBytes > MOST_BYTES_WHILE_TIGHT ? 'usual' : 'tight';
}

export function flagsFor(liveHunts: number, fit: HeapFit): string {
  return `${FLAGS[fit]} ${MARKING[liveHunts > 0 ? 'playing' : 'idle']} ${SCAVENGING}`;
}

export function fitHeapTo(liveHunts: number): void {
  const fit = fitFor(liveHunts, getHeapStatistics().used_heap_size, performance.now() - largeWorkAt);
  const wanted = flagsFor(liveHunts, fit);
  if (wanted !== flags) setFlagsFromString(wanted);
  flags = wanted;
}

export function makeRoomForLargeWork(liveHunts: number): void {
  largeWorkAt = performance.now();
  fitHeapTo(liveHunts);
}
