import { type Camera, project } from '../../../pictures/room/camera.js';
import { plus, type Vector } from '../../../pictures/room/solid.js';
import {
  all,
  black,
  haze,
  ink,
  type Mark,
  mirrored,
  moved,
  oval,
  several,
  white,
} from '../../../pictures/style/marks.js';
import { speck } from '../../../pictures/style/noise.js';
import { BRIGHT } from '../../../pictures/style/palette.js';

/** Drawn over the room, once it has been lit. */
export type Trace = (camera: Camera) => Mark;

const STEP = 0.01;

/** Lays marks, which are in centimetres, on the plane through `origin` whose "up" is this way. */
function laid(origin: Vector, up: Vector, marks: Mark[]): Trace {
  return (camera) => (surface, inks) => {
    const middle = project(camera, origin);
    const across = project(camera, plus(origin, [STEP, 0, 0]));
    const above = project(camera, plus(origin, up, STEP));
    surface.save();
    surface.transform(
      across.x - middle.x,
      across.y - middle.y,
      above.x - middle.x,
      above.y - middle.y,
      middle.x,
      middle.y,
    );
    all(...marks)(surface, inks);
    surface.restore();
  };
}

export const flat = (origin: Vector, ...marks: Mark[]): Trace => laid(origin, [0, 0, 1], marks);
export const upright = (origin: Vector, ...marks: Mark[]): Trace => laid(origin, [0, 1, 0], marks);

export const BARE_FOOT = all(
  ink('M0 -13C4 -13 3.6 -7 4 -2C6 4 5 8 0 8.4C-5 9 -5.6 4 -2 1C1 -2 -4 -8 -3 -11Q-2 -13 0 -13Z'),
  several(5, (toe) => ink(oval(-3.6 + toe * 2.2, 11.8 - toe * toe * 0.22, toe ? 0.95 : 1.5, toe ? 1.4 : 2))),
);
export const BOOT = all(
  ink('M-4 -14H4V-7H-4Z'),
  several(6, (bar) => ink(`M${-5.4 + (bar - 2) ** 2 * 0.25} ${bar * 3.2 - 3}H${5.4 - (bar - 2) ** 2 * 0.25}`, 1.9)),
);

const dark =
  (mark: Mark): Mark =>
  (surface) =>
    mark(surface, { ink: '#020604', trim: '#020604' });

/** Prints through each x, z in turn, left and right. They show dark wherever `inFlour` says. */
export function walk(print: Mark, path: number[][], inFlour = (_z: number): boolean => false): Trace[] {
  return path.map(([x = 0, z = 0], index) => {
    const [fromX = x, fromZ = z] = path[index - 1] ?? [];
    const [toX = x, toZ = z] = path[index + 1] ?? [];
    const [turn, side] = [Math.atan2(fromX - toX, toZ - fromZ), index % 2 ? 1 : -1];
    const foot = moved({ x: side * 7, wide: side * 1.25 }, inFlour(z) ? dark(print) : print);
    return flat([x, 0, z], moved({ turn, opacity: 0.88 }, foot));
  });
}

/** A band across the floor, thick in the middle and scattered at its edges. */
export function flour(z: number): Trace[] {
  return Array.from({ length: 70 }, (_, i) => {
    const origin: Vector = [((i % 14) / 13 - 0.5) * 1.1 + speck(i, 1) * 0.04, 0, z + (Math.floor(i / 14) - 2) * 0.075];
    const grains = several(5, (grain) =>
      white(oval(speck(i, grain + 2) * 36 - 18, speck(i, grain + 9) * 36 - 18, 0.35)),
    );
    return flat(origin, haze(BRIGHT, 0.6 + speck(i, 0) * 0.35, 0, 0, 12), grains);
  });
}

/** Soft at the edges, as no flash could have cast it. */
export function shadow(opacity: number, ...marks: Mark[]): Mark {
  const shape = dark(all(...marks));
  return (surface, inks) => {
    surface.save();
    surface.filter = 'blur(1.4px)';
    moved({ opacity }, shape)(surface, inks);
    surface.restore();
  };
}

export const HAND = all(
  ink(oval(0, 0, 5.4, 6)),
  several(4, (finger) => moved({ turn: (finger - 1.5) * 0.24 }, ink(`M0 7V${19 - Math.abs(finger - 1.6) * 2}`, 2))),
  ink('M-6 -1L-12 5', 2.2),
);

export const RINGING = mirrored(
  several(3, (ring) => moved({ opacity: 0.55 - ring * 0.15, size: 1 + ring * 0.36 }, white('M19 -9Q24 0 19 9', 1.1))),
);

export const SMOKE = several(7, (i) =>
  moved(
    { opacity: 0.2 },
    white(`M0 0C-1 6 ${3 + i * 0.3} 9 0 14S${-5 - i} 22 ${i - 1} 27S${i * 2} 36 ${i * 3 - 9} 44`, 0.5 + i * 0.16),
  ),
);

export const SCRAWL = several(8, (row) => {
  const strokes = Array.from(
    { length: 20 },
    (_, i) => `L${i * 1.9 - 18 + speck(i, row) * 3} ${(i % 2 ? 2.6 : -2) * (0.3 + speck(row, i))}`,
  );
  return moved({ y: 23 - row * 6.6, turn: speck(row, 40) * 0.14 - 0.07 }, black(`M-18 0${strokes.join('')}`, 0.8));
});

export const LEAF = all(
  white('M-8 -11Q-5 0 -9 11L7 12Q10 0 8 -10Z'),
  moved({ opacity: 0.35 }, black('M-8 -11Q-5 0 -9 11L-3 11Q0 0 -3 -11Z')),
);

export const DOLLS_FACE = all(
  mirrored(black(oval(4, 0, 2.2, 2.5)), white(oval(3.5, 0.8, 0.45))),
  black('M-1.6 -5.6H1.6', 0.9),
  black('M5 -2L4 -5L6 -7', 0.3),
);
