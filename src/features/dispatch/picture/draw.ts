import type { DrawOptions } from '../../../pictures/picture.js';
import { decay } from '../../../pictures/style/decay.js';
import { type Drawing, expose } from '../../../pictures/style/film.js';
import { faded, ICE, ORANGE, PHOSPHOR, RED, YELLOW } from '../../../pictures/style/palette.js';
import { type Area, fill, glow, polygon, ring } from '../../../pictures/style/shapes.js';
import { blackSurface, clearSurface, cover, type Surface } from '../../../pictures/style/surface.js';
import type { MapFigure, MapRoom, MapView } from '../../site/map-view.js';
import { drawPin, pinsOf } from '../../site/picture/figures.js';
import { centreOf, frameWhole, inset } from '../../site/picture/framing.js';
import { drawLabel, Labels } from '../../site/picture/labels.js';
import { drawWalls } from '../../site/picture/walls.js';
import { type DeskPlan, PLAN_SIZE } from './index.js';

const NAME_SIZE = 26;

function mapOf({ rooms, doors, field }: DeskPlan): MapView {
  const figures = field.flatMap(({ callSign, colour, room }): MapFigure[] =>
    rooms.flatMap((one) =>
      one.id === room ? { kind: 'person', name: callSign, colour, fresh: false, ...centreOf(one) } : [],
    ),
  );
  const mapped = rooms.map((room): MapRoom => ({ ...room, layer: 'seen', marks: room.places > 0 ? ['hiding'] : [] }));
  return { rooms: mapped, doors, figures, sounds: [] };
}

function tint(surface: Surface, colour: string, opacity: number, area: Area): void {
  fill(surface, faded(colour, opacity), area.x, area.y, area.width, area.height);
  glow(surface, colour, opacity * 1.6, centreOf(area), area.width * 0.55, area.height * 0.55);
}

/** Kit is a diamond in the room's top corner, and a ping spreads from there. */
function drawKit(surface: Surface, area: Area, set: boolean, pinged: boolean): void {
  const [x, y] = [area.x + area.width - 13, area.y + 13];
  if (set) polygon(surface, ICE, [x, y - 9, x + 7, y, x, y + 9, x - 7, y]);
  for (const step of pinged ? [0, 1, 2] : []) ring(surface, faded(ICE, 0.95 - step * 0.28), { x, y }, 12 + step * 9, 3);
}

export function draw(plan: DeskPlan, { corruption }: DrawOptions): Drawing {
  const map = mapOf(plan);
  const framing = frameWhole(map, { x: 0, y: 0, ...PLAN_SIZE });
  const surface = blackSurface(PLAN_SIZE);
  for (const room of plan.rooms) tint(surface, PHOSPHOR, 0.05, framing.area(room));
  decay(surface, corruption, plan.site);
  for (const room of plan.rooms) {
    if (plan.lit === room.id) tint(surface, YELLOW, 0.22, framing.area(room));
    if (plan.blip?.includes(room.id)) tint(surface, RED, 0.28, framing.area(room));
  }

  const [ink, pins] = [clearSurface(PLAN_SIZE), pinsOf(map.figures, framing)];
  const labels = new Labels(framing, pins);
  drawWalls(ink, map, framing);
  for (const room of plan.rooms) {
    const area = framing.area(room);
    drawKit(ink, area, room.kit.length > 0, plan.pinged.includes(room.id));
    if (plan.bolted !== room.id) continue;
    const { x, y, width, height } = inset(area, 2);
    Object.assign(ink, { strokeStyle: ORANGE, lineWidth: 6 }).strokeRect(x, y, width, height);
  }
  for (const label of labels.nameRooms(map.rooms, NAME_SIZE)) drawLabel(ink, label);
  const tags = labels.namePeople(pins);
  for (const room of map.rooms) labels.annotate(ink, room);
  for (const pin of pins) drawPin(ink, pin, 0);
  for (const tag of tags) drawLabel(ink, tag);
  cover(surface, ink);
  return { ...PLAN_SIZE, frames: [{ pixels: expose(surface, 5), ms: 0 }], loops: false };
}
