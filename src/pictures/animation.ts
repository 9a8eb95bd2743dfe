import type { Drawing } from './style/film.js';
import type { Area } from './style/shapes.js';
import type { Size } from './style/surface.js';

/** WebP's blocks. One that has not changed is left clear, which costs almost nothing and cannot shimmer. */
const BLOCK = 16;
const WORDS_A_BLOCK = (BLOCK * 3) / 4;
const [IS_ANIMATED, HAS_ALPHA] = [0b10, 0b1_0000];
const [BLENDS, REPLACES] = [0, 0b10];

/** Gives a WebP still. */
type EncodeStill = (pixels: Uint8ClampedArray, raw: Size & { channels: 3 | 4 }) => Promise<Buffer>;

/** A frame's place and image, as a WebP file has them. */
interface Patch {
  place: Buffer;
  image: Buffer;
}

/**
 * Joins WebP stills into an animation. An encoder that is given the whole film costs several times as much, as it cannot
 * know that a frame comes round again.
 */
export async function animate(drawing: Drawing, encodeStill: EncodeStill): Promise<Buffer> {
  const { width, height, frames, loops } = drawing;
  const patchOf = async (pixels: Uint8ClampedArray, area: Area, channels: 3 | 4): Promise<Patch> => ({
    place: numbers(3, area.x / 2, area.y / 2, area.width - 1, area.height - 1),
    image: imageIn(await encodeStill(pixels, { width: area.width, height: area.height, channels })),
  });
  const patches = new Map<Uint8ClampedArray, Patch>();
  for (const [pixels, blocks] of changingBlocks(drawing)) {
    const area = areaRound(blocks, drawing);
    patches.set(pixels, await patchOf(cutOut(pixels, drawing, blocks, area), area, 4));
  }
  const chunks: Buffer[] = [];
  for (const [index, { pixels, ms }] of frames.entries()) {
    const patch = index > 0 ? patches.get(pixels) : undefined;
    const { place, image } = patch ?? (await patchOf(pixels, { x: 0, y: 0, width, height }, 3));
    chunks.push(chunk('ANMF', place, numbers(3, ms), numbers(1, patch ? BLENDS : REPLACES), image));
  }
  const canvas = chunk('VP8X', numbers(4, IS_ANIMATED | HAS_ALPHA), numbers(3, width - 1, height - 1));
  const playing = chunk('ANIM', numbers(1, 0, 0, 0, 255), numbers(2, loops ? 0 : 1));
  return chunk('RIFF', Buffer.from('WEBP'), canvas, playing, ...chunks);
}

/** A still without its headers. One that has clear parts has a second. */
function imageIn(still: Buffer): Buffer {
  return still.subarray(still.toString('latin1', 12, 16) === 'VP8X' ? 30 : 12);
}

/** Chunks must be of an even length, which these all are. */
function chunk(name: string, ...parts: Buffer[]): Buffer {
  const length = parts.reduce((sum, part) => sum + part.length, 0);
  return Buffer.concat([Buffer.from(name), numbers(4, length), ...parts]);
}

function numbers(bytesEach: number, ...values: number[]): Buffer {
  const bytes = Buffer.alloc(bytesEach * values.length);
  for (const [index, value] of values.entries()) bytes.writeUIntLE(value, index * bytesEach, bytesEach);
  return bytes;
}

/** For each distinct frame after the first, the blocks that differ from any frame that it follows. */
function changingBlocks({ width, height, frames }: Drawing): Map<Uint8ClampedArray, Area[]> {
  const changing = new Map<Uint8ClampedArray, Area[]>();
  for (const pixels of new Set(frames.slice(1).map((frame) => frame.pixels))) {
    const earlier = frames.filter((_, index) => frames[index + 1]?.pixels === pixels).map((frame) => frame.pixels);
    const changed: Area[] = [];
    for (let y = 0; y < height; y += BLOCK) {
      const band = { x: 0, y, width, height: Math.min(BLOCK, height - y) };
      changed.push(...changedIn(band, pixels, earlier));
    }
    // A frame that changes nothing must still have an image.
    changing.set(pixels, changed.length > 0 ? changed : [{ x: 0, y: 0, width: BLOCK, height: BLOCK }]);
  }
  return changing;
}

/** The blocks in one row of them. It compares four bytes at a time, as a picture's width is a multiple of four. */
function changedIn(band: Area, pixels: Uint8ClampedArray, earlier: Uint8ClampedArray[]): Area[] {
  const [start, bytes] = [band.y * band.width * 3, band.height * band.width * 3];
  const changed = new Uint8Array(Math.ceil(band.width / BLOCK));
  for (const { buffer } of earlier) {
    if (Buffer.from(buffer, start, bytes).equals(Buffer.from(pixels.buffer, start, bytes))) continue;
    const [one, other] = [new Int32Array(buffer, start, bytes / 4), new Int32Array(pixels.buffer, start, bytes / 4)];
    for (let block = 0; block < changed.length; block++)
      changed[block] ||= Number(differs(one, other, (band.width * 3) >> 2, block));
  }
  return [...changed.keys()]
    .filter((block) => changed[block])
    .map((block) => ({ ...band, x: block * BLOCK, width: Math.min(BLOCK, band.width - block * BLOCK) }));
}

function differs(one: Int32Array, other: Int32Array, stride: number, block: number): boolean {
  const from = block * WORDS_A_BLOCK;
  const to = Math.min(stride, from + WORDS_A_BLOCK);
  for (let row = 0; row < one.length; row += stride) {
    for (let at = row + from; at < row + to; at++) if (one[at] !== other[at]) return true;
  }
  return false;
}

function areaRound(blocks: Area[], { width, height }: Size): Area {
  const [xs, ys] = [blocks.map(({ x }) => x), blocks.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  const [right, bottom] = [Math.min(width, Math.max(...xs) + BLOCK), Math.min(height, Math.max(...ys) + BLOCK)];
  return { x, y, width: right - x, height: bottom - y };
}

/** An area as RGBA, clear but for these blocks. */
function cutOut(rgb: Uint8ClampedArray, { width }: Size, blocks: Area[], area: Area): Uint8ClampedArray {
  const cut = new Int32Array(area.width * area.height);
  for (const block of blocks) {
    for (let y = block.y; y < block.y + block.height; y++) {
      const start = (y - area.y) * area.width + block.x - area.x;
      for (let at = start, from = (y * width + block.x) * 3; at < start + block.width; at++, from += 3)
        cut[at] = (rgb[from] ?? 0) | ((rgb[from + 1] ?? 0) << 8) | ((rgb[from + 2] ?? 0) << 16) | (255 << 24);
    }
  }
  return new Uint8ClampedArray(cut.buffer);
}
