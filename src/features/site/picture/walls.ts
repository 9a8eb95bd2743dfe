import { BRIGHT, DIM, PHOSPHOR } from '../../../pictures/style/palette.js';
import { pixelOf, type Raster, setArea, shadeArea } from '../../../pictures/style/raster.js';
import type { Area, Point } from '../../../pictures/style/shapes.js';
import type { FogLayer, MapRoom, MapView } from '../map-view.js';
import { centreOf, type Framing, nearestIn, overlap } from './framing.js';

const VAN = '#ffc65c';

/** From the faintest to the clearest, which is the order that they are drawn in. */
export const LAYERS: FogLayer[] = ['plan', 'seen', 'next', 'here'];

const WALLS: Record<FogLayer, { colour: string; width: number }> = {
  plan: { colour: '#3b7a55', width: 2 },
  seen: { colour: '#2c7549', width: 2 },
  next: { colour: '#9db8a8', width: 2 },
  here: { colour: '#9dffbd', width: 4 },
};
const [DASH, DASH_PITCH] = [5, 12];

/** Doorways are rubbed out of the walls, so `ink` must be a layer of its own. */
export function drawWalls(ink: Raster, map: MapView, framing: Framing): void {
  for (const layer of LAYERS) {
    const { colour, width } = WALLS[layer];
    for (const room of map.rooms.filter((each) => each.layer === layer)) {
      const area = framing.area(room);
      const pixel = pixelOf(room.van ? VAN : colour);
      if (layer === 'plan') drawDashed(ink, pixel, area, width);
      else drawOutline(ink, pixel, area, width);
      if (room.van) drawWheels(ink, area);
    }
  }
  for (const ends of map.doors) {
    const [from, to] = ends.map((id) => map.rooms.find((room) => room.id === id));
    if (from && to) drawDoor(ink, from, to, framing);
  }
}

function sidesOf({ x, y, width, height }: Area, thick: number): Area[] {
  const [left, top] = [x - thick / 2, y - thick / 2];
  return [0, 1].flatMap((far) => [
    { x: left, y: top + far * height, width: width + thick, height: thick },
    { x: left + far * width, y: top, width: thick, height: height + thick },
  ]);
}

export function drawOutline(ink: Raster, pixel: number, area: Area, thick: number): void {
  for (const side of sidesOf(area, thick)) setArea(ink, pixel, side);
}

function drawDashed(ink: Raster, pixel: number, area: Area, thick: number): void {
  for (const side of sidesOf(area, thick)) {
    // Where two rooms share a wall, their dashes must not fill each other's gaps.
    setArea(ink, 0, side);
    const [along, length] = side.height === thick ? (['x', 'width'] as const) : (['y', 'height'] as const);
    const end = Math.min(ink[length], side[along] + side[length]);
    for (let start = Math.max(0, side[along]); start < end; start += DASH_PITCH)
      setArea(ink, pixel, { ...side, [along]: start, [length]: Math.min(DASH, end - start) });
  }
}

function drawWheels(ink: Raster, { x, y, width, height }: Area): void {
  for (const along of [0.12, 0.64]) {
    for (const top of [y - 7, y + height + 1])
      shadeArea(ink, pixelOf(VAN, 0.8), { x: x + width * along, y: top, width: width * 0.22, height: 6 });
  }
}

function centredOn({ x, y }: Point, width: number, height = width): Area {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** A dotted way between rooms that do not touch. */
function drawPassage(ink: Raster, pixel: number, start: Point, end: Point): void {
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  for (let gone = 2; gone < length; gone += 8) {
    const share = gone / length;
    setArea(
      ink,
      pixel,
      centredOn({ x: start.x + (end.x - start.x) * share, y: start.y + (end.y - start.y) * share }, 4),
    );
  }
  for (const post of [start, end]) shadeArea(ink, pixel, centredOn(post, 8));
}

function drawDoor(ink: Raster, from: MapRoom, to: MapRoom, framing: Framing): void {
  const [a, b] = [framing.area(from), framing.area(to)];
  const shared = overlap(a, b);
  const { x, y } = centreOf(shared);
  const layers = [from.layer, to.layer];
  const pixel = layers.includes('here')
    ? pixelOf(BRIGHT)
    : layers.includes('plan')
      ? pixelOf(DIM)
      : pixelOf(PHOSPHOR, 0.75);
  if (Math.min(shared.width, shared.height) < -1 || Math.max(shared.width, shared.height) < 8) {
    drawPassage(ink, pixel, nearestIn(a, { x, y }), nearestIn(b, { x, y }));
    return;
  }
  const half = Math.min(12, Math.max(shared.width, shared.height) / 2 - 1);
  const onWall = (offset: number, along: number, across: number): Area =>
    shared.height > shared.width
      ? centredOn({ x, y: y + offset }, across, along)
      : centredOn({ x: x + offset, y }, along, across);
  setArea(ink, 0, onWall(0, half * 2, 6));
  for (const side of [-1, 1]) shadeArea(ink, pixel, onWall(side * half, 3, 12));
}
