import { createCanvas, ImageData, type SKRSContext2D } from '@napi-rs/canvas';
import { BLACK } from './palette.js';

export type Surface = SKRSContext2D;

export interface Size {
  width: number;
  height: number;
}

let toRelease: Surface[] | undefined;

export function clearSurface({ width, height }: Size): Surface {
  const surface = createCanvas(width, height).getContext('2d');
  toRelease?.push(surface);
  return surface;
}

/** Frees every surface that `work` makes. Left to the collector, their memory would stay for many pictures. */
export function withSurfaces<Result>(work: () => Result): Result {
  const outer = toRelease;
  const made: Surface[] = [];
  toRelease = made;
  try {
    return work();
  } finally {
    toRelease = outer;
    // A canvas has no other way to be told.
    for (const { canvas } of made) canvas.width = 1;
  }
}

export function blackSurface(size: Size): Surface {
  const surface = clearSurface(size);
  surface.fillStyle = BLACK;
  surface.fillRect(0, 0, size.width, size.height);
  return surface;
}

export function pixelsOf(surface: Surface): Uint8ClampedArray {
  return surface.getImageData(0, 0, surface.canvas.width, surface.canvas.height).data;
}

export function surfaceOf(pixels: Uint8ClampedArray, size: Size): Surface {
  const surface = clearSurface(size);
  surface.putImageData(new ImageData(pixels, size.width, size.height), 0, 0);
  return surface;
}

/** A canvas replays its drawing each time that it is copied. This one holds plain pixels, so copies are cheap. */
export function flattened(surface: Surface): Surface {
  return surfaceOf(pixelsOf(surface), surface.canvas);
}

/** Fills the whole surface with another, of any size. */
export function cover(surface: Surface, source: Surface, opacity = 1): void {
  surface.save();
  surface.globalAlpha = opacity;
  surface.drawImage(source.canvas, 0, 0, surface.canvas.width, surface.canvas.height);
  surface.restore();
}
