import { SAMPLE_RATE, type Stereo } from './opus.js';
import { silence } from './scratch.js';
import { gainOf, lowPass, rms, shaped, sum } from './signal.js';

export interface Room {
  /** How long an echo takes to fall by 60 dB. */
  seconds: number;
  /** The echo is dull above this frequency. */
  brightness: number;
  /** The echo's level against the sound's, in dB. */
  wet: number;
}

/** Primes, so that no two paths ring together; each ear has its own. */
const PATHS = [
  [1423, 1637, 1861, 2089, 2347, 2633, 2909, 3271],
  [1487, 1693, 1931, 2161, 2423, 2699, 3011, 3347],
] as const;
const DIFFUSERS = [607, 443, 331, 241];

/** The echoes of every path, added up. */
function combs(sound: Float32Array, delays: readonly number[], seconds: number): Float32Array {
  const [total, echo] = [silence(sound.length), silence(sound.length)];
  for (const delay of delays) {
    const feedback = gainOf((-60 * delay) / SAMPLE_RATE / seconds);
    echo.fill(0, 0, delay);
    for (let i = delay; i < echo.length; i++) {
      echo[i] = (sound[i - delay] ?? 0) + feedback * (echo[i - delay] ?? 0);
      total[i] = (total[i] ?? 0) + (echo[i] ?? 0);
    }
  }
  return total;
}

function allPass(sound: Float32Array, delay: number): Float32Array {
  const spread = shaped(sound, -0.6);
  for (let i = delay; i < sound.length; i++) {
    spread[i] = (spread[i] ?? 0) + (sound[i - delay] ?? 0) + 0.6 * (spread[i - delay] ?? 0);
  }
  return spread;
}

/** A Schroeder reverberator. The result is no longer than the sound, so pad it first. `pan` runs from -1 to 1. */
export function inRoom(sound: Float32Array, { seconds, brightness, wet }: Room, pan = 0): Stereo {
  const diffuse = DIFFUSERS.reduce(allPass, lowPass(sound, brightness));
  const ear = (paths: readonly number[], directGain: number): Float32Array => {
    const echo = combs(diffuse, paths, seconds);
    return sum(shaped(sound, directGain), shaped(echo, (gainOf(wet) * rms(sound)) / rms(echo)));
  };
  return [ear(PATHS[0], Math.sqrt(1 - pan)), ear(PATHS[1], Math.sqrt(1 + pan))];
}
