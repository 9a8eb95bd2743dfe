import type { DrawOptions } from '../../../pictures/picture.js';
import { decayRaster } from '../../../pictures/style/decay.js';
import { type Drawing, still } from '../../../pictures/style/film.js';
import { BLACK, faded, ICE, ORANGE, PHOSPHOR, RED, YELLOW } from '../../../pictures/style/palette.js';
import { glowIn, overlay, pixelOf, type Raster, reusedRaster, shadeArea } from '../../../pictures/style/raster.js';
import { type Area, polygon, ring } from '../../../pictures/style/shapes.js';
import { around, paste, stampKind } from '../../../pictures/style/stamp.js';
import type { MapFigure, MapRoom, MapView } from '../../site/map-view.js';
import { drawPin, pinsOf } from '../../site/picture/figures.js';
import { centreOf, frameWhole, inset } from '../../site/picture/framing.js';
import { drawLabel, Labels } from '../../site/picture/labels.js';
import { drawOutline, drawWalls } from '../../site/picture/walls.js';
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

function tint(floor: Raster, colour: string, opacity: number, area: Area): void {
  shadeArea(floor, pixelOf(colour, opacity), area);
  glowIn(floor, pixelOf(colour, opacity * 1.6), area, 0.55);
}

/** Kit is a diamond in the room's top corner, and a ping spreads from there. */
const kitStamp = stampKind(
  (_set: boolean, _pinged: boolean) => around(33),
  (surface, set, pinged) => {
    if (set) polygon(surface, ICE, [0, -9, 7, 0, 0, 9, -7, 0]);
    for (const step of pinged ? [0, 1, 2] : [])
      ring(surface, faded(ICE, 0.95 - step * 0.28), { x: 0, y: 0 }, 12 + step * 9, 3);
  },
);

const [blankFloor, blankInk] = [reusedRaster(), reusedRaster()];

export function draw(plan: DeskPlan, { corruption }: DrawOptions): Drawing {
  const map = mapOf(plan);
  const framing = frameWhole(map, { x: 0, y: 0, ...PLAN_SIZE });
  const floor = blankFloor(PLAN_SIZE);
  floor.pixels.fill(pixelOf(BLACK));
  for (const room of plan.rooms) tint(floor, PHOSPHOR, 0.05, framing.area(room));
  decayRaster(floor, corruption);
  for (const room of plan.rooms) {
    if (plan.lit === room.id) tint(floor, YELLOW, 0.22, framing.area(room));
    if (plan.blip?.includes(room.id)) tint(floor, RED, 0.28, framing.area(room));
  }

  const [ink, pins] = [blankInk(PLAN_SIZE), pinsOf(map.figures, framing)];
  const labels = new Labels(framing, pins);
  drawWalls(ink, map, framing);
  for (const room of plan.rooms) {
    const area = framing.area(room);
    const corner = { x: area.x + area.width - 13, y: area.y + 13 };
    paste(ink, kitStamp(room.kit.length > 0, plan.pinged.includes(room.id)), corner);
    if (plan.bolted === room.id) drawOutline(ink, pixelOf(ORANGE), inset(area, 2), 6);
  }
  for (const label of labels.nameRooms(map.rooms, NAME_SIZE)) drawLabel(ink, label);
  const tags = labels.namePeople(pins);
  for (const room of map.rooms) labels.annotate(ink, room);
  for (const pin of pins) drawPin(ink, pin, 0);
  for (const tag of tags) drawLabel(ink, tag);
  overlay(floor, ink);
  return still(floor, 5);
}
