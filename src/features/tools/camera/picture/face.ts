import type { Dice } from '../../../../engine/dice.js';
import { clamp, cloud, ease } from '../../../../pictures/style/noise.js';
import { BLACK, BRIGHT, faded } from '../../../../pictures/style/palette.js';
import { disc, glow, type Point } from '../../../../pictures/style/shapes.js';
import { type Surface, surfaceOf } from '../../../../pictures/style/surface.js';
import { FLASH } from '../../../../pictures/style/tones.js';

const WIDTH = 168;
const HEIGHT = 232;
/** Pixels to one unit. The face is about two units wide, and y grows downwards from the bridge of the nose. */
const UNIT = 78;

export interface Features {
  eyeGap: number;
  eyeSize: number;
  /** The inner ends of the brows rise in grief, or fall. */
  slant: number;
  gape: number;
  mouthWidth: number;
  jaw: number;
  lightFrom: number;
  skin: number;
  eyes: 'hollow' | 'wide' | 'blank' | 'shut';
  /** An eye's height as a share of its width. */
  lids: number;
  /** How far the corners of the mouth turn down. */
  droop: number;
  teeth: boolean;
}

export function featuresOf(dice: Dice): Features {
  const gape = dice.pick([0.025, 0.1, 0.2, 0.28]);
  return {
    eyeGap: dice.uniform(0.34, 0.4),
    eyeSize: dice.uniform(0.17, 0.22),
    slant: dice.uniform(-0.1, 0.4),
    gape,
    mouthWidth: dice.uniform(0.3, 0.38) - gape * 0.55,
    jaw: dice.uniform(0.3, 0.42),
    lightFrom: dice.sign() * dice.uniform(0.25, 0.6),
    skin: dice.uniform(0, 8),
    eyes: 'hollow',
    lids: 0.78,
    droop: 0.5,
    teeth: false,
  };
}

/** A face modelled in relief and lit from below, `tall` pixels from crown to chin. */
export function drawFace(surface: Surface, at: Point, tall: number, dice: Dice): void {
  const features = featuresOf(dice);
  const scale = (tall * UNIT) / HEIGHT;
  surface.save();
  surface.translate(at.x, at.y);
  surface.rotate(dice.spread(0.3));
  surface.scale(scale * dice.uniform(0.9, 1), scale);
  for (const spread of [2.3, 1.7]) glow(surface, BLACK, 1, { x: 0, y: 0.2 }, spread, spread * 1.35);
  drawFeatures(surface, features, dice);
  surface.restore();
}

/** In the face's own units. */
export function drawFeatures(surface: Surface, features: Features, dice: Dice, strands?: number): void {
  const { eyes, eyeGap } = features;
  surface.drawImage(relief(features).canvas, -WIDTH / 2 / UNIT, -HEIGHT / 2 / UNIT, WIDTH / UNIT, HEIGHT / UNIT);
  const glance = dice.spread(0.03);
  for (const side of eyes === 'shut' ? [] : [-1, 1]) {
    const pupil = { x: side * eyeGap + glance, y: -0.13 };
    if (eyes === 'hollow') glow(surface, BRIGHT, 0.35, pupil, 0.06);
    else for (const wide of [0.19, 0.16, 0.14]) glow(surface, BRIGHT, 1, pupil, wide, wide * 0.8);
    if (eyes === 'wide') disc(surface, BLACK, pupil, 0.042);
    else disc(surface, BRIGHT, pupil, 0.016);
  }
  drawHair(surface, dice, strands);
}

function bump(x: number, y: number, wide: number, tall: number): number {
  const distance = (x * x) / (wide * wide) + (y * y) / (tall * tall);
  return distance > 6 ? 0 : Math.exp(-distance);
}

/** 0 in the middle of the face and 1 on its outline. */
function reachOf(x: number, y: number, { jaw }: Features): number {
  return (x / (0.92 - jaw * ease(-0.1, 1.5, y))) ** 2 + (y / 1.4) ** 2;
}

function heightAt(x: number, y: number, features: Features): number {
  const { eyeGap, slant, gape, mouthWidth } = features;
  const out = Math.abs(x);
  const brow = y + 0.38 - (out - eyeGap) * slant;
  return (
    0.8 * Math.sqrt(Math.max(0, 1 - reachOf(x, y, features))) +
    0.07 * bump(out - eyeGap, brow, 0.3, 0.1) -
    0.2 * bump(out - eyeGap, y + 0.11, 0.23, 0.2) +
    0.13 * bump(x, y - 0.12, 0.075, 0.3) +
    0.13 * bump(x, y - 0.33, 0.1, 0.1) +
    0.06 * bump(out - 0.13, y - 0.38, 0.06, 0.06) +
    0.09 * bump(out - 0.54, y - 0.2, 0.2, 0.13) -
    0.11 * bump(out - 0.47, y - 0.6, 0.17, 0.26) +
    0.06 * bump(x, y - 0.62, mouthWidth, 0.07) +
    0.06 * bump(x, y - 0.77 - gape * 1.7, mouthWidth * 0.9, 0.06) +
    0.06 * bump(x, y - 1.2, 0.22, 0.14) +
    0.022 * cloud(x * 3 + features.skin, y * 3)
  );
}

/** 0 in the eyes, the nostrils and the mouth, and 1 on bare skin. */
function skinAt(x: number, y: number, features: Features): number {
  const { eyeGap, eyeSize, slant, gape, mouthWidth, skin, lids, droop, teeth } = features;
  const out = Math.abs(x);
  const ragged = (cloud(x * 4, y * 2.5 + skin) - 0.5) * 0.6;
  const eye = Math.hypot((out - eyeGap) / eyeSize, (y + 0.13 - (out - eyeGap) * slant) / (eyeSize * lids)) + ragged;
  const mouth = Math.hypot(x / mouthWidth, (y - 0.69 - gape * 0.85 - x * x * droop) / gape) + ragged;
  const stain = bump(out - eyeGap, y - 0.15, 0.15, 0.4) * cloud(x * 12 + skin, y * 0.6);
  const openings = ease(0.75, 1.15, eye) * (0.35 + 0.65 * ease(0.8, 1.9, eye)) * ease(0.75, 1.2, mouth);
  const nostril = bump(out - 0.085, y - 0.43, 0.05, 0.035);
  if (teeth && mouth < 0.7) return 0.85 * ease(0.1, 0.5, Math.abs(Math.sin(x * 34)));
  return openings * (1 - 0.9 * nostril) * (1 - 0.8 * stain);
}

function relief(features: Features): Surface {
  const heights = new Float32Array(WIDTH * HEIGHT);
  const pixels = new Uint32Array(WIDTH * HEIGHT);
  for (let at = 0; at < heights.length; at++) {
    const x = ((at % WIDTH) - WIDTH / 2) / UNIT;
    const y = (Math.floor(at / WIDTH) - HEIGHT / 2) / UNIT;
    const reach = reachOf(x, y, features);
    if (reach > 1) continue;
    const height = heightAt(x, y, features);
    heights[at] = height;
    const slopeX = (height - (heights[at - 1] ?? 0)) * UNIT;
    const slopeY = (height - (heights[at - WIDTH] ?? 0)) * UNIT;
    const facing = clamp((0.85 - slopeX * features.lightFrom - slopeY * 0.3) / Math.hypot(slopeX, slopeY, 1));
    const mottle = 0.82 + 0.36 * cloud(x * 2.2 + features.skin, y * 2.2 + 3);
    const level = (0.06 + facing * facing * 1.08) * mottle * skinAt(x, y, features);
    const opacity = (ease(1, 0.62, reach) * 255) | 0;
    pixels[at] = ((FLASH[(clamp(level) * 255) | 0] ?? 0) & 0xffffff) | (opacity << 24);
  }
  return surfaceOf(new Uint8ClampedArray(pixels.buffer), { width: WIDTH, height: HEIGHT });
}

function drawHair(surface: Surface, dice: Dice, strands?: number): void {
  const parting = dice.spread(0.3);
  for (let strand = strands ?? dice.pick([24, 70, 110]); strand > 0; strand--) {
    const fall = dice.sign() * (1.05 - dice.uniform(0, 0.72) ** 2);
    surface.beginPath();
    surface.moveTo(parting + dice.spread(0.08), -1.42 + dice.uniform(0, 0.2));
    const bend = fall + dice.spread(0.15);
    surface.bezierCurveTo(fall * 1.05, -1.15, bend, 0, fall * dice.uniform(0.7, 1), dice.uniform(0.5, 1.7));
    surface.strokeStyle = faded(BLACK, dice.uniform(0.4, 0.9));
    surface.lineWidth = dice.uniform(0.005, 0.03);
    surface.stroke();
  }
}
