import { clamp } from '../../../pictures/style/noise.js';
import { BLACK, BLOB, faded, ICE, mix, PHOSPHOR, RED } from '../../../pictures/style/palette.js';
import { type Area, disc, fill, glow, type Point, polygon, ring } from '../../../pictures/style/shapes.js';
import type { Surface } from '../../../pictures/style/surface.js';
import type { MapFigure, MapSound } from '../map-view.js';
import { type Framing, inset, nearestIn } from './framing.js';

export const RING_FADE_MS = 1500;
export const RECOGNITION_MS = 300;
const PULSE_MS = 600;
const SPACING = 24;
/** People stand a little below the middle of a room, to leave the top for its name. */
const DROP = 10;

export interface Pin {
  who: MapFigure;
  at: Point;
}

/** Whatever is out of the frame is held at its edge. */
export function spotFor(place: Point, framing: Framing): Point {
  const { x, y } = framing.point(place);
  return nearestIn(inset(framing.window, 16), { x, y: y + DROP });
}

export function pinArea({ at }: Pin): Area {
  return { x: at.x - 12, y: at.y - 13, width: 24, height: 26 };
}

/** Everyone in a room stands at its centre, so those who would hide each other are set side by side. */
export function pinsOf(figures: MapFigure[], framing: Framing): Pin[] {
  const groups: { at: Point; members: MapFigure[] }[] = [];
  for (const who of figures) {
    const at = spotFor(who, framing);
    const group = groups.find((each) => Math.hypot(each.at.x - at.x, each.at.y - at.y) < SPACING);
    if (group) group.members.push(who);
    else groups.push({ at, members: [who] });
  }
  return groups.flatMap(({ at, members }) => {
    const perRow = members.length > 4 ? Math.ceil(members.length / 2) : members.length;
    const half = ((perRow - 1) * SPACING) / 2;
    const left = clamp(at.x, 16 + half, framing.window.width - 16 - half) - half;
    const spot = (i: number): Point => ({ x: left + (i % perRow) * SPACING, y: at.y + Math.floor(i / perRow) * 20 });
    return members.map((who, i) => ({ who, at: spot(i) }));
  });
}

export function drawPin(surface: Surface, { who, at }: Pin, ms: number): void {
  glow(surface, BLACK, 0.85, at, 24);
  if (who.kind === 'you') {
    glow(surface, PHOSPHOR, 0.5, at, 20);
    disc(surface, '#ffffff', at, 6.5);
    ring(surface, '#ffffff', at, 11, 2);
  } else if (who.kind === 'ghost') {
    drawGhost(surface, at);
  } else if (who.kind === 'blob') {
    glow(surface, BLACK, 1, at, 28);
    drawPerson(surface, BLOB, at, 0);
  } else {
    const known = who.fresh ? clamp(ms / RECOGNITION_MS) : 1;
    if (who.fresh && known === 1 && ms < RING_FADE_MS) {
      const pulse = ((ms - RECOGNITION_MS) % PULSE_MS) / PULSE_MS;
      glow(surface, who.colour, 0.7 * (1 - pulse), at, 34 - pulse * 10);
      ring(surface, faded(who.colour, 1 - pulse), at, 18 + pulse * 16, 3);
      glow(surface, BLACK, 0.9, at, 19);
    }
    drawPerson(surface, mix(BLOB, who.colour, known), at, known);
  }
}

/** A shapeless lump while `known` is 0, and a head and shoulders at 1. */
export function drawPerson(surface: Surface, colour: string, { x, y }: Point, known: number): void {
  const vague = 1 - known;
  const foot = 1 + vague * 8;
  disc(surface, colour, { x: x + vague * 2, y: y - 7 + vague * 4 }, 5.5 + vague * 4.5);
  surface.beginPath();
  surface.roundRect(x - 10 - vague * 2, y - vague * 6, 20 + vague * 3, 12 + vague * 6, [9, 9, foot, foot]);
  surface.fill();
}

function drawGhost(surface: Surface, at: Point): void {
  const { x, y } = at;
  glow(surface, RED, 0.75, at, 30);
  disc(surface, '#ffe9e4', { x, y: y - 4 }, 10);
  const hem = [0, 1, 2, 3, 4, 5, 6].flatMap((i) => [x + 10 - (i * 20) / 6, y + (i % 2 ? 8 : 14)]);
  polygon(surface, '#ffe9e4', [x - 10, y - 4, x + 10, y - 4, ...hem]);
  for (const side of [-1, 1]) fill(surface, BLACK, x + side * 4 - 2, y - 7, 4, 7);
}

/** The rings spread and fade. A small one stays, so that a still, or a late glance, shows where the sound was. */
export function drawSound(surface: Surface, { loud }: MapSound, at: Point, ms: number): void {
  const age = clamp(ms / RING_FADE_MS);
  for (let i = 0; i < (loud ? 3 : 2); i++) {
    ring(surface, faded(ICE, 0.75 - i * 0.2), at, 15 + i * 7, 2);
    if (age < 1)
      ring(surface, faded(ICE, 1 - age), at, 12 + (age + 0.12) * (loud ? 80 : 48) * (1 - i * 0.28), loud ? 4 : 3);
  }
}
