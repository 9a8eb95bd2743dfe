import { cloud, ease } from '../../../pictures/style/noise.js';
import { BLACK, PHOSPHOR } from '../../../pictures/style/palette.js';
import type { Raster } from '../../../pictures/style/raster.js';
import {
  boundsOn,
  over,
  pixelOf,
  reusedRaster,
  STRETCH,
  scaled,
  stretch,
  WHOLE,
} from '../../../pictures/style/raster.js';
import type { Area } from '../../../pictures/style/shapes.js';
import { along } from '../../../pictures/style/tones.js';
import type { MapRoom } from '../map-view.js';
import type { Moment } from './breathing.js';
import { type Framing, inset } from './framing.js';

const DESATURATED = '#8fa39a';
const UNMEASURED = '#1f7a4a';
/** From -2 °C to 19 °C. */
const TINTS = ['#3f7dff', '#2c8fb8', '#2a8a70', '#9a7a2a'];

function tintOf({ layer, celsius }: MapRoom): string {
  if (layer === 'next') return DESATURATED;
  return celsius === undefined ? UNMEASURED : along(TINTS, (celsius + 2) / 21);
}

/** Fog is worked out in coarse cells and stretched, which also softens it at no cost. These cover the largest map. */
const [COLUMNS, ROWS] = [161, 121];

/** How thick a bank of fog is at each cell, from 0.3 to 1. */
function bank(billow: number): Float32Array {
  return new Float32Array(COLUMNS * ROWS).map((_, at) => {
    const [x, y] = [at % COLUMNS, Math.floor(at / COLUMNS)];
    return 0.3 + 0.7 * ease(0.25, 0.75, cloud(x / 26 + billow * 3, y / 15 + billow));
  });
}

const [LYING, BREATHING] = [bank(0), bank(1)];
const DENSITY = { next: 105, seen: 80 };
/** How far the light of the player's room spills, in cells. */
const SPILL = 11;

const coarse = reusedRaster();

function cellsOf({ x, y, width, height }: Area): Area {
  return { x: x / STRETCH + 0.5, y: y / STRETCH + 0.5, width: width / STRETCH, height: height / STRETCH };
}

/** Covers the raster with the unknown, the fog as it is at this moment, and the light that spills into it. */
export function drawFog(raster: Raster, rooms: MapRoom[], framing: Framing, { next, seen }: Moment): void {
  const cells = coarse({ width: raster.width / STRETCH + 1, height: raster.height / STRETCH + 1 });
  const lay = (layer: 'next' | 'seen', thickness: Float32Array, opacity: number): void => {
    for (const room of rooms.filter((each) => each.layer === layer))
      layBank(cells, cellsOf(framing.area(room)), pixelOf(tintOf(room)), thickness, DENSITY[layer] * opacity);
  };
  cells.pixels.fill(pixelOf(BLACK));
  lay('seen', LYING, 0.75);
  lay('next', LYING, 0.75);
  for (const room of rooms) if (room.layer === 'here') spillLight(cells, cellsOf(framing.area(room)));
  lay('seen', BREATHING, seen * 0.6);
  lay('next', BREATHING, next);
  stretch(raster, cells);
}

/** All that the fog changes between two moments. */
export function breathingAreas(rooms: MapRoom[], framing: Framing, from: Moment, to: Moment): Area[] {
  const moving = rooms.filter(({ layer }) => (layer === 'next' || layer === 'seen') && from[layer] !== to[layer]);
  return moving.map((room) => inset(framing.area(room), -STRETCH * 2));
}

function layBank(cells: Raster, area: Area, tint: number, thickness: Float32Array, weight: number): void {
  const { pixels, width } = cells;
  const { left, top, right, bottom } = boundsOn(cells, area);
  for (let y = top; y < bottom; y++) {
    for (let x = left, at = y * width + left; x < right; x++, at++)
      pixels[at] = over(pixels[at] ?? 0, scaled(tint, (weight * (thickness[y * COLUMNS + x] ?? 0) + 0.5) | 0));
  }
}

function spillLight(cells: Raster, room: Area): void {
  const { pixels, width } = cells;
  const light = pixelOf(PHOSPHOR, 0.85);
  const { left, top, right, bottom } = boundsOn(cells, inset(room, -SPILL));
  // Eased twice, an edge falls away much as a blurred one does.
  const past = (cells: number): number => ease(0, 1, ease(-SPILL, SPILL, cells));
  const share = (cell: number, from: number, length: number): number =>
    past(cell + 0.5 - from) - past(cell + 0.5 - from - length);
  const columns = new Float32Array(width).map((_, x) => share(x, room.x, room.width));
  for (let y = top; y < bottom; y++) {
    const weight = share(y, room.y, room.height) * WHOLE;
    for (let x = left, at = y * width + left; x < right; x++, at++)
      pixels[at] = over(pixels[at] ?? 0, scaled(light, (weight * (columns[x] ?? 0) + 0.5) | 0));
  }
}
