import { HEARING_RATE } from './protocol.js';

export const FRAME_MS = 20;
export const FRAME_SAMPLES = (HEARING_RATE * FRAME_MS) / 1000;

/** Pitch is looked for at a quarter of the rate, from 65 to 400 Hz. */
const THINNING = 4;
const LAGS = { shortest: 10, longest: 62 };
const MOST_APERIODIC = 0.4;
/** Takes out hum and rumble, below about 250 Hz. */
const HIGH_PASS = 0.9;

export interface Frame {
  samples: Float32Array;
  decibels: number;
  /** It has a pitch, as a vowel has, and a knock or a hiss does not. */
  voiced: boolean;
}

function decibelsOf(samples: Float32Array): number {
  let [energy, filtered, previous] = [0, 0, samples[0] ?? 0];
  for (const sample of samples) {
    filtered = HIGH_PASS * (filtered + sample - previous);
    previous = sample;
    energy += filtered * filtered;
  }
  return 10 * Math.log10(energy / samples.length + 1e-12);
}

/** The YIN test: at some lag the sound differs from itself far less than it does at the shorter ones. */
function hasPitch(samples: number[]): boolean {
  const thinned = Array.from({ length: samples.length / THINNING }, (_, index) =>
    samples.slice(index * THINNING, (index + 1) * THINNING).reduce((sum, sample) => sum + sample),
  );
  let total = 0;
  for (let lag = 1; lag <= LAGS.longest; lag++) {
    let difference = 0;
    for (let at = 0; at < thinned.length - LAGS.longest; at++)
      difference += ((thinned[at] ?? 0) - (thinned[at + lag] ?? 0)) ** 2;
    total += difference;
    if (lag >= LAGS.shortest && difference * lag < MOST_APERIODIC * total) return true;
  }
  return false;
}

export function measureFrame(samples: Float32Array, before: Frame | undefined): Frame {
  const voiced = before !== undefined && hasPitch([...before.samples, ...samples]);
  return { samples, decibels: decibelsOf(samples), voiced };
}
