import type { Stand } from '../../../../../pictures/room/body.js';
import { all, type Inks, ink, type Mark, moved, type Pen, trim } from '../../../../../pictures/style/marks.js';
import type { Surface } from '../../../../../pictures/style/surface.js';
import { type Look, type PartIn, partIn } from '../../look.js';
import { CHAIR, DRESSES, HUMP, LEGS, TRUNK } from './clothes.js';
import { type Arm, GESTURES, type Gesture, HANGING, opposite } from './hands.js';
import { EYESHINE, HEADS, SKULL, SOCKETS } from './heads.js';

interface Build {
  size: number;
  wide: number;
  /** How far it is off the floor. */
  rise: number;
  turn: number;
  head: { x: number; y: number; size: number; turn: number };
}

const HEAD = { x: 0, y: 83, size: 1.1, turn: 0.14 };
const USUAL: Build = { size: 0.94, wide: 1, rise: 0, turn: 0, head: HEAD };
const BUILDS: Record<PartIn<'build'>, Partial<Build>> = {
  towering: { size: 1.02, wide: 0.82, head: { ...HEAD, size: 0.95, turn: -0.3 } },
  broad: { size: 0.9, wide: 1.55, head: { ...HEAD, y: 80.5, turn: 0 } },
  child: { size: 0.62, wide: 1.2, rise: 11, head: { ...HEAD, y: 79, size: 1.8, turn: -0.16 } },
  stooped: { size: 0.8, wide: 1.15, turn: 0.13, head: { x: -8, y: 76, size: 1.25, turn: 0.3 } },
  floating: { size: 0.8, rise: 17, turn: -0.07, head: { ...HEAD, size: 1.2, turn: -0.35 } },
  seated: { wide: 1.15, rise: -14, head: { ...HEAD, y: 82, size: 1.25, turn: 0.7 } },
};

const FINGERS = [-1.5, -0.5, 0.5, 1.5];

/** From the wrist, along x. `swell` thickens every stroke, to draw an edge. */
function hand(draw: Pen, swell: number, points = false): Mark {
  const fingers = FINGERS.map((finger, index) => {
    const length = points && index > 0 ? 5.4 : 11.4 - Math.abs(finger);
    return draw(`M3 ${finger * 0.8}L${length * 0.65} ${finger * 1.35}L${length} ${finger * 1.4 - 0.5}`, 0.85 + swell);
  });
  return all(draw('M0 0H3', 3 + swell), draw('M1 -1L3.4 -3.4L5.6 -3.8', 0.9 + swell), ...fingers);
}

export function forearm([elbowX, elbowY, x, y, bend = 0]: Arm, draw: Pen, swell: number, points?: boolean): Mark {
  const turn = Math.atan2(y - elbowY, x - elbowX) + bend;
  const flipped = moved({ turn: Math.PI, wide: -1 }, hand(draw, swell, points));
  return all(
    draw(`M${elbowX} ${elbowY}L${x} ${y}`, 2.7 + swell),
    moved({ x, y, turn }, x > 0 ? flipped : hand(draw, swell, points)),
  );
}

function arms({ left = opposite(HANGING), right = HANGING, holds = all(), inFront, points }: Gesture): Mark {
  const upper = ink(`M-8.6 78L${left[0]} ${left[1]}M8.6 78L${right[0]} ${right[1]}`, 4.2);
  const edged = inFront ? [left, right].filter(([, , , wristY]) => wristY !== HANGING[3]) : [];
  return all(
    upper,
    holds,
    ...edged.map((arm) => forearm(arm, trim, 1)),
    forearm(left, ink, 0),
    forearm(right, ink, 0, points),
  );
}

export function gestureOf(look: Look): Gesture {
  const hands = partIn(look, 'hands');
  return hands ? GESTURES[hands] : {};
}

function headOf(look: Look): Mark {
  const head = partIn(look, 'head');
  const { under, hollow = SOCKETS, over } = head ? HEADS[head] : {};
  const marks = [under, SKULL, hollow, over, look.includes('staring') && EYESHINE];
  return all(...marks.filter((mark) => typeof mark === 'function'));
}

/** A seated figure is cut off at the lap. */
const aboveLap: Mark = (surface) => {
  surface.beginPath();
  surface.rect(-100, 46, 200, 100);
  surface.clip();
};

/** The whole figure, about 100 units tall. */
export function figureOf(look: Look): Mark {
  const [build, dress] = [partIn(look, 'build'), partIn(look, 'dress')];
  const { size, wide, rise, turn, head } = { ...USUAL, ...(build && BUILDS[build]) };
  const clothed = all(TRUNK, dress ? DRESSES[dress] : LEGS, build === 'stooped' ? HUMP : all());
  const one = all(
    build === 'seated' ? moved({ y: 6 }, CHAIR) : all(),
    moved(
      { y: rise, size, wide, turn },
      moved({}, build === 'seated' ? aboveLap : all(), clothed),
      moved({ ...head, wide: 1 / wide }, headOf(look)),
      arms(gestureOf(look)),
    ),
  );
  if (!look.includes('double')) return one;
  return all(moved({ x: 19, y: 4, size: 0.95, wide: -1, opacity: 0.8 }, one), moved({ x: -13 }, one));
}

/** Draws in the figure's units. */
export function drawAt(surface: Surface, { x, y, tall }: Stand, mark: Mark, inks: Inks): void {
  surface.save();
  surface.transform(tall / 100, 0, 0, -tall / 100, x, y);
  mark(surface, inks);
  surface.restore();
}
