import type { Dice } from '../../../../../engine/dice.js';
import { all, black, haze, type Inks, type Mark, mirrored, moved, pen } from '../../../../../pictures/style/marks.js';
import { cloud } from '../../../../../pictures/style/noise.js';
import { BLACK, faded } from '../../../../../pictures/style/palette.js';
import { fill, wash } from '../../../../../pictures/style/shapes.js';
import { clearSurface, cover, type Surface, surfaceOf } from '../../../../../pictures/style/surface.js';
import { type Look, type PartIn, partIn } from '../../look.js';
import { drawFeatures, type Features, featuresOf } from '../face.js';
import { AIRS } from './air.js';
import { drawAt, forearm, gestureOf } from './figure.js';
import { HEADS } from './heads.js';

const EXPRESSIONS: Record<PartIn<'face'>, Partial<Features>> = {
  staring: { eyes: 'wide', eyeSize: 0.23, slant: 0.25, gape: 0.022, mouthWidth: 0.3, droop: -1.1 },
  wailing: { slant: 0.55, gape: 0.31, mouthWidth: 0.2, jaw: 0.3 },
  grinning: { slant: 0, lids: 0.55, gape: 0.085, mouthWidth: 0.52, droop: -1.25, jaw: 0.26, teeth: true },
  scowling: { slant: -0.6, lids: 0.55, gape: 0.025, mouthWidth: 0.36, droop: 1.1 },
  mouthless: { eyeSize: 0.25, lids: 1, slant: 0.1, gape: 0.02, mouthWidth: 0.001 },
  sleeping: { eyes: 'shut', lids: 0.16, slant: 0.2, gape: 0.02, mouthWidth: 0.24, droop: -0.8 },
  entranced: { eyes: 'blank', slant: 0.15, gape: 0.13, mouthWidth: 0.15 },
};

const DARK: Inks = { ink: '#030805', trim: '#8fae92' };
const PALE: Inks = { ink: '#9dbb9f', trim: '#5f7f66' };
const skin = pen(() => '#c3dcc0');

/** Where the middle of the face is, in the units of the hands and the air, and how large the head is there. */
const MIDDLE = 82;
const HEAD_SIZE = 1.78;
const SHOULDERS = mirrored(black('M-.5 74H4Q4 67 14 65Q21 63 23 20H-.5Z'));

/** Flat ink would look pasted on beside a modelled face. */
function mottle(layer: Surface): void {
  const size = { width: 160, height: 96 };
  const stains = new Uint8ClampedArray(size.width * size.height * 4);
  for (let at = 0; at < stains.length / 4; at++)
    stains[at * 4 + 3] = 420 * (cloud((at % size.width) / 7, at / size.width / 9) - 0.3);
  const { width, height } = layer.canvas;
  layer.globalCompositeOperation = 'source-atop';
  cover(layer, surfaceOf(stains, size), 0.75);
  wash(layer, BLACK, 0.8, { x: 0, y: height }, { x: 0, y: height * 0.78 }, { x: 0, y: 0, width, height });
}

function handsOf(look: Look): Mark {
  const { left, right, holds = all(), points, lift = 0 } = gestureOf(look);
  const arms = [left, right].flatMap((arm) =>
    arm ? [forearm(arm, black, 0.5, points && arm === right), forearm(arm, skin, -0.1, points && arm === right)] : [],
  );
  const elbows = [left, right].flatMap((arm) => (arm ? haze(BLACK, 1, arm[0], arm[1], 7) : []));
  return moved({ y: lift }, ...arms, ...elbows, holds);
}

/** A Face with a look: it has drawn back just far enough to show what it wears and holds. */
export function drawCloseUp(surface: Surface, x: number, look: Look, dice: Dice): void {
  const { width, height } = surface.canvas;
  const unit = Math.min(height / 46, width / 44);
  const stand = { x, y: height * 0.43 + MIDDLE * unit, tall: unit * 100 };
  const [expression, headwear, air] = [partIn(look, 'face'), partIn(look, 'head'), partIn(look, 'air')];
  const features = { ...featuresOf(dice), ...(expression && EXPRESSIONS[expression]) };
  const { under = all(), over = all() } = headwear ? HEADS[headwear] : {};
  const { behind = all(), before = all() } = air ? AIRS[air] : {};
  const turn = dice.sign() * dice.uniform(0.05, 0.16);
  const onHead = (...marks: Mark[]): Mark => moved({ y: MIDDLE, turn, size: HEAD_SIZE }, moved({ y: -10.3 }, ...marks));
  const strands = headwear === 'long-hair' ? 120 : 0;
  const face = moved({ y: 10.3, size: 4.9, turn: Math.PI, wide: -1 }, (on) =>
    drawFeatures(on, features, dice, strands),
  );
  const bust = all(SHOULDERS, onHead(under, haze(BLACK, 1, 0, 10.3, 7, 9.6), face));
  // The air is drawn round a whole figure, whose mouth is higher.
  const around = (mark: Mark): Mark => moved({ y: 23, size: 0.6 }, mark);

  fill(surface, faded(BLACK, 0.35), 0, 0, width, height);
  drawAt(surface, stand, all(haze('#b9f5c8', 0.4, 0, MIDDLE + 4, 32, 34), around(behind)), DARK);
  if (air === 'double') drawAt(surface, stand, moved({ x: 16, y: 22, size: 0.76, opacity: 0.55 }, bust), DARK);
  drawAt(surface, stand, bust, DARK);
  const layer = clearSurface(surface.canvas);
  drawAt(layer, stand, onHead(over), DARK);
  drawAt(layer, stand, handsOf(look), PALE);
  mottle(layer);
  cover(surface, layer);
  drawAt(surface, stand, around(before), PALE);
}
