import type { Dice } from '../../engine/dice.js';
import { CHINA, HOT_PIPE, IRON, LINEN, type Material, PAINT, PINE, SOOT, STEEL, VELVET, WOOD } from './materials.js';
import { ball, box, paired, placed, repeated, round, type Solid } from './solid.js';

/** Built with its back to a wall at z = 0 and about 1.5 m wide at most. None has the shape of a person. */
export type Piece = (dice: Dice) => Solid[];

export function legs(material: Material, width: number, height: number, near: number, far: number): Solid[] {
  return paired((side) => [near, far].map((z) => box(material, [(side * width) / 2, 0, z], [0.05, height, 0.05])));
}

export function railing(material: Material, width: number, height: number, z: number): Solid[] {
  const count = Math.round(width / 0.13) + 1;
  return [
    ...repeated(count, (i) => box(material, [(i / (count - 1) - 0.5) * width, 0, z], [0.03, height, 0.03])),
    box(material, [0, height, z], [width + 0.06, 0.05, 0.05]),
  ];
}

export function crockery(dice: Dice, width: number, y: number, z: number): Solid[] {
  const count = Math.round(width / 0.19);
  return repeated(count, (i) => {
    const size = [0.12, dice.uniform(0.1, 0.28), 0.12] as const;
    const x = ((i + 0.5) / count - 0.5) * width;
    const jar = round(dice.pick([CHINA, STEEL, IRON]), [x, y, z], size, { taper: dice.pick([1, 1, 0.4]) });
    return dice.percent(70) ? jar : [];
  });
}

function shelving(material: Material, stock: (y: number) => Solid[]): Solid[] {
  return [
    ...legs(material, 1.25, 2.05, 0.03, 0.36),
    ...repeated(5, (i) => [box(material, [0, 0.12 + i * 0.42, 0.2], [1.3, 0.04, 0.38]), ...stock(0.16 + i * 0.42)]),
  ];
}

export const chair: Piece = () => [
  ...legs(WOOD, 0.4, 0.45, 0.1, 0.5),
  box(PINE, [0, 0.45, 0.3], [0.46, 0.05, 0.46]),
  ...repeated(4, (i) => box(WOOD, [-0.2 + i * 0.133, 0.5, 0.1], [0.04, 0.5, 0.03])),
  box(PINE, [0, 0.95, 0.1], [0.48, 0.09, 0.04]),
];

export const table: Piece = (dice) => [
  ...legs(WOOD, 1.2, 0.74, 0.15, 0.85),
  box(LINEN, [0, 0.6, 0.5], [1.36, 0.18, 0.86]),
  ...crockery(dice, 1, 0.78, 0.5),
  ...placed(chair(dice), dice.spread(0.4), 1.4, Math.PI + dice.spread(0.6)),
];

export const armchair: Piece = (dice) => {
  const withLamp = [
    box(VELVET, [0, 0.1, 0.45], [0.7, 0.36, 0.7]),
    box(VELVET, [0, 0.1, 0.14], [0.74, 1.05, 0.18]),
    ball(LINEN, [0, 0.42, 0.32], [0.45, 0.36, 0.2]),
    ...paired((side) => box(VELVET, [side * 0.4, 0.05, 0.45], [0.16, 0.62, 0.72])),
    round(IRON, [0.72, 0, 0.25], [0.04, 1.5, 0.04]),
    round(LINEN, [0.72, 1.4, 0.25], [0.46, 0.3, 0.46], { taper: 0.55, roll: dice.spread(0.25) }),
  ];
  return placed(withLamp, -0.15, 0.15, dice.spread(0.3));
};

export const shelves: Piece = (dice) => shelving(PINE, (y) => crockery(dice, 1.15, y, 0.24));

export const books: Piece = (dice) => [
  box(SOOT, [0, 0, 0.03], [1.25, 2.05, 0.03]),
  ...shelving(WOOD, (y) =>
    repeated(10, (i) => {
      const size = [0.085, dice.uniform(0.22, 0.34), 0.22] as const;
      const binding = dice.pick([PINE, VELVET, PAINT]);
      const book = box(binding, [-0.52 + i * 0.115, y, 0.24], size, { roll: dice.spread(0.1) });
      return dice.percent(85) ? book : [];
    }),
  ),
];

export const clock: Piece = () => [
  box(WOOD, [0, 0, 0.18], [0.42, 1.6, 0.3]),
  box(WOOD, [0, 1.6, 0.2], [0.54, 0.56, 0.36]),
  box(PAINT, [0, 1.7, 0.38], [0.36, 0.36, 0.02]),
  box(SOOT, [0.04, 1.87, 0.4], [0.02, 0.15, 0.01], { roll: -0.6 }),
  box(SOOT, [0, 0.55, 0.33], [0.24, 0.9, 0.02]),
  box(STEEL, [0.03, 0.75, 0.35], [0.03, 0.7, 0.01], { roll: 0.1 }),
];

export function frame(dice: Dice, y: number): Solid[] {
  const turn = { roll: dice.spread(0.16) };
  return [box(PINE, [0, y, 0.03], [0.86, 0.62, 0.05], turn), box(IRON, [0, y + 0.07, 0.05], [0.72, 0.48, 0.03], turn)];
}

export const dresser: Piece = (dice) => [
  box(WOOD, [0, 0.06, 0.25], [1.15, 0.9, 0.5]),
  ...repeated(3, (i) => {
    const out = dice.percent(30) ? 0.24 : 0;
    return [
      box(PINE, [0, 0.13 + i * 0.27, 0.32 + out], [1.02, 0.22, 0.4]),
      ...paired((side) => ball(IRON, [side * 0.28, 0.21 + i * 0.27, 0.54 + out], [0.06, 0.06, 0.06])),
    ];
  }),
  ...crockery(dice, 0.9, 0.96, 0.25),
  ...frame(dice, 1.5),
];

function cupboard(body: Material, doors: Material, dice: Dice): Solid[] {
  const swing = dice.uniform(0.3, 1);
  return [
    box(body, [0, 0, 0.25], [1.1, 1.95, 0.5]),
    box(body, [0, 1.95, 0.27], [1.2, 0.08, 0.58]),
    box(SOOT, [0.25, 0.12, 0.5], [0.46, 1.72, 0.01]),
    box(doors, [-0.26, 0.12, 0.51], [0.48, 1.72, 0.03]),
    box(IRON, [-0.08, 0.95, 0.54], [0.03, 0.16, 0.03]),
    ...placed([box(doors, [-0.24, 0.12, 0], [0.48, 1.72, 0.03])], 0.5, 0.52, swing),
  ];
}

export const wardrobe: Piece = (dice) => cupboard(WOOD, PINE, dice);
export const locker: Piece = (dice) => cupboard(STEEL, PAINT, dice);

export const bedstead: Piece = (dice) => [
  ...railing(IRON, 0.9, 1.15, 0.06),
  ...railing(IRON, 0.9, 0.85, 1.75),
  box(LINEN, [0, 0.36, 0.9], [0.9, 0.22, 1.62]),
  box(dice.pick([VELVET, LINEN]), [0, 0.26, 1.2], [0.96, 0.35, 0.9]),
  ball(LINEN, [dice.spread(0.1), 0.54, 0.35], [0.6, 0.18, 0.4]),
];

export const cot: Piece = (dice) => [
  ...railing(PAINT, 1.2, 0.95, 0.08),
  ...railing(PAINT, 1.2, 0.95, 0.72),
  ...paired((side) => box(PAINT, [side * 0.62, 0.25, 0.4], [0.04, 0.85, 0.66])),
  box(VELVET, [0, 0.3, 0.4], [1.18, 0.12, 0.6]),
  ...repeated(4, () => box(PAINT, [dice.spread(0.6), 0, dice.uniform(0.9, 1.6)], [0.12, 0.12, 0.12], { yaw: 0.6 })),
];

export const bath: Piece = () => [
  ...legs(IRON, 1, 0.15, 0.25, 0.65),
  round(CHINA, [0, 0.12, 0.45], [1.2, 0.52, 0.62], { taper: 1.3 }),
  round(SOOT, [0, 0.64, 0.45], [1.42, 0.01, 0.68]),
  round(HOT_PIPE, [0.5, 0, 0.06], [0.04, 2, 0.04]),
  round(STEEL, [0.5, 1.9, 0.16], [0.24, 0.1, 0.24], { taper: 0.2 }),
];

export const stove: Piece = (dice) => [
  box(IRON, [0, 0, 0.32], [1.2, 0.88, 0.62]),
  ...paired((side) => box(HOT_PIPE, [side * 0.28, 0.25, 0.64], [0.44, 0.45, 0.03])),
  round(HOT_PIPE, [0.35, 0.88, 0.16], [0.18, 2.6, 0.18]),
  ...repeated(2, (i) => round(STEEL, [-0.35 + i * 0.36, 0.88, 0.38], [0.26, dice.uniform(0.12, 0.3), 0.26])),
];

export const boiler: Piece = () => [
  round(STEEL, [0, 0, 0.55], [1, 1.7, 1]),
  ...repeated(3, (i) => round(IRON, [0, 0.2 + i * 0.65, 0.55], [1.05, 0.07, 1.05])),
  box(SOOT, [0, 0.35, 1.02], [0.4, 0.3, 0.1]),
  ...repeated(3, (i) => round(HOT_PIPE, [-0.3 + i * 0.3, 1.7, 0.5], [0.16 - i * 0.04, 2, 0.16 - i * 0.04])),
];

export const radiator: Piece = (dice) => [
  ...repeated(9, (i) => round(HOT_PIPE, [-0.44 + i * 0.11, 0.1, 0.14], [0.07, 0.72, 0.16])),
  round(HOT_PIPE, [0.58, 0, 0.08], [0.04, 3.4, 0.04]),
  ...frame(dice, 1.45),
];

export const screen: Piece = (dice) =>
  repeated(3, (i) => {
    const panel = [box(LINEN, [0, 0.3, 0], [0.48, 1.35, 0.02]), ...legs(IRON, 0.5, 1.72, 0, 0)];
    return placed(panel, (i - 1) * 0.45, 0.5, (i % 2 ? 0.5 : -0.5) + dice.spread(0.1));
  });

export const trolley: Piece = (dice) => [
  ...legs(STEEL, 0.8, 0.85, 0.25, 0.75),
  ...[0.25, 0.82].map((y) => box(STEEL, [0, y, 0.5], [0.86, 0.04, 0.56])),
  ...crockery(dice, 0.7, 0.86, 0.5),
  round(STEEL, [0.65, 0, 0.4], [0.03, 1.9, 0.03]),
  box(STEEL, [0.65, 1.88, 0.4], [0.36, 0.02, 0.02]),
  round(CHINA, [0.5, 1.62, 0.4], [0.1, 0.24, 0.1]),
];

export const drawers: Piece = (dice) => [
  box(IRON, [0, 0, 0.25], [1.4, 1.5, 0.5]),
  ...repeated(9, (i) => {
    const [x, y, out] = [((i % 3) - 1) * 0.45, 0.08 + Math.floor(i / 3) * 0.47, dice.percent(20) ? 0.35 : 0];
    const label = box(CHINA, [x, y + 0.24, 0.53 + out], [0.14, 0.07, 0.02]);
    return [box(STEEL, [x, y, 0.32 + out], [0.4, 0.41, 0.4]), label];
  }),
];
