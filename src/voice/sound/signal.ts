import { createHash } from 'node:crypto';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { Dice } from '../../engine/dice.js';
import { SAMPLE_RATE, type Stereo } from './opus.js';
import { silence } from './scratch.js';

/** A value that is fixed, or moves with time in seconds. */
export type Curve = number | ((seconds: number) => number);

export const samplesIn = (seconds: number): number => Math.round(seconds * SAMPLE_RATE);
export const gainOf = (decibels: number): number => 10 ** (decibels / 20);
export const valueAt = (curve: Curve, sample: number): number =>
  typeof curve === 'number' ? curve : curve(sample / SAMPLE_RATE);

/** For recipes. What every whisper goes through has loops of its own, since a call for each sample is several times slower. */
export function render(length: number, sampleAt: (index: number) => number): Float32Array {
  const sound = silence(length);
  for (let i = 0; i < length; i++) sound[i] = sampleAt(i);
  return sound;
}

export function both(sound: Stereo, change: (side: Float32Array, index: 0 | 1) => Float32Array): Stereo {
  return [change(sound[0], 0), change(sound[1], 1)];
}

/** Seeded as when the bank was recorded. With `Dice.seeded`, the recipes would no longer reproduce audio/. */
export function synthesisDice(seed: string): Dice {
  const generator = xoroshiro128plus(createHash('sha256').update(seed).digest().readInt32LE());
  generator.jump();
  return new Dice(generator.getState());
}

export function noise(length: number, dice: Dice): Float32Array {
  return render(length, () => dice.spread(1));
}

export function sum(...sounds: Float32Array[]): Float32Array {
  const total = silence(Math.max(...sounds.map(({ length }) => length)));
  for (const sound of sounds) for (let i = 0; i < sound.length; i++) total[i] = (total[i] ?? 0) + (sound[i] ?? 0);
  return total;
}

export function shaped(sound: Float32Array, gain: Curve): Float32Array {
  const result = silence(sound.length);
  for (let i = 0; i < sound.length; i++) result[i] = (sound[i] ?? 0) * valueAt(gain, i);
  return result;
}

export function padded(sound: Float32Array, before: number, after: number): Float32Array {
  const longer = silence(before + sound.length + after);
  longer.set(sound, before);
  return longer;
}

export function rms(sound: Float32Array): number {
  let energy = 0;
  for (let i = 0; i < sound.length; i++) energy += (sound[i] ?? 0) * (sound[i] ?? 0);
  return Math.sqrt(energy / Math.max(1, sound.length));
}

export function peak(sound: Float32Array): number {
  let highest = 0;
  for (let i = 0; i < sound.length; i++) highest = Math.max(highest, Math.abs(sound[i] ?? 0));
  return highest;
}

const HIGHEST_PEAK = gainOf(-6);

/** At this average level in dBFS, or lower if its peaks would leave no room for anything else. */
export function levelled(sound: Float32Array, decibels: number): Float32Array {
  return shaped(sound, Math.min(gainOf(decibels) / rms(sound), HIGHEST_PEAK / peak(sound)));
}

/** Rises from 0 to 1 along an S-curve as `progress` does, and holds outside that range. */
export function ease(progress: number): number {
  if (progress >= 1) return 1;
  return progress <= 0 ? 0 : progress * progress * (3 - 2 * progress);
}

export function fadeEdges(sound: Float32Array, inSeconds: number, outSeconds: number): Float32Array {
  const end = sound.length / SAMPLE_RATE;
  return shaped(sound, (seconds) => ease(seconds / inSeconds) * ease((end - seconds) / outSeconds));
}

/** Without the near-silence at either end. A silent sound becomes empty. */
export function trimmed(sound: Float32Array): Float32Array {
  const block = samplesIn(0.01);
  const levels = Array.from({ length: Math.ceil(sound.length / block) }, (_, index) =>
    rms(sound.subarray(index * block, (index + 1) * block)),
  );
  const threshold = Math.max(Math.max(...levels) * gainOf(-32), gainOf(-75));
  const audible = (level: number): boolean => level > threshold;
  if (!levels.some(audible)) return silence(0);
  return sound.subarray(
    Math.max(0, levels.findIndex(audible) - 1) * block,
    (levels.findLastIndex(audible) + 2) * block,
  );
}

/** Stretched to `ratio` times as many samples, by windowed sinc. */
export function resampled(sound: Float32Array, ratio: number): Float32Array {
  const reach = 8;
  const steps = 256;
  const kernel = render(reach * steps + 1, (i) => {
    const x = (Math.PI * i) / steps;
    return i === 0 ? 1 : (Math.sin(x) / x) * Math.cos(x / reach / 2) ** 2;
  });
  const result = silence(Math.floor(sound.length * ratio));
  for (let i = 0; i < result.length; i++) {
    const position = i / ratio;
    const last = Math.min(sound.length - 1, Math.floor(position) + reach);
    let sample = 0;
    for (let at = Math.max(0, Math.ceil(position) - reach); at <= last; at++) {
      sample += (sound[at] ?? 0) * (kernel[Math.round(Math.abs(at - position) * steps)] ?? 0);
    }
    result[i] = sample;
  }
  return result;
}

const RETUNE_EVERY = 16;

/** A state-variable filter, which stays smooth while its frequency sweeps. */
function filter(sound: Float32Array, mode: 'low' | 'band' | 'high', hertz: Curve, sharpness: number): Float32Array {
  const damping = 1 / sharpness;
  let tuning = 0;
  let bandState = 0;
  let lowState = 0;
  const result = silence(sound.length);
  for (let i = 0; i < sound.length; i++) {
    if (i % RETUNE_EVERY === 0) tuning = Math.tan((Math.PI * valueAt(hertz, i)) / SAMPLE_RATE);
    const high = ((sound[i] ?? 0) - (damping + tuning) * bandState - lowState) / (1 + tuning * (damping + tuning));
    const band = tuning * high + bandState;
    const low = tuning * band + lowState;
    bandState = band + tuning * high;
    lowState = low + tuning * band;
    if (mode === 'band') result[i] = band * damping;
    else result[i] = mode === 'low' ? low : high;
  }
  return result;
}

export function lowPass(sound: Float32Array, hertz: Curve): Float32Array {
  return filter(sound, 'low', hertz, Math.SQRT1_2);
}

export function highPass(sound: Float32Array, hertz: Curve): Float32Array {
  return filter(sound, 'high', hertz, Math.SQRT1_2);
}

export function bandPass(sound: Float32Array, hertz: Curve, sharpness: number): Float32Array {
  return filter(sound, 'band', hertz, sharpness);
}
