import { speck } from './noise.js';
import { pixelsOf, type Size, type Surface } from './surface.js';

export interface Frame {
  /** RGBA. */
  pixels: Uint8ClampedArray;
  ms: number;
}

export interface Drawing extends Size {
  frames: Frame[];
  /** Otherwise it plays once and holds its last frame. */
  loops: boolean;
}

const GLIMPSE_MS = 20;

/** Four rows, to match WebP's blocks: any other pitch costs far more bytes. */
const SCAN_LINES = [1.04, 1.06, 1.02, 0.8];

/** Takes the surface's pixels with scan lines and grain. The grain stays put, so frames differ only where they move. */
export function expose(surface: Surface, grain = 8): Uint8ClampedArray {
  const { width, height } = surface.canvas;
  const pixels = pixelsOf(surface);
  for (let y = 0; y < height; y++) exposeRow(pixels, y, width, grain);
  return pixels;
}

function exposeRow(pixels: Uint8ClampedArray, y: number, width: number, grain: number): void {
  const gain = SCAN_LINES[y & 3] ?? 1;
  for (let x = 0, at = y * width * 4; x < width; x++, at += 4) {
    const green = pixels[at + 1] ?? 0;
    const noise = (speck(x >> 1, y) - 0.5) * grain * (0.6 + green * 0.00625);
    pixels[at] = ((pixels[at] ?? 0) * gain + noise * 0.7) | 0;
    pixels[at + 1] = (green * gain + noise) | 0;
    pixels[at + 2] = ((pixels[at + 2] ?? 0) * gain + noise * 0.7) | 0;
    pixels[at + 3] = 255;
  }
}

/**
 * With autoplay off, a client shows only the first frame. So an animation that builds up to its result opens with that
 * result, for the shortest time that players honour.
 */
export function resultFirst(frames: Frame[]): Frame[] {
  const [first, last] = [frames[0], frames.at(-1)];
  if (!first || !last || first === last) return frames;
  return [{ ...last, ms: GLIMPSE_MS }, { ...first, ms: first.ms - GLIMPSE_MS }, ...frames.slice(1)];
}

export function still(surface: Surface, grain?: number): Drawing {
  const { width, height } = surface.canvas;
  return { width, height, frames: [{ pixels: expose(surface, grain), ms: 0 }], loops: false };
}
