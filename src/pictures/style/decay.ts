import { Dice } from '../../engine/dice.js';
import { cloud, ease, speck } from './noise.js';
import { BLACK, BRIGHT, faded } from './palette.js';
import type { Raster } from './raster.js';
import { fill, line } from './shapes.js';
import { paste, stampKind } from './stamp.js';
import { cover, type Surface, surfaceOf } from './surface.js';

/**
 * Ages a backdrop like stored film: mould from the edges, scratches, lost lines. It is called before any lettering,
 * and it neither tears, smears nor adds colour, which would pass for a ghost's form. Each level adds to the last.
 */
export function decay(surface: Surface, level: number, seed: string | number): void {
  if (level <= 0) return;
  const { width, height } = surface.canvas;
  const dice = Dice.seeded(`decay:${seed}`);
  cover(surface, mould(width >> 1, height >> 1, level, dice.uniform(0, 8), dice.uniform(0, 8)));
  for (let i = 0; i < level * level + 1; i++) {
    const [x, y] = [dice.uniform(0, width), dice.uniform(0, height)];
    const end = [x + dice.spread(5), y + dice.sign() * dice.uniform(0.3, 1) * height];
    line(surface, faded(BRIGHT, dice.uniform(0.08, 0.2)), 1, [x, y, ...end]);
    const [left, row, length] = [dice.uniform(-60, width), dice.below(height), dice.uniform(40, 220)];
    fill(surface, faded(BLACK, 0.6), left, row, length, 2);
    fill(surface, faded(BRIGHT, 0.18), left + length, row, length / 5, 1);
    for (let dust = 0; dust < 6; dust++) fill(surface, faded(BRIGHT, 0.3), dice.below(width), dice.below(height), 2, 1);
  }
}

const decayStamp = stampKind(
  (width: number, height: number, _level: number) => ({ x: 0, y: 0, width, height }),
  (surface, _width, _height, level) => decay(surface, level, 'the plans'),
);

/** Every raster of a size decays in the same places, so that there are few patterns to keep. */
export function decayRaster(raster: Raster, level: number): void {
  if (level > 0) paste(raster, decayStamp(raster.width, raster.height, level));
}

function mould(width: number, height: number, level: number, shiftX: number, shiftY: number): Surface {
  const pixels = new Uint8ClampedArray(width * height * 4);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const inset = Math.min(x, y * 1.6, width - x, (height - y) * 1.6) / 110;
      const growth = cloud(x / 46 + shiftX, y / 46 + shiftY) - inset - 0.68 + level * 0.105;
      if (growth < -0.05) continue;
      const rim = ease(0.07, 0, Math.abs(growth)) * (0.35 + speck(x, y));
      const at = (y * width + x) * 4;
      pixels[at] = 8 + rim * 70;
      pixels[at + 1] = 14 + rim * 92;
      pixels[at + 2] = 8 + rim * 58;
      pixels[at + 3] = ease(-0.05, 0.02, growth) * (95 + level * 16);
    }
  }
  return surfaceOf(pixels, { width, height });
}
