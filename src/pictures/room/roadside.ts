import { crockery, type Piece } from './furniture.js';
import { CHINA, IRON, PAINT, PANES, PINE, SOOT, STEEL, VELVET } from './materials.js';
import { ball, box, paired, placed, repeated, round } from './solid.js';

export const vending: Piece = (dice) => [
  box(PAINT, [-0.2, 0, 0.3], [0.95, 1.85, 0.6]),
  box(SOOT, [-0.3, 0.6, 0.6], [0.62, 1.1, 0.02]),
  ...repeated(12, (i) =>
    dice.percent(70)
      ? box(CHINA, [-0.5 + (i % 3) * 0.2, 0.68 + Math.floor(i / 3) * 0.26, 0.62], [0.11, 0.16, 0.02])
      : [],
  ),
  box(IRON, [-0.3, 0.2, 0.6], [0.6, 0.18, 0.03]),
  round(PAINT, [0.55, 0, 0.9], [0.3, 0.6, 0.3], { taper: 0.12 }),
];

export const fixedSeats: Piece = (dice) => [
  round(STEEL, [0, 0, 0.55], [0.08, 0.72, 0.08]),
  box(CHINA, [0, 0.72, 0.55], [0.6, 0.04, 0.95]),
  ...crockery(dice, 0.4, 0.76, 0.55),
  ...paired((side) => [
    box(VELVET, [side * 0.56, 0, 0.55], [0.36, 0.45, 0.95]),
    box(PINE, [side * 0.74, 0, 0.55], [0.07, 1.05, 0.98]),
  ]),
];

export const arcade: Piece = (dice) =>
  paired((side) => {
    const machine = [
      box(dice.pick([PINE, STEEL]), [0, 0, 0.25], [0.64, 1.8, 0.5]),
      box(SOOT, [0, 1.05, 0.5], [0.5, 0.44, 0.02]),
      box(CHINA, [0, 1.56, 0.52], [0.58, 0.2, 0.08]),
      box(PAINT, [0, 0.85, 0.6], [0.64, 0.12, 0.24]),
      ...repeated(3, (i) => ball(IRON, [(i - 1) * 0.16, 0.95, 0.64], [0.06, 0.06, 0.06])),
    ];
    return placed(machine, side * 0.38, 0);
  });

export const cubicles: Piece = (dice) => [
  box(SOOT, [0, 0, 0.02], [1.5, 2, 0.02]),
  ...repeated(3, (i) => box(STEEL, [(i - 1) * 0.75, 0.15, 0.3], [0.05, 1.85, 0.6])),
  ...paired((side) =>
    placed([box(PAINT, [-0.33, 0.2, 0], [0.66, 1.75, 0.03])], 0.35 + side * 0.37, 0.6, dice.pick([0, 0.7])),
  ),
];

export const basins: Piece = () =>
  paired((side) => [
    round(CHINA, [side * 0.38, 0.68, 0.26], [0.3, 0.18, 0.26], { taper: 1.7 }),
    round(STEEL, [side * 0.38, 0, 0.15], [0.05, 1, 0.05]),
    box(PANES, [side * 0.38, 1.2, 0.02], [0.5, 0.65, 0.02]),
  ]);

export const glazing: Piece = () => [
  box(PANES, [0, 0.75, 0.02], [1.6, 1.7, 0.02]),
  ...paired((side) => box(PAINT, [side * 0.8, 0, 0.05], [0.07, 3, 0.08])),
  box(STEEL, [0, 1, 0.14], [1.7, 0.05, 0.05]),
];

export const fuelPump: Piece = (dice) => [
  box(PAINT, [0, 0, 0.6], [1.4, 0.14, 0.7]),
  box(CHINA, [-0.15, 0.14, 0.6], [0.62, 1.45, 0.4]),
  box(SOOT, [-0.15, 1.1, 0.8], [0.48, 0.32, 0.02]),
  box(IRON, [0.22, 0.35, 0.78], [0.04, 0.95, 0.04], { roll: dice.spread(0.12) }),
  box(STEEL, [0.55, 0.14, 0.6], [0.16, 5, 0.16]),
];
