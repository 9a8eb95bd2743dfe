import type { Dice } from '../../../../engine/dice.js';
import { drawBody, type Pose, poseOf, type Stand } from '../../../../pictures/room/body.js';
import { all, type Inks } from '../../../../pictures/style/marks.js';
import { clamp, cloud, ease } from '../../../../pictures/style/noise.js';
import { BLACK, BRIGHT, faded } from '../../../../pictures/style/palette.js';
import { fill, glow, wash } from '../../../../pictures/style/shapes.js';
import {
  clearSurface,
  cover,
  flattened,
  pixelsOf,
  type Surface,
  surfaceOf,
} from '../../../../pictures/style/surface.js';
import { type Look, partIn } from '../look.js';
import type { Form } from '../rules.js';
import { drawFace } from './face.js';
import { AIRS } from './look/air.js';
import { drawCloseUp } from './look/close-up.js';
import { drawAt, figureOf } from './look/figure.js';

const MAGENTA = '#ff2bd6';
const CYAN = '#21e6ff';

/** How far behind a Blur each of its images lags, as a share of its height, and how strong that image is. */
const EXPOSURES = [
  [0.16, 0.1],
  [0.08, 0.14],
  [0.025, 0.25],
  [0, 0.74],
] as const;

const ON_BLACK: Inks = { ink: '#000000', trim: '#9fc7a6' };
const ON_WHITE: Inks = { ink: '#f0fff0', trim: '#06100a' };

/** Puts a ghost into a photograph. Each form has a trait that no other has: black, colour, features or white. */
export function drawApparition(surface: Surface, form: Form, stand: Stand, dice: Dice, look?: Look): void {
  if (look && form === 'face') drawCloseUp(surface, stand.x, look, dice);
  else ({ silhouette, glitch, face, blur })[form](surface, stand, dice, look);
}

/** Anybody, in the pose, or with a look, somebody. */
function drawShape(surface: Surface, inks: Inks, stand: Stand, pose: Pose, look?: Look): void {
  if (look) drawAt(surface, stand, figureOf(look), inks);
  else drawBody(surface, inks.ink, stand, pose);
}

function drawAir(surface: Surface, side: 'behind' | 'before', inks: Inks, stand: Stand, look: Look = []): void {
  const air = partIn(look, 'air');
  drawAt(surface, stand, (air && AIRS[air][side]) ?? all(), inks);
}

const flat = (ink: string): Inks => ({ ink, trim: ink });

function silhouette(surface: Surface, stand: Stand, dice: Dice, look?: Look): void {
  const { x, y, tall } = stand;
  const pose = poseOf(dice);
  glow(surface, '#b9f5c8', 0.62, { x, y: y - tall * 0.6 }, tall * (look ? 0.75 : 0.5), tall * 0.75);
  glow(surface, BLACK, 0.95, { x, y }, tall * 0.36, tall * 0.06);
  drawAir(surface, 'behind', ON_BLACK, stand, look);
  for (const shake of [-2, 2]) drawShape(surface, flat(faded(BLACK, 0.25)), { ...stand, x: x + shake }, pose, look);
  drawShape(surface, ON_BLACK, stand, pose, look);
  drawAir(surface, 'before', ON_BLACK, stand, look);
}

function face(surface: Surface, { x }: Stand, dice: Dice): void {
  const { width, height } = surface.canvas;
  const tall = height * dice.uniform(0.72, 0.98);
  const reach = Math.max(0, width / 2 - tall * 0.5);
  const across = clamp(x + dice.spread(reach), width / 2 - reach, width / 2 + reach);
  fill(surface, faded(BLACK, 0.25), 0, 0, width, height);
  drawFace(surface, { x: across, y: height * dice.uniform(0.42, 0.52) }, tall, dice);
}

function glitch(surface: Surface, stand: Stand, dice: Dice, look?: Look): void {
  const { width, height } = surface.canvas;
  const { x, y, tall } = stand;
  const pose = poseOf(dice);
  // A look would not survive the whole of the damage.
  const damage = look ? 0.4 : 1;
  glow(surface, BLACK, 0.75, { x, y: y - tall / 2 }, tall * (look ? 0.8 : 0.45), tall * 0.75);
  drawAir(surface, 'behind', ON_WHITE, stand, look);
  drawShape(surface, flat(MAGENTA), { ...stand, x: x - tall * 0.035 * damage }, pose, look);
  drawShape(surface, flat(CYAN), { ...stand, x: x + tall * 0.035 * damage }, pose, look);
  drawShape(surface, { ...ON_WHITE, ink: '#f4f0ff' }, stand, pose, look);
  drawAir(surface, 'before', ON_WHITE, stand, look);
  for (let i = 0; i < 46 * damage; i++) {
    const colour = faded(dice.pick([MAGENTA, CYAN, BLACK, BLACK]), dice.uniform(0.6, 1));
    const wide = tall * dice.uniform(0.03, 0.2);
    fill(
      surface,
      colour,
      x + dice.spread(tall * 0.22) - wide / 2,
      y - dice.uniform(0, look ? tall * 0.65 : tall),
      wide,
      dice.uniform(2, 8),
    );
  }
  const pixels = pixelsOf(surface);
  for (let top = 0, rows = 0; top < height; top += rows) {
    rows = 3 + dice.below(14);
    const wild = dice.percent(24);
    const shift = Math.round(dice.spread(wild ? tall * 0.16 : 3) * damage ** 1.5);
    const split = wild ? 4 + dice.below(9) : 0;
    for (let row = top; row < Math.min(height, top + rows); row++) {
      tearRow(pixels.subarray(row * width * 4, (row + 1) * width * 4), shift, split);
    }
  }
  cover(surface, surfaceOf(pixels, surface.canvas));
}

/** Slides a row along, and leaks its green into red on one side and blue on the other. */
function tearRow(row: Uint8ClampedArray, shift: number, split: number): void {
  const whole = row.slice();
  const last = row.length - 4;
  for (let at = 0; at <= last; at += 4) {
    const from = clamp(at + shift * 4, 0, last);
    row[at] = Math.max(whole[from] ?? 0, split && (whole[Math.min(last, from + split * 4) + 1] ?? 0));
    row[at + 1] = whole[from + 1] ?? 0;
    row[at + 2] = Math.max(whole[from + 2] ?? 0, split && (whole[Math.max(0, from - split * 4) + 1] ?? 0));
  }
}

/** A long exposure: the figure is dragged sideways, each row trailing for its own distance. */
function blur(surface: Surface, stand: Stand, dice: Dice, look?: Look): void {
  const size = { width: surface.canvas.width >> 1, height: surface.canvas.height >> 1 };
  const { width, height } = size;
  const heading = stand.x > width ? 1 : -1;
  const tall = stand.tall / 2;
  const ahead = look ? 0 : heading * Math.max(0, width - height) * 0.22;
  const lead = { x: stand.x / 2 + ahead, y: stand.y / 2 - (look ? 0 : tall * 0.04), tall };
  const pose = { ...poseOf(dice), dress: 'gown' as const, lean: heading * dice.uniform(0.12, 0.3) };
  const body = clearSurface(size);
  drawShape(body, flat(BRIGHT), lead, pose, look);
  const solid = pixelsOf(body);
  const smear = new Uint8ClampedArray(solid.length).fill(240);
  const [drift, sway] = [dice.uniform(0, 8), dice.uniform(5, 11)];
  for (let y = 0; y < height; y++) {
    const lasting = 1 - 1 / (width * (0.04 + 0.5 * cloud(drift, y / 9) ** 2));
    let [carried, trail] = [0, 0];
    for (let step = 0; step < width; step++) {
      const x = heading > 0 ? width - 1 - step : step;
      const here = (solid[(y * width + x) * 4 + 3] ?? 0) / 255;
      carried += (here - carried) * 0.16;
      trail = Math.max(trail * lasting, carried * 0.8);
      const ripple = 0.86 + 0.14 * Math.cos((Math.abs(x - lead.x) / sway) * 2);
      const at = (y * width + x) * 4;
      smear[at + 1] = 255;
      smear[at + 3] = 255 * Math.max(carried, trail * ripple) * ease(lead.y, lead.y - tall * 0.35, y);
    }
  }
  const streak = surfaceOf(smear, size);
  fill(surface, faded(BLACK, 0.3), 0, 0, width * 2, height * 2);
  glow(surface, BRIGHT, 0.25, { x: lead.x * 2, y: stand.y - tall * 1.2 }, tall * 1.1, tall * 1.3);
  if (look) {
    drawHeldStill(surface, streak, stand, heading, look);
    return;
  }
  surface.save();
  surface.transform(1, dice.spread(0.12), 0, 1, 0, 0);
  surface.translate(0, -surface.getTransform().b * lead.x * 2);

  cover(surface, streak);
  surface.restore();
}

/** The flash catches it at the end of its smear, for just long enough to be known. */
function drawHeldStill(surface: Surface, streak: Surface, stand: Stand, heading: number, look: Look): void {
  const { width, height } = surface.canvas;
  fill(surface, faded(BLACK, 0.3), 0, 0, width, height);
  drawAir(surface, 'behind', ON_WHITE, stand, look);
  cover(surface, streak, 0.55);
  const figure = clearSurface({ width: width >> 1, height: height >> 1 });
  drawAt(figure, { x: stand.x / 2, y: stand.y / 2, tall: stand.tall / 2 }, figureOf(look), ON_WHITE);
  figure.globalCompositeOperation = 'destination-out';
  const feet = { x: 0, y: stand.y / 2 };
  wash(figure, BLACK, 0.9, feet, { x: 0, y: feet.y - stand.tall * 0.3 }, { x: 0, y: 0, width, height });
  const exposure = flattened(figure);
  for (const [lag, opacity] of EXPOSURES) {
    surface.globalAlpha = opacity;
    surface.drawImage(exposure.canvas, -heading * lag * stand.tall, 0, width, height);
  }
  surface.globalAlpha = 1;
  drawAir(surface, 'before', ON_WHITE, stand, look);
}
