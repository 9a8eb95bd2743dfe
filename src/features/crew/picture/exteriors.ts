import type { Dice } from '../../../engine/dice.js';
import type { Bed } from '../../../engine/pack.js';
import { BLACK, BRIGHT, faded } from '../../../pictures/style/palette.js';
import { disc, fill, glow, line, type Point, polygon, trace, wash } from '../../../pictures/style/shapes.js';
import type { Surface } from '../../../pictures/style/surface.js';

const INK = '#010503';
const STONE = '#07170e';
const GLASS = '#17452b';
const LAMP = '#ffe9a0';

/** Each stands on y = 0 about x = 0, and has one window lit. */
export const EXTERIORS: Record<Bed, (surface: Surface, dice: Dice) => void> = { house, ward, harbour };

function windows(surface: Surface, openings: Point[], width: number, height: number, dice: Dice): void {
  const lit = dice.below(openings.length);
  for (const [index, { x, y }] of openings.entries()) {
    if (index === lit) glow(surface, LAMP, 0.5, { x, y: y + height / 2 }, height * 2);
    fill(surface, index === lit ? LAMP : faded(GLASS, dice.uniform(0.3, 1)), x - width / 2, y, width, height);
    fill(surface, INK, x - 0.5, y, 1, height);
    fill(surface, INK, x - width / 2, y + height * 0.45, width, 1);
  }
}

function grid(xs: number[], ys: number[]): Point[] {
  return xs.flatMap((x) => ys.map((y) => ({ x, y })));
}

function tree(surface: Surface, x: number, y: number, angle: number, length: number, dice: Dice): void {
  if (length < 5) return;
  const [endX, endY] = [x + Math.sin(angle) * length, y - Math.cos(angle) * length];
  const bend = [(x + endX) / 2 + dice.spread(length / 12), (y + endY) / 2];
  line(surface, INK, Math.max(0.7, (length / 17) ** 1.8), [x, y, ...bend, endX, endY]);
  for (const side of [-1, 1]) {
    tree(surface, endX, endY, angle + side * dice.uniform(0.15, 0.7), length * dice.uniform(0.62, 0.82), dice);
  }
}

function grounds(surface: Surface, dice: Dice): void {
  surface.lineCap = 'round';
  tree(surface, 158, 10, -0.12, 50, dice);
  tree(surface, -178, 6, 0.05, 26, dice);
  tree(surface, -440, 10, 0.15, 40, dice);
  polygon(surface, INK, [-480, 8, -300, 4, -140, -2, 180, -2, 180, 50, -480, 50]);
  glow(surface, '#5fd68c', 0.3, { x: -20, y: 2 }, 300, 26);
  for (let x = -470; x < 180; x += 9) {
    if (Math.abs(x + 6) > 22) line(surface, INK, 2, [x, 32, x + dice.spread(1.2), -2 + dice.spread(1.5)]);
  }
  for (const y of [5, 22]) {
    line(surface, INK, 2, [-480, y, -28, y]);
    line(surface, INK, 2, [16, y, 180, y]);
  }
  for (const x of [-30, 18]) {
    fill(surface, INK, x - 5, -10, 10, 42);
    disc(surface, INK, { x, y: -14 }, 5);
  }
}

function house(surface: Surface, dice: Dice): void {
  polygon(surface, INK, [-122, -62, -100, -96, 96, -96, 118, -62]);
  fill(surface, STONE, -114, -64, 224, 64);
  for (const [x, top] of [
    [-92, -116],
    [-30, -112],
    [84, -120],
  ] as const) {
    fill(surface, INK, x, top, 10, 30);
    fill(surface, INK, x - 2, top + 3, 14, 3);
  }
  for (const x of [-68, 60]) {
    polygon(surface, STONE, [x - 30, 0, x - 30, -74, x, -112, x + 30, -74, x + 30, 0]);
    line(surface, INK, 5, [x - 36, -68, x, -114, x + 36, -68]);
    line(surface, INK, 1.5, [x, -114, x, -126]);
  }
  fill(surface, STONE, -21, -122, 32, 122);
  polygon(surface, INK, [-27, -120, -5, -164, 17, -120]);
  line(surface, INK, 1.5, [-5, -160, -5, -176]);
  fill(surface, INK, -13, -28, 16, 28);
  polygon(surface, INK, [-25, -28, -5, -42, 15, -28]);
  const openings = [...grid([-80, -56, 48, 72], [-62, -32]), ...grid([-68, 60], [-92]), ...grid([-5], [-112, -76])];
  windows(surface, openings, 11, 18, dice);
  grounds(surface, dice);
}

function ward(surface: Surface, dice: Dice): void {
  polygon(surface, INK, [-160, -66, -148, -86, 138, -86, 150, -66]);
  fill(surface, STONE, -154, -68, 298, 68);
  for (const x of [-128, 118]) {
    polygon(surface, INK, [x - 30, -78, x - 18, -104, x + 18, -104, x + 30, -78]);
    fill(surface, STONE, x - 26, -80, 52, 80);
  }
  for (const x of [-84, -52, 36, 68]) fill(surface, INK, x, -100, 7, 16);
  fill(surface, STONE, -23, -136, 36, 136);
  polygon(surface, INK, [-29, -134, -16, -152, -8, -156, -5, -178, -2, -156, 6, -152, 19, -134]);
  disc(surface, '#7fc898', { x: -5, y: -114 }, 11);
  line(surface, INK, 1.6, [-6, -123, -5, -114, 0, -110]);
  for (const y of [-94, -40]) fill(surface, INK, y < -90 ? -26 : -154, y, y < -90 ? 42 : 298, 2);
  fill(surface, INK, -14, -28, 18, 28);
  const bays = [-140, -116, -90, -72, -54, -36, 26, 44, 62, 80, 106, 130];
  windows(surface, grid(bays, [-62, -34]), 9, 17, dice);
  grounds(surface, dice);
}

function harbour(surface: Surface, dice: Dice): void {
  fill(surface, '#031008', -480, -12, 660, 60);
  for (let i = 0; i < 150; i++) {
    const [y, x] = [dice.uniform(-10, 32), dice.spread(1) * dice.uniform(20, 330)];
    const glint = faded('#8ee8a6', dice.uniform(0.1, 0.6) * (1 - Math.abs(x) / 400));
    fill(surface, glint, x - 10, y, dice.uniform(6, 30), 1);
  }
  surface.save();
  trace(surface, [112, -139, -330, -186, -330, -112, 112, -133]);
  surface.clip();
  wash(surface, BRIGHT, 0.4, { x: 112, y: 0 }, { x: -330, y: 0 }, { x: -330, y: -200, width: 442, height: 200 });
  surface.restore();
  polygon(surface, STONE, [92, -18, 101, -124, 123, -124, 132, -18]);
  for (const y of [-100, -62]) {
    const flare = (y + 100) / 12;
    polygon(surface, GLASS, [99 - flare, y, 125 + flare, y, 126 + flare, y + 16, 98 - flare, y + 16]);
  }
  glow(surface, BRIGHT, 0.8, { x: 112, y: -136 }, 34);
  fill(surface, '#ffffff', 105, -144, 14, 17);
  fill(surface, INK, 95, -127, 34, 4);
  polygon(surface, INK, [100, -143, 112, -158, 124, -143]);
  polygon(surface, INK, [8, -20, 8, -46, 26, -64, 44, -46, 44, -52, 76, -52, 86, -40, 86, -20]);
  fill(surface, INK, -10, -22, 190, 12);
  for (let x = -6; x < 180; x += 15) fill(surface, BLACK, x, -12, 4, 26 + dice.spread(3));
  // The ferry.
  polygon(surface, INK, [-168, -26, -140, -20, -22, -20, -28, 4, -152, 4]);
  polygon(surface, INK, [-134, -20, -130, -42, -116, -42, -114, -56, -90, -56, -90, -42, -42, -42, -38, -20]);
  polygon(surface, INK, [-78, -42, -75, -72, -62, -72, -62, -42]);
  line(surface, INK, 2, [-122, -42, -120, -104]);
  line(surface, INK, 0.8, [-166, -26, -120, -100, -24, -22]);
  windows(surface, grid([-120, -104, -88, -72, -56, 26, 62], [-38]), 8, 11, dice);
}
