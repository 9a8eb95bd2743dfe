import type { Dice } from '../../engine/dice.js';
import { legs, type Piece } from './furniture.js';
import { CALCITE, CHINA, IRON, LINEN, material, PAINT, PINE, ROCK, STEEL, WOOD } from './materials.js';
import { ball, box, paired, placed, repeated, round, type Solid } from './solid.js';

const WATER = material('plain', 0.04, 1, -2.5);

export const boulders: Piece = (dice) =>
  repeated(3, (i) => {
    const size = [dice.uniform(0.6, 1.1), dice.uniform(0.5, 1.2), dice.uniform(0.6, 1)] as const;
    return ball(ROCK, [(i - 1) * 0.5, -0.2, dice.uniform(0.3, 0.7)], size, { roll: dice.spread(0.6) });
  });

export const stalagmites: Piece = (dice) =>
  repeated(5, (i) => {
    const [height, girth] = [dice.uniform(0.3, 1.3), dice.uniform(0.2, 0.36)];
    return round(CALCITE, [(i - 2) * 0.3, 0, dice.uniform(0.5, 1.1)], [girth, height, girth], { taper: 0.2 });
  });

export const flowstone: Piece = (dice) =>
  repeated(9, (i) => {
    const girth = dice.uniform(0.14, 0.24);
    return round(CALCITE, [(i - 4) * 0.17, 0, dice.uniform(0.5, 0.7)], [girth, 3.2, girth], {
      taper: dice.uniform(0.4, 1.3),
    });
  });

export const pool: Piece = (dice) => [
  round(CALCITE, [0, 0, 1.1], [2.2, 0.2, 1.9], { taper: 0.92 }),
  round(WATER, [0, 0.2, 1.1], [1.85, 0.01, 1.55]),
  ...repeated(9, () => round(CHINA, [dice.spread(0.6), 0.21, dice.uniform(0.7, 1.6)], [0.06, 0.005, 0.06])),
];

export const handrail: Piece = () => [
  ...paired((side) => round(STEEL, [side * 0.75, 0, 0.7], [0.05, 1, 0.05])),
  ...[0.5, 0.98].map((y) => box(STEEL, [0, y, 0.7], [1.7, 0.045, 0.045])),
];

export const oreTub: Piece = (dice) => [
  ...[0.65, 1.15].map((z) => box(STEEL, [0, 0, z], [1.9, 0.05, 0.05])),
  ...paired((side) => ball(STEEL, [side * 0.33, 0.04, 1.2], [0.3, 0.3, 0.06])),
  box(PINE, [0, 0.25, 0.9], [1.1, 0.6, 0.6]),
  ...[0.25, 0.8].map((y) => box(IRON, [0, y, 0.9], [1.14, 0.06, 0.64])),
  ...repeated(5, (i) => ball(ROCK, [(i - 2) * 0.2, 0.75, 0.9], [0.3, dice.uniform(0.2, 0.35), 0.4])),
];

export const pitProps: Piece = (dice) =>
  paired((side) => round(PINE, [side * 0.5, 0, 0.6], [0.16, 3.2, 0.16], { roll: dice.spread(0.07) }));

export const cheeses: Piece = (dice) => [
  ...legs(WOOD, 1.3, 1.9, 0.45, 0.85),
  ...repeated(4, (shelf) => [
    box(PINE, [0, 0.3 + shelf * 0.45, 0.65], [1.36, 0.04, 0.46]),
    ...repeated(4, (i) =>
      dice.percent(85) ? round(LINEN, [(i - 1.5) * 0.32, 0.34 + shelf * 0.45, 0.7], [0.27, 0.24, 0.27]) : [],
    ),
  ]),
];

export const boat: Piece = () => [
  ...legs(WOOD, 1, 0.5, 0.6, 1.1),
  ball(PAINT, [0, 0.35, 0.85], [2.1, 0.6, 0.85]),
  box(WOOD, [0, 0.55, 0.85], [2, 0.07, 0.86]),
  round(PINE, [0.8, 0, 0.4], [0.05, 2.3, 0.05], { roll: 0.15 }),
];

/** Hides the corners of a room, and the square edges of its door, behind rock. */
export function hollowedOut(width: number, height: number, depth: number, doorX: number, dice: Dice): Solid[] {
  const bulge = (x: number, y: number, z: number, wide: number, tall: number): Solid =>
    ball(ROCK, [x, y - tall / 2, z], [wide, tall, wide * dice.uniform(1, 1.6)], { roll: dice.spread(0.35) });
  return [
    ...paired((side) => [
      ...repeated(4, (i) => bulge((side * width) / 2, height, depth - i * 1.2, dice.uniform(1.3, 2), 2.2)),
      ...repeated(3, (i) => bulge(side * (width / 2 + 0.1), 0.6, depth - i * 1.6, dice.uniform(0.8, 1.1), 3)),
      bulge(doorX + side * 0.72, 0.9, depth, 0.7, 2.8),
    ]),
    bulge(doorX, 2.45, depth, 1.3, 1.2),
    ...repeated(16, () => {
      const length = dice.uniform(0.3, 0.95);
      const tip = [dice.spread(width / 2.4), height - length, dice.uniform(2.6, depth - 0.4)] as const;
      return round(CALCITE, tip, [0.02, length, 0.02], { taper: dice.uniform(6, 11) });
    }),
    ...repeated(8, () =>
      placed([ball(ROCK, [0, -0.05, 0], [0.25, 0.16, 0.2])], dice.spread(width / 2.4), dice.uniform(2, depth)),
    ),
  ];
}
