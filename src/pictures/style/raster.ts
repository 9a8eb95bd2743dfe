import { clamp } from './noise.js';
import { rgb } from './palette.js';
import type { Area } from './shapes.js';
import type { Size } from './surface.js';

/**
 * Plain pixels, for the pictures that are drawn at almost every press. A canvas costs several milliseconds merely to be
 * filled and read, which is as much as a whole map costs here. A pixel is RGBA from its low byte, premultiplied.
 */
export interface Raster extends Size {
  pixels: Int32Array;
  /** The part that is being drawn. What lies outside it is neither kept up nor read. */
  clip: Bounds;
}

const EVEN_BYTES = 0x00ff00ff;
const HALVES = 0x00800080;
/** A weight of 1. */
export const WHOLE = 256;

export function pixelOf(colour: string, opacity = 1): number {
  const [red, green, blue] = rgb(colour);
  return scaled(red | (green << 8) | (blue << 16) | (255 << 24), Math.round(opacity * WHOLE));
}

/** It works on two channels at a time. */
export function scaled(pixel: number, weight: number): number {
  const even = Math.imul(pixel & EVEN_BYTES, weight) + HALVES;
  const odd = Math.imul((pixel >>> 8) & EVEN_BYTES, weight) + HALVES;
  return ((even >>> 8) & EVEN_BYTES) | (odd & ~EVEN_BYTES);
}

export function over(under: number, top: number): number {
  const clear = 255 - (top >>> 24);
  return (top + scaled(under, clear + (clear >> 7))) | 0;
}

/** Gives the same memory each time, cleared, so a raster is good only until the next call. */
export function reusedRaster(): (size: Size, part?: Area) => Raster {
  let memory = new Int32Array();
  return ({ width, height }, part) => {
    if (memory.length < width * height) memory = new Int32Array(width * height);
    const clip = { left: 0, top: 0, right: width, bottom: height };
    const pixels = memory.subarray(0, width * height).fill(0);
    return { width, height, pixels, clip: part ? boundsOn({ clip }, part) : clip };
  };
}

/** The right and the bottom are just outside. */
export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The whole pixels of an area that may be drawn on. */
export function boundsOn({ clip }: Pick<Raster, 'clip'>, { x, y, width, height }: Area): Bounds {
  return {
    left: clamp(Math.round(x), clip.left, clip.right) | 0,
    top: clamp(Math.round(y), clip.top, clip.bottom) | 0,
    right: clamp(Math.round(x + width), clip.left, clip.right) | 0,
    bottom: clamp(Math.round(y + height), clip.top, clip.bottom) | 0,
  };
}

/** Replaces whatever is there. A pixel of 0 rubs it out. */
export function setArea(raster: Raster, pixel: number, area: Area): void {
  const { left, top, right, bottom } = boundsOn(raster, area);
  for (let y = top; y < bottom; y++) raster.pixels.fill(pixel, y * raster.width + left, y * raster.width + right);
}

export function shadeArea(raster: Raster, pixel: number, area: Area): void {
  const { pixels, width } = raster;
  const { left, top, right, bottom } = boundsOn(raster, area);
  for (let y = top; y < bottom; y++) {
    for (let at = y * width + left; at < y * width + right; at++) pixels[at] = over(pixels[at] ?? 0, pixel);
  }
}

/** A soft pool of light in the middle of an area, cut off at its edges. `reach` is a share of the area's size. */
export function glowIn(raster: Raster, pixel: number, area: Area, reach: number): void {
  const { pixels, width } = raster;
  const { left, top, right, bottom } = boundsOn(raster, area);
  const [middleX, middleY] = [area.x + area.width / 2 - 0.5, area.y + area.height / 2 - 0.5];
  const [across, down] = [1 / (area.width * reach) ** 2, 1 / (area.height * reach) ** 2];
  for (let y = top; y < bottom; y++) {
    const inRow = 1 - (y - middleY) * (y - middleY) * down;
    for (let x = left, at = y * width + left; x < right; x++, at++) {
      const near = inRow - (x - middleX) * (x - middleX) * across;
      if (near > 0) pixels[at] = over(pixels[at] ?? 0, scaled(pixel, (near * near * WHOLE) | 0));
    }
  }
}

/** Lays one raster over another of the same size. */
export function overlay({ pixels, width, clip }: Raster, { pixels: layer }: Raster): void {
  for (let y = clip.top; y < clip.bottom; y++) {
    for (let at = y * width + clip.left, end = y * width + clip.right; at < end; at++) {
      const pixel = layer[at] ?? 0;
      if (pixel !== 0) pixels[at] = over(pixels[at] ?? 0, pixel);
    }
  }
}

export const STRETCH = 4;
const widened = reusedRaster();

/** Fills a raster smoothly from a grid that has a pixel for every fourth of its own, and one more at the far edges. */
export function stretch({ pixels, width, clip }: Raster, grid: Raster): void {
  const rows = widened({ width, height: grid.height }).pixels;
  const [left, right] = [Math.floor(clip.left / STRETCH), Math.ceil(clip.right / STRETCH)];
  const [top, bottom] = [Math.floor(clip.top / STRETCH), Math.ceil(clip.bottom / STRETCH)];
  for (let y = top; y <= bottom; y++) {
    for (let x = left, from = y * grid.width + left; x < right; x++, from++)
      graduate(rows, y * width + x * STRETCH, 1, grid.pixels[from] ?? 0, grid.pixels[from + 1] ?? 0);
  }
  for (let y = top; y < bottom; y++) {
    for (let x = clip.left, from = y * width + x; x < clip.right; x++, from++)
      graduate(pixels, y * STRETCH * width + x, width, rows[from] ?? 0, rows[from + width] ?? 0);
  }
}

/** Sets four pixels, a `step` apart, that go from one colour towards another. */
function graduate(pixels: Int32Array, at: number, step: number, from: number, to: number): void {
  const half = mean(from, to);
  pixels[at] = from;
  pixels[at + step] = mean(from, half);
  pixels[at + step * 2] = half;
  pixels[at + step * 3] = mean(half, to);
}

/** Of all four channels at once. */
function mean(one: number, other: number): number {
  return ((one & other) + (((one ^ other) >>> 1) & 0x7f7f7f7f)) | 0;
}
