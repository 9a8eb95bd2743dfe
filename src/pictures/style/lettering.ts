import { createRequire } from 'node:module';
import { GlobalFonts } from '@napi-rs/canvas';
import anyAscii from 'any-ascii';
import { shorten } from '../../text/format.js';
import { BLACK, faded, mix } from './palette.js';
import { pixelOf, type Raster } from './raster.js';
import type { Point } from './shapes.js';
import { paste, stampKind } from './stamp.js';
import type { Surface } from './surface.js';

const FAMILIES = ['latin', 'latin-ext', 'vietnamese']
  .map((subset) => {
    const file = createRequire(import.meta.url).resolve(`@fontsource/vt323/files/vt323-${subset}-400-normal.woff2`);
    if (!GlobalFonts.registerFromPath(file, `VT323 ${subset}`)) throw new Error(`The font ${file} did not load.`);
    return `"VT323 ${subset}"`;
  })
  .join(',');

/** VT323 is monospaced: a letter's width and a capital's height, as shares of the size. */
export const ADVANCE = 0.4;
export const CAPITAL = 0.56;

const OUTSIDE_THE_FONT = /[^ -~¡-¬®-ňŊ-žƠơƯưẠ-ỹ–—‘’“”…]/gu;

/** Spells text with the glyphs that VT323 has. Any other would come from a system font, or be left blank. */
export function printable(text: string): string {
  const spelt = text.normalize('NFC').replace(/\s/g, ' ').replace(OUTSIDE_THE_FONT, anyAscii);
  return spelt.replace(OUTSIDE_THE_FONT, '').replace(/ +/g, ' ').trim() || (text.trim() && '?');
}

export function capitals(text: string): string {
  return printable(text.toUpperCase()).toUpperCase();
}

export function fontOf(size: number): string {
  return `${size}px ${FAMILIES}`;
}

export function widthOf(text: string, size: number): number {
  return text.length * size * ADVANCE;
}

/** The largest size, up to `largest`, at which the text fits. */
export function sizeToFit(text: string, width: number, largest: number): number {
  return Math.min(largest, Math.floor(width / widthOf(text, 1)));
}

/** Breaks at spaces. A word longer than a line stays whole. */
export function wrap(text: string, letters: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && joined.length <= letters) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  return lines;
}

export interface Lettering {
  size: number;
  colour: string;
  align?: 'left' | 'center' | 'right';
  /** Longer text shrinks, down to a size that a phone can still show, and is then cut short. */
  within?: number;
  glow?: boolean;
  /** Narrows the letters, keeping their height. */
  squeeze?: number;
}

const SMALLEST = 22;

/** A line of text as it is drawn, from the left end of its baseline. */
interface Line {
  text: string;
  size: number;
  squeeze: number;
  colour: string;
  glow?: boolean;
}

function setLine(text: string, x: number, y: number, lettering: Lettering, most: number): [Line, Point] {
  const { colour, glow, squeeze = 1, align = 'left', within = most } = lettering;
  const whole = printable(text);
  const size = Math.max(sizeToFit(whole, within, lettering.size), Math.min(SMALLEST, lettering.size));
  const shown = shorten(whole, Math.max(1, Math.floor(within / (size * ADVANCE) + 0.01)));
  const baseline = Math.round(y + (size * CAPITAL) / 2);
  const left = Math.round(x / squeeze - widthOf(shown, size) * { left: 0, center: 0.5, right: 1 }[align]);
  return [
    { text: shown, size, squeeze, colour, glow },
    { x: left * squeeze, y: baseline },
  ];
}

/** Writes one line with its capitals centred on `y`, edged in black so that it reads over anything. */
export function write(surface: Surface, text: string, x: number, y: number, lettering: Lettering): void {
  const [line, at] = setLine(text, x, y, lettering, surface.canvas.width);
  if (line.text) drawLine(surface, line, at);
}

const lineStamp = stampKind(
  ({ text, size, squeeze, glow }: Line) => {
    const margin = 4 + (glow ? blurOf(size) * 1.5 : 0);
    const [width, height] = [widthOf(text, size) * squeeze + margin * 2, size * 1.3 + margin * 2];
    return { x: -margin, y: -size - margin, width, height };
  },
  (surface, line) => drawLine(surface, line, { x: 0, y: 0 }),
);

/** As `write`. Unless it glows, one white stamp serves for every colour. */
export function print(raster: Raster, text: string, x: number, y: number, lettering: Lettering): void {
  const [line, at] = setLine(text, x, y, lettering, raster.width);
  if (!line.text) return;
  if (line.glow) paste(raster, lineStamp(line), at);
  else paste(raster, lineStamp({ ...line, colour: '#ffffff' }), at, pixelOf(line.colour));
}

function blurOf(size: number): number {
  return Math.min(24, size / 4);
}

function drawLine(surface: Surface, { text, size, squeeze, colour, glow }: Line, { x, y }: Point): void {
  surface.save();
  surface.scale(squeeze, 1);
  surface.font = fontOf(size);
  surface.lineJoin = 'round';
  surface.lineWidth = 4;
  surface.strokeStyle = faded(BLACK, 0.85);
  surface.strokeText(text, x / squeeze, y);
  if (glow) {
    surface.shadowColor = colour;
    surface.shadowBlur = blurOf(size);
  }
  surface.fillStyle = glow ? mix(colour, '#ffffff', 0.25) : colour;
  surface.fillText(text, x / squeeze, y);
  surface.restore();
}
