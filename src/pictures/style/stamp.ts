import { LRUCache } from 'lru-cache';
import { over, type Raster, scaled } from './raster.js';
import type { Area, Point } from './shapes.js';
import { clearSurface, pixelsOf, type Surface, withSurfaces } from './surface.js';

/** Something drawn on a canvas once, and pasted on rasters from then on. */
export interface Stamp {
  /** The x, y and length of each run of pixels that are not clear. */
  runs: Int16Array;
  pixels: Int32Array;
}

/** A name takes about 10 KB, a glowing letter 70 and a backdrop 500. One that has gone is only drawn again. */
const KEPT_BYTES = 8 * 1024 * 1024;
const kept = new LRUCache<string, Stamp>({
  maxSize: KEPT_BYTES,
  sizeCalculation: ({ runs, pixels }, key) => runs.byteLength + pixels.byteLength + key.length + 400,
});
let kinds = 0;

/**
 * Declares a kind of stamp: the area that it may cover, and how to draw it. Stamps are shared between hunts and filed
 * under their arguments, so the two functions must depend on nothing else.
 */
export function stampKind<Args extends unknown[]>(
  areaOf: (...args: Args) => Area,
  paint: (surface: Surface, ...args: Args) => void,
): (...args: Args) => Stamp {
  const kind = kinds++;
  const make = (args: Args): Stamp => {
    const area = wholePixelsRound(areaOf(...args));
    const surface = clearSurface(area);
    surface.translate(-area.x, -area.y);
    paint(surface, ...args);
    return stampOf(pixelsOf(surface), area);
  };
  return (...args) => {
    const key = kind + JSON.stringify(args);
    const stamp = kept.get(key) ?? withSurfaces(() => make(args));
    if (!kept.has(key)) kept.set(key, stamp);
    return stamp;
  };
}

const ORIGIN = { x: 0, y: 0 };

export function around(reach: number, { x, y }: Point = ORIGIN): Area {
  return { x: x - reach, y: y - reach, width: reach * 2, height: reach * 2 };
}

function wholePixelsRound({ x, y, width, height }: Area): Area {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  return { x: left, y: top, width: Math.ceil(x + width) - left, height: Math.ceil(y + height) - top };
}

function stampOf(rgba: Uint8ClampedArray, { x, y, width, height }: Area): Stamp {
  const pixels = new Int32Array(rgba.buffer, rgba.byteOffset, width * height);
  const runs: number[] = [];
  let count = 0;
  for (let row = 0; row < height; row++) {
    for (let column = 0, length = 0; column <= width; column++) {
      const pixel = column < width ? (pixels[row * width + column] ?? 0) : 0;
      const alpha = pixel >>> 24;
      if (alpha > 0) {
        pixels[count++] = scaled(pixel | (255 << 24), alpha + (alpha >> 7));
        length++;
      } else if (length > 0) {
        runs.push(x + column - length, y + row, length);
        length = 0;
      }
    }
  }
  return { runs: Int16Array.from(runs), pixels: pixels.slice(0, count) };
}

/** Puts the stamp's origin on the nearest whole pixel. A stamp in black and white may be given a `tint` for its white. */
export function paste({ pixels, width, clip }: Raster, stamp: Stamp, at: Point = ORIGIN, tint?: number): void {
  const { runs, pixels: source } = stamp;
  const [atX, atY] = [Math.round(at.x) | 0, Math.round(at.y) | 0];
  for (let run = 0, start = 0; run < runs.length; run += 3) {
    const left = atX + (runs[run] ?? 0);
    const y = atY + (runs[run + 1] ?? 0);
    const length = runs[run + 2] ?? 0;
    const right = y >= clip.top && y < clip.bottom ? Math.min(clip.right, left + length) : 0;
    for (let x = Math.max(clip.left, left); x < right; x++) {
      const pixel = source[start + x - left] ?? 0;
      const top = tint === undefined ? pixel : tinted(pixel, tint);
      pixels[y * width + x] = over(pixels[y * width + x] ?? 0, top);
    }
    start += length;
  }
}

function tinted(pixel: number, tint: number): number {
  const white = (pixel >> 8) & 255;
  return (pixel & (255 << 24)) | scaled(tint & 0xffffff, white + (white >> 7));
}
