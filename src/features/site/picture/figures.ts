import { clamp } from '../../../pictures/style/noise.js';
import { BLACK, BLOB, faded, ICE, mix, PHOSPHOR, RED } from '../../../pictures/style/palette.js';
import type { Raster } from '../../../pictures/style/raster.js';
import { type Area, disc, fill, glow, type Point, polygon, ring } from '../../../pictures/style/shapes.js';
import { around, paste, stampKind } from '../../../pictures/style/stamp.js';
import type { Surface } from '../../../pictures/style/surface.js';
import type { MapFigure, MapSound } from '../map-view.js';
import { type Framing, inset, nearestIn } from './framing.js';

export const RING_FADE_MS = 1500;
export const RECOGNITION_MS = 300;
const PULSE_MS = 600;
/** How far a pulse and a sound's rings spread, in pixels. */
export const [PULSE_REACH, RING_REACH] = [37, 104];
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

const MIDDLE = { x: 0, y: 0 };

const figureStamp = stampKind(
  (_kind: 'you' | 'ghost' | 'blob') => around(31),
  (surface, kind) => {
    glow(surface, BLACK, 0.85, MIDDLE, 24);
    if (kind === 'you') {
      glow(surface, PHOSPHOR, 0.5, MIDDLE, 20);
      disc(surface, '#ffffff', MIDDLE, 6.5);
      ring(surface, '#ffffff', MIDDLE, 11, 2);
    } else if (kind === 'ghost') {
      drawGhost(surface, MIDDLE);
    } else {
      glow(surface, BLACK, 1, MIDDLE, 28);
      drawPerson(surface, BLOB, MIDDLE, 0);
    }
  },
);

/** `ms` is how long ago they were recognised. */
const personStamp = stampKind(
  (_colour: string, _ms: number) => around(PULSE_REACH),
  (surface, colour, ms) => {
    const known = clamp(ms / RECOGNITION_MS);
    glow(surface, BLACK, 0.85, MIDDLE, 24);
    if (known === 1 && ms < RING_FADE_MS) {
      const pulse = ((ms - RECOGNITION_MS) % PULSE_MS) / PULSE_MS;
      glow(surface, colour, 0.7 * (1 - pulse), MIDDLE, 34 - pulse * 10);
      ring(surface, faded(colour, 1 - pulse), MIDDLE, 18 + pulse * 16, 3);
      glow(surface, BLACK, 0.9, MIDDLE, 19);
    }
    drawPerson(surface, mix(BLOB, colour, known), MIDDLE, known);
  },
);

export function drawPin(raster: Raster, { who, at }: Pin, ms: number): void {
  const stamp = who.kind === 'person' ? personStamp(who.colour, who.fresh ? ms : RING_FADE_MS) : figureStamp(who.kind);
  paste(raster, stamp, at);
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
const soundStamp = stampKind(
  (_loud: boolean, _age: number) => around(RING_REACH),
  (surface, loud, age) => {
    for (let i = 0; i < (loud ? 3 : 2); i++) {
      ring(surface, faded(ICE, 0.75 - i * 0.2), MIDDLE, 15 + i * 7, 2);
      const radius = 12 + (age + 0.12) * (loud ? 80 : 48) * (1 - i * 0.28);
      if (age < 1) ring(surface, faded(ICE, 1 - age), MIDDLE, radius, loud ? 4 : 3);
    }
  },
);

export function drawSound(raster: Raster, { loud }: MapSound, at: Point, ms: number): void {
  paste(raster, soundStamp(loud, clamp(ms / RING_FADE_MS)), at);
}
