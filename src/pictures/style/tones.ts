import { clamp } from './noise.js';
import { BLACK, mix, rgb } from './palette.js';
import { type Size, type Surface, surfaceOf } from './surface.js';

/** A colour between evenly spaced stops, for a level from 0 to 1. */
export function along(stops: readonly string[], level: number): string {
  const place = clamp(level, 0, 0.9999) * (stops.length - 1);
  const index = Math.floor(place);
  return mix(stops[index] ?? BLACK, stops[index + 1] ?? BLACK, place - index);
}

/** 256 opaque pixels, from the first stop to the last. */
export type Ramp = Uint32Array;

export function ramp(...stops: string[]): Ramp {
  const bytes = Array.from({ length: 256 }, (_, level) => [...rgb(along(stops, level / 255)), 255]);
  return new Uint32Array(Uint8Array.from(bytes.flat()).buffer);
}

export const NIGHT_VISION = ramp('#010402', '#082615', '#176036', '#3aa862', '#8ee8a6', '#f0fff2');
export const FLASH = ramp('#010403', '#11231b', '#35553f', '#6d9573', '#b6d6b2', '#fafff0');

/** Colours a field of levels from 0 to 1. */
export function toned(size: Size, tones: Ramp, levelAt: (x: number, y: number) => number): Surface {
  const { width, height } = size;
  const pixels = new Uint32Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) pixels[y * width + x] = tones[(clamp(levelAt(x, y)) * 255) | 0] ?? 0;
  }
  return surfaceOf(new Uint8ClampedArray(pixels.buffer), size);
}
