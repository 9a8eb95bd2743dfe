import { type Material, material } from '../../../pictures/room/materials.js';
import { ball, box, paired, plus, round, type Solid, type Vector } from '../../../pictures/room/solid.js';

// Each is larger than life, to be made out on a phone, and duller, as the flash is so close.

const WAX = material('plain', 0.8, 0.3, 0);
const BRASS = material('plain', 0.5, 1, 0);
const CLOTH = material('folds', 0.5, 0, 0);
const DARK = material('grain', 0.05, 0.3, 0);

export function rod(stuff: Material, from: Vector, to: Vector, thick: number, taper = 1): Solid {
  const [x, y, z] = plus(to, from, -1);
  const length = Math.hypot(x, y, z);
  const turn = { yaw: Math.atan2(z, -x), roll: Math.acos(y / length), taper };
  return { ...round(stuff, from, [thick, length, thick], turn), centre: plus(from, [x, y, z], 0.5) };
}

export const CANDLE_HEIGHT = 0.3;

export function candle(x: number, z: number): Solid[] {
  return [
    round(BRASS, [x, 0, z], [0.2, 0.03, 0.2], { taper: 1.4 }),
    round(WAX, [x, 0.03, z], [0.09, CANDLE_HEIGHT - 0.03, 0.09]),
    ...[-0.04, 0.005, 0.042].map((side, i) =>
      ball(WAX, [x + side, 0.2 - i * 0.035, z - 0.035], [0.022, 0.1 + i * 0.03, 0.03]),
    ),
    rod(DARK, [x, CANDLE_HEIGHT, z], [x + 0.004, CANDLE_HEIGHT + 0.03, z], 0.008),
  ];
}

export function openBook(z: number): Solid[] {
  return [
    box(DARK, [0, 0, z], [0.98, 0.02, 0.66]),
    ...paired((side) => box(WAX, [side * 0.232, 0.02, z], [0.45, 0.035, 0.6], { roll: side * 0.05 })),
  ];
}

export function bookFaceDown(x: number, z: number): Solid[] {
  return paired((side) => [
    box(CLOTH, [x + side * 0.17, 0.13, z], [0.44, 0.025, 0.44], { roll: -side * 0.68 }),
    box(WAX, [x + side * 0.14, 0.09, z], [0.37, 0.05, 0.45], { roll: -side * 0.68 }),
  ]);
}

export const pencil = (from: Vector, to: Vector): Solid[] => [
  rod(DARK, from, to, 0.028),
  ball(WAX, to, [0.03, 0.03, 0.03]),
];

/** `hips` is where it bends, and its head is 0.36 above that. */
export function doll(hips: Vector, pose: 'sitting' | 'turned' | 'dangling'): Solid[] {
  const at = (x: number, y: number, z = 0): Vector => plus(hips, [x, y, z]);
  const foot = (side: number): Vector => (pose === 'sitting' ? at(side * 0.19, -0.01, -0.26) : at(side * 0.05, -0.22));
  const hand = (side: number): Vector => (pose === 'dangling' && side > 0 ? at(0.2, 0.5) : at(side * 0.18, 0.04));
  // Turned, its hair comes between its head and the lens.
  const hair = pose === 'turned' ? -0.035 : 0.035;
  return [
    round(CLOTH, at(0, -0.04), [0.3, 0.3, 0.24], { taper: 0.36 }),
    ball(WAX, at(0, 0.25), [0.21, 0.22, 0.2]),
    ball(pose === 'turned' ? material('grain', 0.2, 0.5, 0) : DARK, at(0, 0.275, hair), [0.235, 0.22, 0.2]),
    ...paired((side) => [
      rod(WAX, at(side * 0.05, 0.22), hand(side), 0.05, 0.8),
      rod(WAX, at(side * 0.05, 0), foot(side), 0.06, 0.8),
      ball(DARK, plus(foot(side), [0, -0.03, 0]), [0.07, 0.08, 0.08]),
      rod(material('grain', 0.2, 0.5, 0), at(side * 0.1, 0.38, hair), at(side * 0.15, 0.19, hair * 2), 0.05, 0.5),
    ]),
  ];
}

/** The scope points from `head` along `aim`. */
export function tripod(head: Vector, feet: Vector[], aim: Vector): Solid[] {
  return [
    ...feet.map((foot) => rod(WAX, head, foot, 0.05, 0.6)),
    ball(BRASS, plus(head, [0, -0.06, 0]), [0.14, 0.14, 0.14]),
    rod(WAX, plus(plus(head, [0, 0.12, 0]), aim, -0.26), plus(plus(head, [0, 0.12, 0]), aim, 0.26), 0.17, 0.55),
    rod(DARK, plus(plus(head, [0, 0.12, 0]), aim, -0.3), plus(plus(head, [0, 0.12, 0]), aim, -0.22), 0.2),
  ];
}

/** It hangs from `knot`, `swing` radians out of true. */
export function bell(knot: Vector, swing: number): Solid[] {
  const down = (length: number, lag = 0): Vector =>
    plus(knot, [Math.sin(swing - lag), -Math.cos(swing - lag), 0], length);
  return [
    rod(WAX, knot, down(0.08), 0.014),
    { ...ball(BRASS, knot, [0.15, 0.15, 0.15]), centre: down(0.14) },
    rod(BRASS, down(0.14), down(0.25), 0.15, 1.2),
    rod(BRASS, down(0.25), down(0.3), 0.18, 1.5),
    { ...ball(WAX, knot, [0.06, 0.06, 0.06]), centre: down(0.325, -swing * 0.35) },
  ];
}

/** `thrown` is 1 for up, -1 for down and 0 for halfway. */
export function lightSwitch(x: number, y: number, wall: number, thrown: number): Solid[] {
  return [
    box(WAX, [x, y - 0.15, wall - 0.01], [0.22, 0.3, 0.04]),
    box(DARK, [x, y - 0.09, wall - 0.03], [0.06, 0.18, 0.01]),
    rod(DARK, [x, y, wall - 0.03], [x, y + thrown * 0.09, wall - 0.11], 0.03),
    { ...ball(BRASS, [0, 0, 0], [0.07, 0.07, 0.07]), centre: [x, y + thrown * 0.09, wall - 0.11] },
    rod(BRASS, [x, y + 0.15, wall - 0.01], [x, y + 1.2, wall - 0.01], 0.025),
  ];
}

export function bulb([x, y, z]: Vector): Solid[] {
  const glass = material('plain', 0.2, 1, 0);
  return [
    ball(glass, [x, y - 0.09, z], [0.18, 0.18, 0.18]),
    round(glass, [x, y + 0.04, z], [0.15, 0.09, 0.15], { taper: 0.5 }),
    round(BRASS, [x, y + 0.13, z], [0.08, 0.07, 0.08]),
    round(DARK, [x, y + 0.2, z], [0.015, 1, 0.015]),
  ];
}
