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

export type HeapFit = keyof typeof FLAGS;

let fit: HeapFit = 'usual';

// V8 puts the growth factor back to 2 as it starts a thread.
process.on('worker', (worker) => worker.once('online', () => fit === 'tight' && setFlagsFromString(FLAGS.tight)));

export function fitFor(liveHunts: number, heapBytes: number): HeapFit {
  return liveHunts > MOST_HUNTS_WHILE_TIGHT || heapBytes > MOST_BYTES_WHILE_TIGHT ? 'usual' : 'tight';
}

export function fitHeapTo(liveHunts: number): void {
  const wanted = fitFor(liveHunts, getHeapStatistics().used_heap_size);
  if (wanted !== fit) setFlagsFromString(FLAGS[wanted]);
  fit = wanted;
}
