import { clamp } from '../../../pictures/style/noise.js';
import { BLACK, PHOSPHOR } from '../../../pictures/style/palette.js';
import { boundsOn, glowIn, over, pixelOf, type Raster, setArea, shadeArea } from '../../../pictures/style/raster.js';
import type { Area } from '../../../pictures/style/shapes.js';
import type { MapRoom } from '../map-view.js';
import type { Framing } from './framing.js';

const TILE = 16;
const HATCH_PITCH = 14;

/** The one room that is clear, and the hatching of those that are dark. */
export function drawFloors(raster: Raster, rooms: MapRoom[], framing: Framing): void {
  for (const room of rooms) {
    const area = framing.area(room);
    if (room.layer === 'here') drawClear(raster, area, room.dark);
    // Fog drifts over the hatching, and softens it.
    if (room.dark) hatch(raster, area, room.layer === 'here' ? 0.6 : 0.42);
  }
}

function drawClear(raster: Raster, area: Area, dark = false): void {
  const { x, y, width, height } = area;
  const joint = pixelOf(PHOSPHOR, 0.1);
  setArea(raster, pixelOf(dark ? '#06200f' : '#0b4422'), area);
  glowIn(raster, pixelOf(PHOSPHOR, dark ? 0.14 : 0.3), area, 0.75);
  for (let step = TILE; step < width; step += TILE) shadeArea(raster, joint, { x: x + step, y, width: 1, height });
  for (let step = TILE; step < height; step += TILE) shadeArea(raster, joint, { x, y: y + step, width, height: 1 });
}

/** Diagonal bars, five pixels thick. */
function hatch(raster: Raster, area: Area, opacity: number): void {
  const { pixels, width } = raster;
  const { left, top, right, bottom } = boundsOn(raster, area);
  const bar = new Int32Array(HATCH_PITCH).map((_, step) =>
    pixelOf(BLACK, opacity * clamp(3 - Math.min(step, HATCH_PITCH - step) * Math.SQRT1_2)),
  );
  for (let y = top; y < bottom; y++) {
    let step = ((left - area.x + y - area.y + 5) % HATCH_PITCH) | 0;
    for (let at = y * width + left, end = y * width + right; at < end; at++) {
      const pixel = bar[step] ?? 0;
      if (pixel !== 0) pixels[at] = over(pixels[at] ?? 0, pixel);
      step = step + 1 < HATCH_PITCH ? step + 1 : 0;
    }
  }
}
