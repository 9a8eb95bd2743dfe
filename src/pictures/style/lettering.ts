import { createRequire } from 'node:module';
import { GlobalFonts } from '@napi-rs/canvas';
import anyAscii from 'any-ascii';
import { shorten } from '../../text/format.js';
import { BLACK, faded, mix } from './palette.js';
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

/** Writes one line with its capitals centred on `y`, edged in black so that it reads over anything. */
export function write(surface: Surface, text: string, x: number, y: number, lettering: Lettering): void {
  const { colour, squeeze = 1, align = 'left', within = surface.canvas.width } = lettering;
  const whole = printable(text);
  const size = Math.max(sizeToFit(whole, within, lettering.size), Math.min(SMALLEST, lettering.size));
  const shown = shorten(whole, Math.max(1, Math.floor(within / (size * ADVANCE) + 0.01)));
  if (!shown) return;
  const baseline = Math.round(y + (size * CAPITAL) / 2);
  const left = Math.round(x / squeeze - widthOf(shown, size) * { left: 0, center: 0.5, right: 1 }[align]);
  surface.save();
  surface.scale(squeeze, 1);
  surface.font = fontOf(size);
  surface.lineJoin = 'round';
  surface.lineWidth = 4;
  surface.strokeStyle = faded(BLACK, 0.85);
  surface.strokeText(shown, left, baseline);
  if (lettering.glow) {
    surface.shadowColor = colour;
    surface.shadowBlur = Math.min(24, size / 4);
  }
  surface.fillStyle = lettering.glow ? mix(colour, '#ffffff', 0.25) : colour;
  surface.fillText(shown, left, baseline);
  surface.restore();
}
