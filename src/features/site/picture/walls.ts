import { BRIGHT, DIM, faded, PHOSPHOR } from '../../../pictures/style/palette.js';
import { type Area, fill, line } from '../../../pictures/style/shapes.js';
import type { Surface } from '../../../pictures/style/surface.js';
import type { FogLayer, MapRoom, MapView } from '../map-view.js';
import { centreOf, type Framing, nearestIn, overlap } from './framing.js';

const VAN = '#ffc65c';

/** From the faintest to the clearest, which is the order that they are drawn in. */
export const LAYERS: FogLayer[] = ['plan', 'seen', 'next', 'here'];

const WALLS: Record<FogLayer, { colour: string; width: number; dashes: number[] }> = {
  plan: { colour: '#3b7a55', width: 2, dashes: [5, 7] },
  seen: { colour: '#2c7549', width: 2, dashes: [] },
  next: { colour: '#9db8a8', width: 2, dashes: [] },
  here: { colour: '#9dffbd', width: 4, dashes: [] },
};

export function drawWalls(surface: Surface, map: MapView, framing: Framing): void {
  for (const layer of LAYERS) {
    const { colour, width, dashes } = WALLS[layer];
    for (const room of map.rooms.filter((each) => each.layer === layer)) {
      const area = framing.area(room);
      // Where two rooms share a wall, the clearer one's replaces the other's.
      surface.save();
      surface.lineWidth = 2;
      surface.globalCompositeOperation = 'destination-out';
      surface.strokeRect(area.x, area.y, area.width, area.height);
      surface.restore();
      surface.setLineDash(dashes);
      surface.strokeStyle = room.van ? VAN : colour;
      surface.lineWidth = width;
      surface.strokeRect(area.x, area.y, area.width, area.height);
      surface.setLineDash([]);
      if (room.van) drawWheels(surface, area);
    }
  }
  for (const ends of map.doors) {
    const [from, to] = ends.map((id) => map.rooms.find((room) => room.id === id));
    if (from && to) drawDoor(surface, from, to, framing);
  }
}

function drawWheels(surface: Surface, { x, y, width, height }: Area): void {
  for (const along of [0.12, 0.64]) {
    for (const top of [y - 7, y + height + 1]) fill(surface, faded(VAN, 0.8), x + width * along, top, width * 0.22, 6);
  }
}

function drawDoor(surface: Surface, from: MapRoom, to: MapRoom, framing: Framing): void {
  const [a, b] = [framing.area(from), framing.area(to)];
  const shared = overlap(a, b);
  const { x, y } = centreOf(shared);
  const layers = [from.layer, to.layer];
  const colour = layers.includes('here') ? BRIGHT : layers.includes('plan') ? DIM : faded(PHOSPHOR, 0.75);
  if (Math.min(shared.width, shared.height) < -1 || Math.max(shared.width, shared.height) < 8) {
    const [start, end] = [nearestIn(a, { x, y }), nearestIn(b, { x, y })];
    surface.setLineDash([4, 4]);
    line(surface, colour, 4, [start.x, start.y, end.x, end.y]);
    surface.setLineDash([]);
    for (const post of [start, end]) fill(surface, colour, post.x - 4, post.y - 4, 8, 8);
    return;
  }
  const half = Math.min(12, Math.max(shared.width, shared.height) / 2 - 1);
  surface.save();
  surface.translate(x, y);
  if (shared.height > shared.width) surface.rotate(Math.PI / 2);
  surface.clearRect(-half, -3, half * 2, 6);
  for (const side of [-1, 1]) fill(surface, colour, side * half - 1.5, -6, 3, 12);
  surface.restore();
}
