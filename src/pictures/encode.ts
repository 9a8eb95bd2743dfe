import sharp from 'sharp';
import { animate } from './animation.js';
import type { Format } from './picture.js';
import type { Drawing } from './style/film.js';

const STILL_BYTES = 60_000;
const ANIMATION_BYTES = 250_000;
const STILL_QUALITY = 80;
const ANIMATION_QUALITY = 68;
const LOWEST_QUALITY = 4;

function encodeAt(quality: number, drawing: Drawing, format: Format): Promise<Buffer> {
  const { width, height, frames } = drawing;
  if (frames.length > 1)
    return animate(drawing, (pixels, raw) => sharp(pixels, { raw }).webp({ quality, effort: 0 }).toBuffer());
  const image = sharp(frames[0]?.pixels, { raw: { width, height, channels: 3 } });
  return (
    format === 'jpg' ? image.jpeg({ quality, optimiseCoding: false }) : image.webp({ quality, effort: 1 })
  ).toBuffer();
}

/** Within its size limit. Lowers the quality to fit, and as a last resort keeps only the final frame. */
export async function encode(drawing: Drawing, format: Format = 'webp'): Promise<Buffer> {
  const moves = drawing.frames.length > 1;
  const limit = moves ? ANIMATION_BYTES : STILL_BYTES;
  for (let quality = moves ? ANIMATION_QUALITY : STILL_QUALITY; quality >= LOWEST_QUALITY; ) {
    const data = await encodeAt(quality, drawing, format);
    if (data.length < limit) return data;
    // Size falls roughly as the square root of quality, so the second try nearly always fits.
    quality = Math.floor(quality * 0.85 * (limit / data.length) ** 2);
  }
  if (moves) return encode({ ...drawing, frames: drawing.frames.slice(-1) });
  throw new Error(`The picture does not fit in ${limit} bytes.`);
}
