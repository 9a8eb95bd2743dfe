import sharp from 'sharp';
import type { Drawing } from './style/film.js';

const STILL_BYTES = 60_000;
const ANIMATION_BYTES = 250_000;
const STILL_QUALITY = 80;
const ANIMATION_QUALITY = 68;
const LOWEST_QUALITY = 4;

/** WebP within its size limit. Lowers the quality to fit, and as a last resort keeps only the final frame. */
export async function encode(drawing: Drawing): Promise<Buffer> {
  const { width, height, frames, loops } = drawing;
  const moves = frames.length > 1;
  const limit = moves ? ANIMATION_BYTES : STILL_BYTES;
  const strip = Buffer.concat(frames.map(({ pixels }) => new Uint8Array(pixels.buffer)));
  const raw = { width, height: height * frames.length, channels: 4 as const, pageHeight: height };
  for (let quality = moves ? ANIMATION_QUALITY : STILL_QUALITY; quality >= LOWEST_QUALITY; ) {
    const data = await sharp(strip, { raw })
      .webp({ quality, effort: 1, loop: loops ? 0 : 1, delay: frames.map(({ ms }) => ms) })
      .toBuffer();
    if (data.length < limit) return data;
    // Size falls roughly as the square root of quality, so the second try nearly always fits.
    quality = Math.floor(quality * 0.85 * (limit / data.length) ** 2);
  }
  if (moves) return encode({ ...drawing, frames: frames.slice(-1) });
  throw new Error(`The picture does not fit in ${limit} bytes.`);
}
