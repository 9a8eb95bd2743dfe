import type { Dice } from '../../engine/dice.js';
import { crockery, frame, legs, type Piece } from './furniture.js';
import { BRICKS, CHINA, IRON, PAINT, PINE, PLASTER, ROCK, SOOT, STEEL, VELVET, WOOD } from './materials.js';
import { ball, box, paired, repeated, round, type Solid } from './solid.js';

function cabinet(stock: (y: number) => Solid[]): Solid[] {
  return [
    box(WOOD, [0, 0, 0.22], [1.4, 0.6, 0.44]),
    box(SOOT, [0, 0.6, 0.03], [1.36, 1.5, 0.03]),
    box(WOOD, [0, 2.1, 0.23], [1.5, 0.12, 0.5]),
    ...paired((side) => box(PINE, [side * 0.68, 0.6, 0.42], [0.05, 1.5, 0.05])),
    ...repeated(3, (i) => [box(PINE, [0, 0.6 + i * 0.5, 0.22], [1.36, 0.03, 0.4]), ...stock(0.63 + i * 0.5)]),
  ];
}

function bird(dice: Dice, x: number, y: number): Solid[] {
  const [facing, plumage] = [dice.sign(), dice.pick([CHINA, PAINT, PINE])];
  return [
    round(STEEL, [x, y, 0.28], [0.015, 0.1, 0.015]),
    ball(plumage, [x, y + 0.09, 0.28], [0.27, 0.13, 0.11], { roll: facing * 0.6 }),
    ball(plumage, [x + facing * 0.1, y + 0.22, 0.28], [0.09, 0.09, 0.08]),
    box(PAINT, [x + facing * 0.17, y + 0.255, 0.28], [0.08, 0.015, 0.015]),
  ];
}

export const birds: Piece = (dice) => cabinet((y) => repeated(3, (i) => bird(dice, (i - 1) * 0.42, y)));
export const china: Piece = (dice) => cabinet((y) => crockery(dice, 1.2, y, 0.26));
export const eggs: Piece = (dice) =>
  cabinet((y) =>
    repeated(6, (i) => {
      const girth = dice.uniform(0.07, 0.18);
      return ball(CHINA, [(i - 2.5) * 0.21, y, 0.28], [girth, girth * 1.35, girth]);
    }),
  );

export const tableCase: Piece = (dice) => [
  ...legs(WOOD, 1.2, 0.8, 0.15, 0.75),
  box(PINE, [0, 0.75, 0.45], [1.35, 0.14, 0.72]),
  box(VELVET, [0, 0.89, 0.45], [1.23, 0.01, 0.6]),
  ...repeated(10, (i) => round(CHINA, [((i % 5) - 2) * 0.23, 0.9, i < 5 ? 0.3 : 0.6], [0.1, 0.02, 0.1])),
  ...frame(dice, 1.5),
];

export const column: Piece = () => [
  box(PAINT, [0, 0, 0.35], [0.66, 0.25, 0.66]),
  round(PAINT, [0, 0.25, 0.35], [0.48, 3, 0.48], { taper: 0.85 }),
];

export const urn: Piece = () => [
  box(PLASTER, [0, 0, 0.4], [0.5, 1, 0.5]),
  ball(CHINA, [0, 1, 0.4], [0.44, 0.5, 0.44]),
  round(CHINA, [0, 1.44, 0.4], [0.14, 0.2, 0.14], { taper: 2 }),
  ...paired((side) => round(STEEL, [side * 0.65, 0, 0.95], [0.05, 0.85, 0.05])),
  box(VELVET, [0, 0.72, 0.95], [1.3, 0.04, 0.04]),
];

/** A length of backbone, with its ribs. */
export const skeleton: Piece = () => [
  ...paired((side) => round(IRON, [side * 0.6, 0, 0.5], [0.04, 2, 0.04])),
  ...repeated(7, (i) => {
    const [x, drop] = [(i - 3) * 0.25, 1.3 - Math.abs(i - 2.5) * 0.16];
    const rib = ball(CHINA, [x + 0.08, 2.05 - drop, 0.68], [0.075, drop, 0.1], { roll: 0.14 });
    return [rib, ball(CHINA, [x, 1.95, 0.55], [0.23, 0.24, 0.3]), box(CHINA, [x, 2.15, 0.55], [0.05, 0.2, 0.05])];
  }),
];

export const spears: Piece = () => [
  ...repeated(7, (i) => box(PAINT, [0, 0.75, 0.05], [0.025, 1.7, 0.025], { roll: ((i - 3) * Math.PI) / 7 })),
  ball(STEEL, [0, 1.33, 0.08], [0.55, 0.55, 0.14]),
  box(WOOD, [0, 0, 0.3], [1.1, 0.5, 0.5]),
];

export const sarcophagus: Piece = () => [
  box(PLASTER, [0, 0, 0.5], [1.5, 0.5, 0.7]),
  ball(PINE, [0, 0.4, 0.5], [1.6, 0.55, 0.62]),
  ...repeated(5, (i) => ball(IRON, [(i - 2) * 0.22, 0.4, 0.5], [0.06, 0.57 - Math.abs(i - 2) * 0.03, 0.64])),
  round(PAINT, [0.62, 0.5, 0.1], [0.26, 1.7, 0.26], { taper: 0.55 }),
];

export const ammonite: Piece = () => [
  box(WOOD, [0, 0, 0.2], [1.2, 0.7, 0.4]),
  box(ROCK, [0, 0.7, 0.1], [1.15, 1.25, 0.14]),
  ...repeated(22, (i) => {
    const [angle, out] = [i * 0.55, 0.04 + i * 0.017];
    const girth = 0.06 + i * 0.009;
    return ball(PAINT, [Math.cos(angle) * out, 1.33 + Math.sin(angle) * out - girth / 2, 0.2], [girth, girth, girth]);
  }),
];

export const modelTown: Piece = (dice) => [
  box(VELVET, [0, 0, 0.6], [1.5, 0.8, 1.1]),
  ...repeated(12, (i) => {
    const size = [0.2, dice.uniform(0.1, 0.26), 0.16] as const;
    return box(dice.pick([PAINT, PINE]), [((i % 4) - 1.5) * 0.33, 0.8, 0.25 + (i >> 2) * 0.33], size);
  }),
  round(PAINT, [0.3, 0.8, 0.4], [0.08, 0.7, 0.08], { taper: 0.6 }),
];

export const shopfront: Piece = (dice) => [
  box(BRICKS, [0, 0, 0.12], [1.55, 0.7, 0.24]),
  box(SOOT, [0, 0.7, 0.03], [1.5, 1.3, 0.03]),
  ...crockery(dice, 1.3, 0.7, 0.12),
  ...repeated(5, (i) => box(PAINT, [(i - 2) * 0.37, 0.7, 0.24], [0.04, 1.3, 0.04])),
  box(PAINT, [0, 1.35, 0.24], [1.5, 0.04, 0.04]),
  box(WOOD, [0, 2, 0.18], [1.6, 0.36, 0.36]),
  ...repeated(7, (i) => box(CHINA, [(i - 3) * 0.18, 2.1, 0.37], [0.1, 0.16, 0.01])),
];
