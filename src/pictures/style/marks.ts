import { Path2D } from '@napi-rs/canvas';
import { BRIGHT } from './palette.js';
import { glow } from './shapes.js';
import type { Surface } from './surface.js';

/** `trim` is whatever stands out against `ink`. */
export interface Inks {
  ink: string;
  trim: string;
}

/** One stroke of a drawing that can be made in any inks. */
export type Mark = (surface: Surface, inks: Inks) => void;
/** It fills an SVG path, or with a width, strokes it. */
export type Pen = (path: string, width?: number) => Mark;

export function pen(colourOf: (inks: Inks) => string): Pen {
  return (path, width) => (surface, inks) => {
    const colour = colourOf(inks);
    Object.assign(surface, { fillStyle: colour, strokeStyle: colour, lineCap: 'round', lineJoin: 'round' });
    if (!width) return surface.fill(new Path2D(path));
    surface.lineWidth = width;
    return surface.stroke(new Path2D(path));
  };
}

export const ink = pen((inks) => inks.ink);
export const trim = pen((inks) => inks.trim);
export const black = pen(() => '#000000');
export const white = pen(() => '#e4f7e2');

export function all(...marks: Mark[]): Mark {
  return (surface, inks) => {
    for (const mark of marks) mark(surface, inks);
  };
}

export interface Move {
  x?: number;
  y?: number;
  turn?: number;
  size?: number;
  /** A further stretch sideways. Below zero it mirrors. */
  wide?: number;
  opacity?: number;
}

export function moved({ x = 0, y = 0, turn = 0, size = 1, wide = 1, opacity = 1 }: Move, ...marks: Mark[]): Mark {
  return (surface, inks) => {
    surface.save();
    surface.translate(x, y);
    surface.rotate(turn);
    surface.scale(size * wide, size);
    surface.globalAlpha *= opacity;
    all(...marks)(surface, inks);
    surface.restore();
  };
}

export function mirrored(...marks: Mark[]): Mark {
  return all(...marks, moved({ wide: -1 }, ...marks));
}

export function several(count: number, make: (index: number) => Mark): Mark {
  return all(...Array.from({ length: count }, (_, index) => make(index)));
}

export function oval(x: number, y: number, wide: number, tall = wide): string {
  return `M${x - wide} ${y}a${wide} ${tall} 0 1 0 ${wide * 2} 0a${wide} ${tall} 0 1 0 ${-wide * 2} 0Z`;
}

export function haze(colour: string, opacity: number, x: number, y: number, wide: number, tall = wide): Mark {
  return (surface) => glow(surface, colour, opacity, { x, y }, wide, tall);
}

/** A flame one unit tall, with its light. Up is positive. */
export const FLAME = all(
  haze(BRIGHT, 0.55, 0, 0.4, 1.7),
  haze('#ffffff', 0.9, 0, 0.4, 0.55, 0.8),
  pen(() => '#ffffff')('M0 0C.34 .08 .2 .5 0 1C-.2 .5 -.34 .08 0 0Z'),
);
