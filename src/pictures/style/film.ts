import { speck } from './noise.js';
import type { Raster } from './raster.js';
import { pixelsOf, type Size, type Surface } from './surface.js';

export interface Frame {
  /** RGB. Frames that share their pixels are encoded once. */
  pixels: Uint8ClampedArray;
  ms: number;
}

export interface Drawing extends Size {
  frames: Frame[];
  /** Otherwise it plays once and holds its last frame. */
  loops: boolean;
}

const GLIMPSE_MS = 20;

/** Four rows, to match the encoders' blocks: any other pitch costs far more bytes. */
const SCAN_LINES = [1.04, 1.06, 1.02, 0.8];
/** 256 rows of 256 specks, each two pixels wide and of one of 16 strengths. */
const SPECKS = new Uint8Array(256 * 256).map((_, at) => speck(at, at >> 8) * 16);
/** One for each grain that a kind of picture names. */
const responses = new Map<number, Uint8ClampedArray>();

/** What a level becomes, by scan line, speck and whether it is green. Grain is strongest where it is brightest. */
function responseTo(grain: number): Uint8ClampedArray {
  const response =
    responses.get(grain) ??
    new Uint8ClampedArray(4 * 16 * 2 * 256).map((_, at) => {
      const level = at & 255;
      const noise = ((((at >> 9) & 15) - 7.5) / 16) * grain * (0.6 + level * 0.00625);
      return Math.floor(level * (SCAN_LINES[at >> 13] ?? 1) + noise * (at & 256 ? 1 : 0.7));
    });
  responses.set(grain, response);
  return response;
}

/** The largest common frame, and as many as most animations have. */
const [SPARE_BYTES, MOST_SPARES] = [640 * 480 * 3, 7];
const spares: ArrayBufferLike[] = [];

/** Hands back a drawing's memory for the next. The collector would let tens of megabytes of old frames pile up. */
export function recycle({ frames }: Drawing): void {
  for (const memory of new Set(frames.map(({ pixels }) => pixels.buffer)))
    if (spares.length < MOST_SPARES && memory.byteLength === SPARE_BYTES) spares.push(memory);
}

function blankFilm(bytes: number): Uint8ClampedArray {
  if (bytes > SPARE_BYTES) return new Uint8ClampedArray(bytes);
  return new Uint8ClampedArray(spares.pop() ?? new ArrayBuffer(SPARE_BYTES), 0, bytes).fill(0);
}

function rasterOf(surface: Surface): Raster {
  const { width, height } = surface.canvas;
  const clip = { left: 0, top: 0, right: width, bottom: height };
  return { width, height, pixels: new Int32Array(pixelsOf(surface).buffer), clip };
}

/**
 * Takes the pixels with scan lines and grain. The grain stays put, so frames differ only where they move. A raster of
 * which only a part was drawn has the rest from the frame `before`.
 */
export function expose(source: Surface | Raster, grain = 8, before?: Uint8ClampedArray): Uint8ClampedArray {
  const raster = 'canvas' in source ? rasterOf(source) : source;
  const [film, response] = [blankFilm(raster.pixels.length * 3), responseTo(grain)];
  if (before) film.set(before);
  for (let y = raster.clip.top; y < raster.clip.bottom; y++) exposeRow(film, raster, y, response);
  return film;
}

function exposeRow(film: Uint8ClampedArray, raster: Raster, y: number, response: Uint8ClampedArray): void {
  const { pixels, width, clip } = raster;
  const line = (y & 3) << 13;
  const specks = (y & 255) << 8;
  for (let x = clip.left, from = y * width + x, at = from * 3, end = clip.right; x < end; x++, from++, at += 3) {
    const pixel = pixels[from] ?? 0;
    const curve = line | ((SPECKS[specks | ((x >> 1) & 255)] ?? 0) << 9);
    film[at] = response[curve | (pixel & 255)] ?? 0;
    film[at + 1] = response[curve | 256 | ((pixel >> 8) & 255)] ?? 0;
    film[at + 2] = response[curve | ((pixel >> 16) & 255)] ?? 0;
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

export function still(source: Surface | Raster, grain?: number): Drawing {
  const { width, height } = 'canvas' in source ? source.canvas : source;
  return { width, height, frames: [{ pixels: expose(source, grain), ms: 0 }], loops: false };
}
