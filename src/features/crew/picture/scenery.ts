import type { Dice } from '../../../engine/dice.js';
import { faded } from '../../../pictures/style/palette.js';
import { disc, fill, glow, line, type Point, polygon } from '../../../pictures/style/shapes.js';
import type { Surface } from '../../../pictures/style/surface.js';

export const INK = '#010503';
export const STONE = '#07170e';
export const GLASS = '#17452b';
export const LAMP = '#ffe9a0';

export function windows(surface: Surface, openings: Point[], width: number, height: number, dice: Dice): void {
  const lit = dice.below(openings.length);
  for (const [index, { x, y }] of openings.entries()) {
    if (index === lit) glow(surface, LAMP, 0.5, { x, y: y + height / 2 }, height * 2);
    fill(surface, index === lit ? LAMP : faded(GLASS, dice.uniform(0.3, 1)), x - width / 2, y, width, height);
    fill(surface, INK, x - 0.5, y, 1, height);
    fill(surface, INK, x - width / 2, y + height * 0.45, width, 1);
  }
}

export function grid(xs: number[], ys: number[]): Point[] {
  return xs.flatMap((x) => ys.map((y) => ({ x, y })));
}

export function tree(surface: Surface, x: number, y: number, angle: number, length: number, dice: Dice): void {
  if (length < 5) return;
  const [endX, endY] = [x + Math.sin(angle) * length, y - Math.cos(angle) * length];
  const bend = [(x + endX) / 2 + dice.spread(length / 12), (y + endY) / 2];
  line(surface, INK, Math.max(0.7, (length / 17) ** 1.8), [x, y, ...bend, endX, endY]);
  for (const side of [-1, 1]) {
    tree(surface, endX, endY, angle + side * dice.uniform(0.15, 0.7), length * dice.uniform(0.62, 0.82), dice);
  }
}

export function grounds(surface: Surface, dice: Dice): void {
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
