import { Dice } from '../../engine/dice.js';

const SIDE = 256;
const MASK = SIDE - 1;

/** The map's fog was tuned against this field. Under another, a small room may barely breathe. */
const dice = new Dice([1896411378, 1674842957, -1467139832, -1219682883]);
const SPECKS = new Float32Array(SIDE * SIDE).map(() => dice.uniform());

export function clamp(value: number, low = 0, high = 1): number {
  if (value < low) return low;
  if (value > high) return high;
  return value;
}

/** Eases from 0 at `from` to 1 at `to`, whichever is the larger. */
export function ease(from: number, to: number, value: number): number {
  const t = clamp((value - from) / (to - from));
  return t * t * (3 - 2 * t);
}

/** White noise from 0 to 1, the same for the same whole coordinates. */
export function speck(x: number, y: number): number {
  return SPECKS[((y & MASK) << 8) | (x & MASK)] ?? 0;
}

function sample(table: Float32Array, x: number, y: number, wrap: number): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const across = x - left;
  const upperRow = (top & wrap) << 8;
  const lowerRow = ((top + 1) & wrap) << 8;
  const near = left & wrap;
  const far = (left + 1) & wrap;
  const upper = (table[upperRow | near] ?? 0) * (1 - across) + (table[upperRow | far] ?? 0) * across;
  const lower = (table[lowerRow | near] ?? 0) * (1 - across) + (table[lowerRow | far] ?? 0) * across;
  return upper + (lower - upper) * (y - top);
}

const CLOUDS = new Float32Array(SIDE * SIDE).map((_, index) => {
  let sum = 0;
  for (let cells = 8, weight = 0.62; cells <= 128; cells *= 2, weight *= 0.58) {
    const scale = cells / SIDE;
    sum += (sample(SPECKS, (index & MASK) * scale, (index >> 8) * scale, cells - 1) - 0.5) * weight;
  }
  return clamp(0.5 + sum);
});

/** Cloudy noise from 0 to 1, with billows about one unit across. It repeats every eight. */
export function cloud(x: number, y: number): number {
  return sample(CLOUDS, x * 32, y * 32, MASK);
}
