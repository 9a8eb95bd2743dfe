// Samples live outside V8's heap, where it lets tens of megabytes of them pile up, and malloc seldom gives those back.

/** Enough for every step of a whisper of over two seconds. What is never written to takes no memory. */
const SCRATCH_SAMPLES = 4_000_000;

let scratch: Float32Array | undefined;
/** How much of it is in use, while `inScratch` runs. */
let used: number | undefined;

export function silence(length: number): Float32Array {
  if (!scratch || used === undefined || used + length > scratch.length) return new Float32Array(length);
  used += length;
  return scratch.subarray(used - length, used).fill(0);
}

/** Every `silence` that `work` asks for is overwritten by the next call, so its result must be a copy. */
export function inScratch<Result>(work: () => Result): Result {
  scratch ??= new Float32Array(SCRATCH_SAMPLES);
  used = 0;
  try {
    return work();
  } finally {
    used = undefined;
  }
}
