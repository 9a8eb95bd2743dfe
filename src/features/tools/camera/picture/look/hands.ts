import {
  all,
  black,
  FLAME,
  haze,
  ink,
  type Mark,
  moved,
  oval,
  several,
  trim,
  white,
} from '../../../../../pictures/style/marks.js';
import { speck } from '../../../../../pictures/style/noise.js';
import { BRIGHT } from '../../../../../pictures/style/palette.js';
import type { PartIn } from '../../look.js';

/** An elbow and a wrist, in the figure's units, and then how far the hand bends from the line of the forearm. */
export type Arm = readonly [elbowX: number, elbowY: number, wristX: number, wristY: number, bend?: number];

export interface Gesture {
  /** On the picture's left and right. One that is left out hangs. */
  left?: Arm;
  right?: Arm;
  holds?: Mark;
  /** The hands are in front of the body, so they need an edge. */
  inFront?: boolean;
  /** All but the first finger are curled. */
  points?: boolean;
  /** How far up it is moved to be seen beside a Face. */
  lift?: number;
}

export const HANGING: Arm = [13, 60, 14.5, 41];
export const opposite = ([elbowX, elbowY, wristX, wristY, bend = 0]: Arm): Arm => [
  -elbowX,
  elbowY,
  -wristX,
  wristY,
  -bend,
];
const bothArms = (right: Arm): Gesture => ({ left: opposite(right), right });

const key = ink('M0 0V-13M0 -13H2.6M0 -10.6H2', 1.1);
const glint = all(haze(BRIGHT, 0.9, 0, 0, 5), white('M0 3.4L.7 .7L3.4 0L.7 -.7L0 -3.4L-.7 -.7L-3.4 0L-.7 .7Z'));
const deadFlower = (i: number): Mark => {
  const [x, y] = [(i - 2.5) * 3, 15 + speck(i, 6) * 6 - Math.abs(i - 2.5) * 2];
  const head = several(5, (petal) => moved({ turn: petal * 0.5 - 1 }, white('M0 0Q1 -1.6 0 -3.6Q-1 -1.6 0 0Z')));
  return all(white(`M0 -6Q${x * 0.3} ${y + 7} ${x} ${y}`, 0.3), moved({ x, y }, head));
};

export const GESTURES: Record<PartIn<'hands'>, Gesture> = {
  reaching: { left: [8, 73, 26, 72, -0.5], right: [23, 79, 38, 81, -0.5], lift: -14 },
  raised: { ...bothArms([21, 76, 22, 94, 0.1]), lift: -22 },
  trailing: { ...bothArms([18, 52, 23, 12]), lift: 55 },
  beckoning: { left: [-21, 65, -9, 55], right: [20, 66, 31, 72, 0.9], lift: -6 },
  pointing: { right: [13, 68, 23, 75, -0.5], points: true, lift: -6 },
  hiding: { ...bothArms([17, 72, 4.4, 87, -0.5]), inFront: true, lift: -11 },
  shielding: {
    right: [17, 94, -4, 95, 0.2],
    holds: ink('M19 96Q36 80 44 52L36 58L33 48L26 56L20 50L8 80Z'),
    inFront: true,
    lift: -10,
  },
  clutching: { ...bothArms([11, 68, 7, 85, -0.4]), inFront: true, lift: -14 },
  listening: { left: [-20, 72, -13, 87, 0.25], lift: -12 },
  cradling: {
    left: [-17, 62, -6, 58, 0.5],
    right: [18, 56, 14, 58, -1.3],
    holds: moved(
      { y: 65, turn: 0.3 },
      black('M-14 0Q-4 5 7 5.6C16 6 16 -5.6 7 -5.4Q-6 -5 -14 0Z', 1.2),
      white('M-14 0Q-4 5 7 5.6C16 6 16 -5.6 7 -5.4Q-6 -5 -14 0Z'),
      black('M3 5L-4 -4M2 -5L-1 0M-5 3.4L-9 -2', 0.25),
      black(oval(8.4, 0.4, 3.8, 3.5)),
    ),
    inFront: true,
    lift: -1,
  },
  led: { right: [22, 90, 31, 106, -0.5], lift: -28 },
  pole: {
    right: [19, 64, 24, 72, -0.9],
    holds: all(ink('M23 0L30 104M30 104Q37 104 36 98', 1.3), moved({ x: 30, y: 104, size: 8 }, FLAME)),
    lift: -12,
  },
  flame: {
    left: [-18, 63, -25, 68, 0.8],
    right: [21, 72, 25, 87, -1.2],
    holds: all(
      ink('M-36 70L-22 68L-20 86L-34 88Z'),
      trim('M-32 84L-23 82.6M-32.4 80L-23.4 78.6M-33 76L-27 75', 0.8),
      moved({ x: 30, y: 91, size: 14 }, FLAME),
    ),
    lift: -16,
  },
  handbell: {
    right: [21, 80, 26, 96],
    holds: moved(
      { x: 27, y: 100, turn: 1.1, wide: 0.9 },
      ink('M-1 3H1V-5Q5 -6 5 -12L7.6 -17H-7.6L-5 -12Q-5 -6 -1 -5Z'),
      ink(oval(1, -18, 1.6)),
    ),
    lift: -20,
  },
  keys: {
    left: [-18, 64, -27, 67, 0.7],
    holds: moved(
      { x: -32, y: 58 },
      ink(oval(0, 0, 5), 1.2),
      several(4, (i) => moved({ y: -4, turn: (i - 1.5) * 0.45 }, key)),
    ),
    lift: 18,
  },
  ledger: {
    left: [-17, 62, -25, 62, 0.2],
    holds: moved(
      { x: -26, y: 65, wide: 0.8 },
      white('M0 0L-13 3V20L0 17L13 20V3Z'),
      black('M0 0V17M-10 16L-3 14M-10 12L-3 10M-10 8L-3 6M3 14L10 16M3 10L10 12', 0.9),
    ),
    lift: 0,
  },
  letter: {
    left: [-19, 68, -30, 72, -0.4],
    holds: moved(
      { x: -38, y: 82, turn: 0.2 },
      black('M-10.6 -7.6H10.6V7.6H-10.6Z'),
      white('M-9 -6H9V6H-9Z'),
      black('M-9 6L0 -1L9 6', 1),
    ),
    lift: -12,
  },
  suitcase: {
    left: [-15, 61, -21, 45],
    holds: moved(
      { x: -24, y: 38, turn: 0.06 },
      ink('M-13 -2H13V-20H-13Z'),
      ink('M-4 -2V1H4V-2', 1.2),
      trim('M-7 -2V-20M7 -2V-20', 1.1),
    ),
    lift: 34,
  },
  pillow: {
    ...bothArms([20, 62, 17, 66, -0.6]),
    holds: all(
      black('M-19 77Q0 73 19 77Q16 65 19 53Q0 57 -19 53Q-16 65 -19 77Z', 2.2),
      white('M-19 77Q0 73 19 77Q16 65 19 53Q0 57 -19 53Q-16 65 -19 77Z'),
      black('M-14 68L-6 66M-14 63L-7 64M14 68L6 66M14 63L7 64', 0.5),
    ),
    inFront: true,
    lift: -2,
  },
  flowers: {
    left: [-17, 56, -15, 62, -0.9],
    holds: moved({ x: -14, y: 64, turn: 0.2 }, several(6, deadFlower)),
    lift: -3,
  },
  wreath: {
    ...bothArms([13, 63, 6, 56]),
    holds: several(18, (i) =>
      moved({ y: 44, turn: i * 0.349 }, moved({ y: 7.6, turn: 0.6 }, trim(oval(0, 0, 2.2, 0.8)))),
    ),
    inFront: true,
    lift: 16,
  },
  glass: {
    left: [-20, 60, -19, 68, -0.5],
    holds: moved(
      { x: -16, y: 76, turn: -0.15 },
      white('M0 -4V4M-2.6 -4H2.6M-5 8.6Q-4 4 0 4Q4 4 5 8.6Z', 0.5),
      black('M-4.2 7.4Q0 1.6 4.2 7.4Z'),
    ),
    lift: -4,
  },
  stick: { left: [-18, 66, -26, 58, -0.5], holds: ink('M-25 54Q-30 62 -33 54L-31 36L-37 18L-40 0', 1.9), lift: 12 },
  trinkets: {
    right: [22, 80, 34, 90, -0.9],
    holds: several(3, (i) =>
      moved(
        { x: 36 + i * 4, y: 88 },
        ink(`M0 0V${-12 - ((i * 2) % 3) * 8}`, 0.5),
        moved({ y: -14 - ((i * 2) % 3) * 8 }, glint),
      ),
    ),
    lift: -4,
  },
};
