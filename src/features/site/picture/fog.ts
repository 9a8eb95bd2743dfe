import { cloud, ease } from '../../../pictures/style/noise.js';
import { BLACK, faded, PHOSPHOR, rgb } from '../../../pictures/style/palette.js';
import { fill, glow, line } from '../../../pictures/style/shapes.js';
import type { Size, Surface } from '../../../pictures/style/surface.js';
import { blackSurface, clearSurface, cover, flattened, surfaceOf } from '../../../pictures/style/surface.js';
import { along } from '../../../pictures/style/tones.js';
import type { FogLayer, MapRoom } from '../map-view.js';
import { centreOf, type Framing } from './framing.js';

/** Fog is worked out coarsely and stretched, which also softens it at no cost. */
const COARSENESS = 4;
const DESATURATED = '#8fa39a';
const UNMEASURED = '#1f7a4a';
/** From -2 °C to 19 °C. */
const TINTS = ['#3f7dff', '#2c8fb8', '#2a8a70', '#9a7a2a'];

function tintOf({ layer, celsius }: MapRoom): string {
  if (layer === 'next') return DESATURATED;
  return celsius === undefined ? UNMEASURED : along(TINTS, (celsius + 2) / 21);
}

/** One layer's fog, to be laid over the floor. Each `billow` is a different bank of it. */
export function fogOver(rooms: MapRoom[], layer: FogLayer, framing: Framing, size: Size, billow: number): Surface {
  const [width, height] = [size.width / COARSENESS, size.height / COARSENESS];
  const cell = (edge: number): number => Math.round(edge / COARSENESS);
  const pixels = new Uint8ClampedArray(width * height * 4);
  for (const room of rooms.filter((each) => each.layer === layer)) {
    const area = framing.area(room);
    const [left, top] = [cell(area.x), cell(area.y)];
    const [right, bottom] = [cell(area.x + area.width), cell(area.y + area.height)];
    const tint = rgb(tintOf(room));
    for (let y = Math.max(0, top); y < Math.min(height, bottom); y++) {
      for (let x = Math.max(0, left); x < Math.min(width, right); x++) {
        const at = (y * width + x) * 4;
        pixels.set(tint, at);
        pixels[at + 3] =
          (layer === 'next' ? 105 : 80) * (0.3 + 0.7 * ease(0.25, 0.75, cloud(x / 26 + billow * 3, y / 15 + billow)));
      }
    }
  }
  const surface = clearSurface(size);
  cover(surface, surfaceOf(pixels, { width, height }));
  return flattened(surface);
}

/** The unknown, the fog at its thinnest, and the one room that is clear. */
export function floorOf(rooms: MapRoom[], framing: Framing, size: Size): Surface {
  const surface = blackSurface(size);
  for (const layer of ['seen', 'next'] as const) cover(surface, fogOver(rooms, layer, framing, size, 0), 0.75);
  for (const room of rooms) {
    const area = framing.area(room);
    const { x, y, width, height } = area;
    surface.save();
    if (room.layer === 'here') {
      surface.shadowColor = faded(PHOSPHOR, 0.85);
      surface.shadowBlur = 30;
      fill(surface, room.dark ? '#06200f' : '#0b4422', x, y, width, height);
      surface.shadowColor = 'transparent';
    }
    surface.beginPath();
    surface.rect(x, y, width, height);
    surface.clip();
    if (room.layer === 'here') {
      glow(surface, PHOSPHOR, room.dark ? 0.14 : 0.3, centreOf(area), width * 0.75, height * 0.75);
      for (let step = 16; step < Math.min(640, Math.max(width, height)); step += 16) {
        fill(surface, faded(PHOSPHOR, 0.1), x + step, y, 1, height);
        fill(surface, faded(PHOSPHOR, 0.1), x, y + step, width, 1);
      }
    }
    for (let step = 0; room.dark && step < Math.min(1280, width + height); step += 14) {
      line(surface, faded(BLACK, 0.6), 5, [x + step, y - 4, x + step - height - 8, y + height + 4]);
    }
    surface.restore();
  }
  return surface;
}
