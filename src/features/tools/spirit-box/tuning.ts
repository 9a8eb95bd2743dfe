export const KNOBS = ['a', 'b'] as const;
export type Knob = (typeof KNOBS)[number];
/** Whole hundredths, 0 to 100. */
export type Frequency = Record<Knob, number>;
export type Band = 'FAR' | 'CLOSE' | 'NEAR' | 'LOCKED';

export const COARSE_STEP = 20;
export const FINE_STEP = 5;
export const METER_BARS = 10;
/** A knob with this many bars is within the lock. */
export const BARS_TO_LOCK = 9;

/** The farthest, in hundredths, that a knob may be off and still light each bar. */
const BAR_REACH = [100, 55, 42, 32, 23, 15, 11, 8, 5, 2];

export function strength(knob: number, target: number): number {
  return BAR_REACH.reduce((bars, reach) => bars + Number(Math.abs(knob - target) <= reach), 0);
}

export function bandOf(knobs: Frequency, target: Frequency): Band {
  const distance = Math.max(Math.abs(knobs.a - target.a), Math.abs(knobs.b - target.b));
  if (distance > 15) return 'FAR';
  if (distance >= 9) return 'CLOSE';
  return distance >= 6 ? 'NEAR' : 'LOCKED';
}

export function withinDial(value: number): number {
  return Math.max(0, Math.min(100, value));
}
