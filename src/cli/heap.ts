// Left alone, V8 sizes its heap for speed: 32 MB or more for new objects, and up to four times what is live for old ones.
// A small bot has CPU to spare and pays for memory, so until it is busy it collects sooner.
import { availableParallelism } from 'node:os';
import { getHeapStatistics, setFlagsFromString } from 'node:v8';

/** V8 reads these as it collects or compiles, so unlike its limits they can be changed while it runs. */
const FLAGS = {
  tight: '--semi-space-growth-factor=1 --heap-growing-percent=10 --optimize-for-size --no-turbo-inlining',
  usual: '--semi-space-growth-factor=2 --heap-growing-percent=0 --no-optimize-for-size --turbo-inlining',
};
/** With no core to spare, each collection of new objects would wait for helpers that are not running. */
const SCAVENGING = availableParallelism() > 2 ? '--parallel-scavenge' : '--no-parallel-scavenge';
/** Later versions read the flag for marking in tasks only as a thread starts. */
const MAY_CHANGE_MARKING = process.versions.v8.startsWith('11.');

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

/**
 * Given tasks to mark the heap in, the main thread competes for a core with V8's own four, and a press waits up to 80 ms.
 * An idle bot needs them, since it allocates too little to finish a collection otherwise.
 */
function markingFor(liveHunts: number): string {
  return liveHunts > 0 && MAY_CHANGE_MARKING ? '--no-incremental-marking-task' : '--incremental-marking-task';
}

export function fitHeapTo(liveHunts: number): void {
  const fit = fitFor(liveHunts, getHeapStatistics().used_heap_size, performance.now() - largeWorkAt);
  const wanted = `${FLAGS[fit]} ${SCAVENGING} ${markingFor(liveHunts)}`;
  if (wanted !== flags) setFlagsFromString(wanted);
  flags = wanted;
}

export function makeRoomForLargeWork(liveHunts: number): void {
  largeWorkAt = performance.now();
  fitHeapTo(liveHunts);
}
