import { crockery, frame, legs, type Piece, railing } from './furniture.js';
import { BRICKS, CHINA, IRON, PAINT, PINE, PLANKS, SOOT, STEEL, VELVET, WOOD } from './materials.js';
import { ball, box, paired, placed, repeated, round } from './solid.js';

export const bench: Piece = () => [
  box(PINE, [0, 0.42, 0.3], [1.45, 0.05, 0.42]),
  ...repeated(3, (i) => box(PINE, [0, 0.56 + i * 0.15, 0.1], [1.45, 0.1, 0.03])),
  ...legs(IRON, 1.4, 0.62, 0.1, 0.48),
];

export const fireplace: Piece = (dice) => [
  box(BRICKS, [0, 0, 0.12], [1.4, 1.2, 0.24]),
  box(SOOT, [0, 0, 0.24], [0.8, 0.8, 0.02]),
  box(PAINT, [0, 1.2, 0.17], [1.56, 0.08, 0.36]),
  ...railing(STEEL, 0.7, 0.28, 0.36),
  ...crockery(dice, 1.3, 1.28, 0.2),
  ...frame(dice, 1.65),
];

export const piano: Piece = (dice) => [
  box(WOOD, [0, 0, 0.18], [1.45, 1.3, 0.36]),
  box(WOOD, [0, 0.62, 0.48], [1.45, 0.1, 0.3]),
  ...repeated(18, (i) => box(CHINA, [-0.64 + i * 0.075, 0.72, 0.52], [0.066, dice.percent(15) ? 0.01 : 0.05, 0.2])),
  box(PAINT, [0, 0.9, 0.38], [0.42, 0.28, 0.02], { roll: 0.06 }),
  ...legs(WOOD, 0.5, 0.45, 0.85, 1.1),
  box(VELVET, [0, 0.45, 0.98], [0.6, 0.08, 0.34]),
];

export const billiards: Piece = (dice) => [
  ...paired((side) => [0.7, 2.5].map((z) => round(WOOD, [side * 0.55, 0, z], [0.12, 0.6, 0.12], { taper: 1.7 }))),
  box(PINE, [0, 0.6, 1.6], [1.4, 0.2, 2.2]),
  box(VELVET, [0, 0.8, 1.6], [1.22, 0.01, 2]),
  ...repeated(5, () => ball(CHINA, [dice.spread(0.5), 0.81, dice.uniform(1, 2.4)], [0.08, 0.08, 0.08])),
  ...repeated(5, (i) => round(PAINT, [-0.3 + i * 0.15, 0.7, 0.06], [0.035, 1.45, 0.035], { taper: 0.5 })),
];

export const plants: Piece = (dice) => [
  ...legs(IRON, 1.3, 0.7, 0.1, 0.6),
  box(PINE, [0, 0.7, 0.35], [1.4, 0.04, 0.6]),
  ...repeated(3, (i) => [
    round(PAINT, [(i - 1) * 0.45, 0.74, 0.35], [0.18, 0.22, 0.18], { taper: 1.4 }),
    ...repeated(6, () => {
      const [roll, length] = [dice.spread(0.9), dice.uniform(0.4, 1)];
      const x = (i - 1) * 0.45 - (Math.sin(roll) * length) / 2;
      const y = 0.94 - ((1 - Math.cos(roll)) * length) / 2;
      return ball(PINE, [x, y, 0.35], [0.06, length, 0.03], { roll });
    }),
  ]),
];

export const helm: Piece = () => [
  box(WOOD, [0, 0, 0.5], [0.3, 1.15, 0.3]),
  ...repeated(4, (i) => box(PAINT, [0, 0.55, 0.7], [0.04, 1.2, 0.04], { roll: (i * Math.PI) / 4 })),
  ...repeated(16, (i) => {
    const angle = (i * Math.PI) / 8;
    return box(PINE, [Math.cos(angle) * 0.44, 1.05 + Math.sin(angle) * 0.44, 0.7], [0.07, 0.2, 0.06], { roll: angle });
  }),
];

export const counter: Piece = (dice) => [
  box(PLANKS, [0, 0, 0.5], [1.45, 1, 0.5]),
  box(PAINT, [0, 1, 0.5], [1.55, 0.05, 0.62]),
  box(SOOT, [0, 1.05, 0.02], [1.3, 0.95, 0.02]),
  ...railing(STEEL, 1.4, 2, 0.3),
  ...crockery(dice, 0.5, 1.05, 0.65),
];

export const stairs: Piece = () =>
  repeated(9, (i) => [
    box(PINE, [-0.72 + i * 0.18, 0, 0.4], [0.18, 0.2 + i * 0.2, 0.8]),
    box(PAINT, [-0.72 + i * 0.18, 0.2 + i * 0.2, 0.77], [0.035, 0.8, 0.035]),
    box(WOOD, [-0.72 + i * 0.18, 0.98 + i * 0.2, 0.77], [0.3, 0.06, 0.07], { roll: 0.84 }),
  ]);

export const crates: Piece = (dice) =>
  repeated(dice.pick([2, 3, 3]), (i) => {
    const y = i === 2 ? 0.68 : 0;
    const crate = [
      box(PLANKS, [0, y, 0], [0.64, 0.66, 0.64]),
      ...[0, 0.59].map((up) => box(PINE, [0, y + up, 0], [0.68, 0.09, 0.68])),
      box(PINE, [0, y + 0.29, 0], [0.78, 0.08, 0.67], { roll: 0.75 }),
    ];
    return placed(crate, i === 2 ? 0 : (i - 0.5) * 0.76, 0.5, dice.spread(0.3));
  });

export const barrels: Piece = (dice) =>
  paired((side) => {
    const barrel = [
      round(PINE, [0, 0, 0], [0.52, 0.45, 0.52], { taper: 1.2 }),
      round(PINE, [0, 0.45, 0], [0.624, 0.45, 0.624], { taper: 0.83 }),
      ...[0.2, 0.65].map((y) => round(IRON, [0, y, 0], [0.6, 0.06, 0.6])),
    ];
    return placed(barrel, side * 0.35, dice.uniform(0.35, 0.8));
  });

export const nets: Piece = (dice) => [
  ...repeated(16, (i) =>
    box(PAINT, [-0.55 + (i >> 1) * 0.16, 0.8, 0.1], [0.014, 1.7, 0.014], { roll: i % 2 ? 0.42 : -0.42 }),
  ),
  box(WOOD, [0, 2.4, 0.1], [1.8, 0.07, 0.1]),
  ...repeated(5, (i) => round(PINE, [dice.spread(0.03), i * 0.06, 0.5], [0.7, 0.05, 0.7], { taper: 0.9 })),
  ...repeated(3, (i) => ball(STEEL, [-0.6 + i * 0.6, 0, dice.uniform(0.9, 1.1)], [0.2, 0.2, 0.2])),
];

export const bollard: Piece = () => [
  round(STEEL, [0, 0, 0.9], [0.36, 0.5, 0.36], { taper: 0.7 }),
  round(STEEL, [0, 0.5, 0.9], [0.42, 0.1, 0.42]),
  ...paired((side) => round(PINE, [side * 0.7, 0, 0.1], [0.14, 1.1, 0.14])),
  ...[0.5, 0.95].map((y) => box(PAINT, [0, y, 0.1], [1.7, 0.05, 0.05])),
];

export const fence: Piece = (dice) => [
  ...railing(PAINT, 1.6, 1.25, 0.3),
  round(PINE, [dice.spread(0.5), 0, -0.5], [0.4, 5, 0.4], { taper: 0.5, roll: dice.spread(0.1) }),
  ...repeated(3, (i) =>
    round(PINE, [dice.spread(0.7), 2 + i * 0.5, -0.5], [0.1, 2, 0.1], { taper: 0.2, roll: dice.spread(1) }),
  ),
];
