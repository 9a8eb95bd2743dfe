import type { Solid, Vector } from '../../../pictures/room/solid.js';
import { all, black, FLAME, haze, ink, mirrored, moved, oval, several, white } from '../../../pictures/style/marks.js';
import { speck } from '../../../pictures/style/noise.js';
import { BLACK, BRIGHT } from '../../../pictures/style/palette.js';
import type { Habit, Test } from '../content.js';
import * as the from './props.js';
import {
  BARE_FOOT,
  BOOT,
  DOLLS_FACE,
  flat,
  flour,
  HAND,
  LEAF,
  RINGING,
  SCRAWL,
  SMOKE,
  shadow,
  type Trace,
  upright,
  walk,
} from './traces.js';

/** Where the picture is taken from. The lens is over the origin, in metres. */
export interface Viewpoint {
  height: number;
  pitch: number;
  /** The focal length, in heights of the picture. */
  zoom: number;
  wall: number;
  door?: boolean;
}

export interface Shot {
  from: Viewpoint;
  solids?: Solid[];
  traces: Trace[];
  /** 1 is the usual exposure. */
  brightness?: number;
}

const THRESHOLD: Viewpoint = { height: 1.5, pitch: -0.76, zoom: 1.32, wall: 2.5, door: true };
const KNEELING: Viewpoint = { height: 0.55, pitch: -0.14, zoom: 1.57, wall: 2 };
const OVER: Viewpoint = { height: 1.25, pitch: -0.78, zoom: 2.0, wall: 2 };
const STANDING: Viewpoint = { height: 1.2, pitch: -0.2, zoom: 1.36, wall: 3.3 };
const DOORWAY: Viewpoint = { height: 1, pitch: -0.04, zoom: 1.57, wall: 1.7, door: true };
const WALL: Viewpoint = { height: 1.4, pitch: 0, zoom: 1.86, wall: 1.5 };

const FLOUR_AT = 1.66;
const FLOUR = flour(FLOUR_AT);
const STRAIGHT = [
  [-0.04, 1.74],
  [0.04, 1.58],
  [0, 1.24],
  [0.02, 1],
];
const ROUND = [
  [0, 2.4],
  [0.15, 2.15],
  [0.52, 2.1],
  [0.85, 1.92],
  [0.95, 1.6],
  [0.76, 1.3],
  [0.44, 1.15],
  [0.14, 1.02],
];
const TRAIL = [2.4, 2.05, 1.7, 1.36, 1.04];

const WICK: Vector = [-0.12, the.CANDLE_HEIGHT + 0.015, 1.35];
const CANDLE = the.candle(WICK[0], WICK[2]);
const lampOnWall = (x: number, y: number, wall: number, size: number): Trace =>
  upright([x, y, wall], haze('#b9f5c8', 0.55, 0, 0, size * 1.3, size));
const SITTER = all(
  ink(oval(2, 68, 9, 11)),
  ink('M8 60L16 54C32 52 38 20 32 0H8Q14 26 8 42Z'),
  ink('M22 7L-12 42L-22 3L-32 2', 9),
  ink('M18 47L2 28L-20 30', 5),
);
const PINCH = all(
  ink('M170 70L34 12', 11),
  ink(oval(28, 10, 11, 8)),
  ink('M24 15L10 15L1 3M22 4L11 -2L1 -1', 3.4),
  ink('M27 17L14 25L4 22M31 18L22 32L12 33M36 19L32 33L25 38', 2.8),
);
const STOOPER = ink(
  'M52 0L50 70C46 100 36 118 20 124C16 112 -6 112 -6 132C-6 148 14 152 22 140C60 146 76 110 76 70L80 0H70L64 56L60 0ZM30 122L22 60L26 58L40 116Z',
);
const WALKER = mirrored(ink('M0 150C11 150 11 128 4 124V119C20 116 21 112 23 56H19L15 100L17 0H-1V150Z'));

const BOOK_AT = 1.3;
const page = (side: number): Vector => [side * 0.235, 0.06, BOOK_AT];

const SEATED: Vector = [0, 0.05, 1.45];
const CARRIED: Vector = [-0.06, 0.82, 1.85];
const faceOf = ([x, y, z]: Vector): Trace => upright([x, y + 0.355, z - 0.1], DOLLS_FACE);

const TRIPOD = the.tripod(
  [-0.25, 1.05, 2.4],
  [
    [-0.7, 0, 2.25],
    [0.2, 0, 2.25],
    [-0.2, 0, 2.9],
  ],
  [1, 0.1, 0],
);
const FALLEN = the.tripod(
  [0.55, 0.08, 2.2],
  [
    [-0.75, 0.02, 1.95],
    [-0.75, 0.02, 2.6],
    [-0.6, 0.62, 2.3],
  ],
  [0.6, 0.1, -0.7],
);

const KNOT: Vector = [0, 1.12, 1.6];
const FAR_KNOT: Vector = [0.5, 1.35, 3.7];
const thread = (knot: Vector): Trace => upright(knot, white('M-50 7L0 0L50 7', 0.6));
const ringing = ([x, y, z]: Vector, swing: number): Trace => upright([x + swing * 0.18, y - 0.18, z], RINGING);

const BULB: Vector = [0.32, 1.42, 1.25];
const fittings = (thrown: number): Solid[] => [...the.lightSwitch(-0.25, 1.42, WALL.wall, thrown), ...the.bulb(BULB)];
const FILAMENT = white('M-2 7L-3.6 -1L-1.8 1L0 -1.6L1.8 1L3.6 -1L2 7', 0.45);
const handprint = (mark = HAND): Trace => upright([-0.56, 1.35, WALL.wall], moved({ turn: -0.3, opacity: 0.8 }, mark));

/** A test's own name is for its usual outcome. */
export const SHOTS: Record<Test | Habit, Shot> = {
  flour: { from: THRESHOLD, traces: [...FLOUR, ...walk(BARE_FOOT, STRAIGHT, (z) => z > 1.4)] },
  'goes-round': { from: THRESHOLD, traces: [...FLOUR, ...walk(BARE_FOOT, ROUND)] },
  'no-prints': {
    from: THRESHOLD,
    traces: [
      flat([0, 0, 1.7], haze(BRIGHT, 0.3, 0, 0, 110, 90)),
      ...FLOUR,
      flat(
        [0, 0, FLOUR_AT],
        shadow(0.6, mirrored(ink('M6 70L16 72L13 60L17 20L20 -20L24 -70H-1V-38L6 -10L8 20L8 60Z'))),
      ),
    ],
  },

  candle: { from: KNEELING, solids: CANDLE, traces: [upright(WICK, moved({ size: 17, turn: -0.6 }, FLAME))] },
  'snuffs-candle': {
    from: KNEELING,
    solids: CANDLE,
    brightness: 0.7,
    traces: [
      lampOnWall(0.3, 0.45, 2, 45),
      upright([0.02, 0.36, 2], shadow(0.85, moved({ size: 1.2 }, PINCH))),
      upright(WICK, SMOKE, haze(BRIGHT, 0.9, 0, 1, 1.2)),
    ],
  },
  'sits-with-candle': {
    from: KNEELING,
    solids: CANDLE,
    traces: [
      lampOnWall(0.4, 0.45, 2, 70),
      upright([0.5, 0, 2], shadow(0.85, SITTER)),
      upright(WICK, moved({ size: 18 }, FLAME)),
    ],
  },

  book: {
    from: OVER,
    solids: [...the.openBook(BOOK_AT), ...the.pencil([0.6, 0.02, 1.1], [0.66, 0.02, 1.5])],
    traces: [
      flat(
        page(1),
        shadow(0.45, ink('M-22 -28L8 -22Q16 4 8 28H-22Z')),
        white('M-23 -29Q-12 -18 -2 -20Q3 10 -3 42Q-14 42 -23 29Z'),
      ),
    ],
  },
  'writes-in-book': {
    from: OVER,
    solids: the.openBook(BOOK_AT),
    traces: [
      flat(page(-1), SCRAWL),
      flat(page(1), SCRAWL),
      upright([0.33, 0.06, 1.08], white('M0 0L19 46', 4), black('M0 0L19 46', 2.8)),
    ],
  },
  'throws-book': {
    from: KNEELING,
    solids: [...the.bookFaceDown(0.1, 1.7), ...the.pencil([-0.6, 0.02, 1.4], [-0.3, 0.02, 1.55])],
    traces: [
      upright(
        [0.1, 0.66, 2],
        haze(BLACK, 0.9, 0, 0, 16),
        several(7, (i) => moved({ turn: i * 0.9 }, black('M0 0L5 2L11 -1L19 2', 0.6))),
      ),
      ...Array.from({ length: 7 }, (_, i) =>
        upright(
          [(i - 3) * 0.27, 0.3 + speck(i, 31) * 0.5, 1.7],
          moved({ turn: i * 2.1, size: 0.75, opacity: 0.85 }, LEAF),
        ),
      ),
    ],
  },

  doll: {
    from: KNEELING,
    solids: the.doll(SEATED, 'sitting'),
    traces: [
      faceOf(SEATED),
      ...walk(BARE_FOOT, [
        [0.4, 1.9],
        [0.55, 1.7],
        [0.75, 1.55],
        [1, 1.5],
      ]),
    ],
  },
  'takes-doll': {
    from: DOORWAY,
    solids: the.doll(CARRIED, 'dangling'),
    traces: [faceOf(CARRIED)],
  },
  'turns-doll': { from: KNEELING, solids: the.doll([0, 0.25, 1.86], 'turned'), traces: [] },

  tripod: {
    from: STANDING,
    solids: TRIPOD,
    traces: walk(BARE_FOOT, [
      [0.6, 3.1],
      [0.7, 2.75],
      [0.75, 2.4],
      [0.72, 2.05],
      [0.6, 1.75],
    ]),
  },
  'topples-tripod': {
    from: { ...STANDING, pitch: -0.42, zoom: 1.86 },
    solids: FALLEN,
    traces: [
      flat(
        [0.62, 0, 1.95],
        several(16, (i) =>
          moved({ x: speck(i, 33) * 70 - 30, y: speck(i, 34) * 40 - 26, turn: i }, white('M0 0L4 1L1 5Z')),
        ),
      ),
    ],
  },
  'stares-at-tripod': {
    from: STANDING,
    solids: TRIPOD,
    traces: [
      lampOnWall(0.7, 1.1, 3.3, 95),
      upright(
        [0.17, -0.08, 2.45],
        shadow(0.9, STOOPER),
        haze(BRIGHT, 0.8, -13, 128, 12, 9),
        white(oval(0, 131, 1.6, 1.1)),
      ),
    ],
  },

  bell: { from: DOORWAY, solids: the.bell(KNOT, 0.5), traces: [thread(KNOT), ringing(KNOT, 0.5)] },
  'never-rings': {
    from: DOORWAY,
    solids: the.bell([-0.22, 1.12, 1.6], 0),
    traces: [
      upright([0.18, 1.05, 1.7], haze('#b9f5c8', 0.6, 0, 0, 36, 70)),
      upright([0.18, 0, 1.7], shadow(0.9, WALKER)),
      upright([-0.22, 1.12, 1.6], white('M-26 5L0 0L70 5', 0.6)),
    ],
  },
  'rings-twice': {
    from: DOORWAY,
    solids: [...the.bell([-0.24, 1.05, 1.6], 0.4), ...the.bell(FAR_KNOT, -0.5)],
    traces: [
      upright(
        FAR_KNOT,
        haze(BRIGHT, 0.45, -9, -18, 44),
        moved({ turn: -0.5 }, white('M0 -6Q-8 -7 -8 -22L-14 -30H14L8 -22Q8 -7 0 -6Z'), white(oval(-3, -33, 3))),
      ),
      thread(FAR_KNOT),
      ringing(FAR_KNOT, -0.5),
      upright([-0.24, 1.05, 1.6], white('M-24 5L0 0L72 -16', 0.6)),
      ringing([-0.24, 1.05, 1.6], 0.4),
    ],
  },

  switch: { from: WALL, solids: fittings(0), traces: [upright(BULB, haze(BRIGHT, 0.45, 0, 0, 13), FILAMENT)] },
  'light-off': {
    from: WALL,
    solids: fittings(1),
    brightness: 0.5,
    traces: [
      upright(BULB, haze(BLACK, 0.5, 0, 0, 9), moved({ opacity: 0.3 }, FILAMENT)),
      handprint(moved({ opacity: 0.6 }, HAND)),
    ],
  },
  'light-on': {
    from: WALL,
    solids: fittings(-1),
    brightness: 1.35,
    traces: [
      upright(BULB, haze(BRIGHT, 0.6, 0, 0, 70), haze('#ffffff', 1, 0, 0, 14), white(oval(0, 0, 9))),
      handprint(shadow(1, HAND)),
    ],
  },

  call: {
    from: THRESHOLD,
    brightness: 0.7,
    traces: walk(
      BOOT,
      TRAIL.map((z) => [0, z]),
    ),
  },
  follows: {
    brightness: 0.7,
    from: THRESHOLD,
    traces: [
      ...walk(
        BOOT,
        TRAIL.map((z) => [-0.2, z]),
      ),
      ...walk(
        BARE_FOOT,
        TRAIL.map((z) => [0.22, z + 0.08]),
      ),
    ],
  },
};
