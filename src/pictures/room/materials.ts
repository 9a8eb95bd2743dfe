import { cloud, ease, speck } from '../style/noise.js';

export interface Material {
  pattern:
    | 'plain'
    | 'grain'
    | 'folds'
    | 'boards'
    | 'wallpaper'
    | 'tiles'
    | 'chequer'
    | 'bricks'
    | 'ribs'
    | 'panes'
    | 'rock'
    | 'panels'
    | 'carpet';
  /** How much light it returns, from 0 to 1. */
  pale: number;
  gloss: number;
  /** Degrees above the air, in a heat image. */
  warmth: number;
}

export function material(pattern: Material['pattern'], pale: number, gloss: number, warmth: number): Material {
  return { pattern, pale, gloss, warmth };
}

export const WOOD = material('grain', 0.3, 0.3, 1.6);
export const PINE = material('grain', 0.55, 0, 2.2);
export const PAINT = material('plain', 0.72, 0.2, 1);
export const LINEN = material('folds', 0.85, 0, 3);
export const VELVET = material('folds', 0.3, 0, 3.2);
export const IRON = material('plain', 0.13, 0.7, -2.2);
export const STEEL = material('plain', 0.45, 0.8, -1.8);
export const HOT_PIPE = material('plain', 0.5, 0.6, 6);
export const CHINA = material('plain', 0.95, 0.9, -1.4);
export const SOOT = material('plain', 0.02, 0, -2.6);
export const NIGHT = material('plain', 0, 0, -3);
export const PANES = material('panes', 0.05, 0, -3);
export const PLASTER = material('plain', 0.5, 0, 0.8);
export const PLANKS = material('boards', 0.52, 0, 0);
export const BRICKS = material('bricks', 0.55, 0.1, 0);
export const ROCK = material('rock', 0.5, 0.35, -0.4);
export const CALCITE = material('grain', 0.8, 0.6, 1.4);

function fraction(value: number): number {
  return value - Math.floor(value);
}

/** 0 on the seam between cells of unit width, and 1 away from it. */
function seam(value: number, width: number): number {
  return ease(width * 0.3, width, 0.5 - Math.abs(fraction(value) - 0.5));
}

/** How the pattern lightens or darkens a surface, `u` metres along it and `v` up. */
export function patternAt(pattern: Material['pattern'], u: number, v: number): number {
  switch (pattern) {
    case 'grain':
      return 0.55 + cloud(u * 14, v * 1.2) * 0.9;
    case 'folds':
      return 0.82 + 0.2 * Math.sin(u * 34 + cloud(u * 2, v * 0.7) * 14);
    case 'boards': {
      const board = speck(Math.floor(u * 5.5), 7);
      const joints = seam(u * 5.5, 0.08) * seam(v * 0.4 + board * 9, 0.007);
      return (0.4 + board * 0.45 + cloud(u * 16, v + board * 8) * 0.6) * (0.2 + 0.8 * joints);
    }
    case 'wallpaper':
      return wallpaperAt(u, v);
    case 'tiles': {
      if (v > 1.6) return v < 1.68 ? 0.25 : 0.6 + 0.3 * ease(0.42, 0.45, cloud(u * 1.3 + 3, v * 1.3));
      const tile = speck(Math.floor(u * 5), Math.floor(v * 5));
      return (tile < 0.04 ? 0.35 : 0.85 + tile * 0.2) * (0.45 + 0.55 * seam(u * 5, 0.07) * seam(v * 5, 0.07));
    }
    case 'chequer':
      return ((Math.floor(u * 2.4) + Math.floor(v * 2.4)) & 1 ? 1 : 0.22) * (0.6 + 0.4 * seam(u * 2.4, 0.03));
    case 'bricks': {
      const course = Math.floor(v * 7);
      const along = u * 2.8 + course * 0.5;
      return (0.65 + speck(Math.floor(along), course) * 0.55) * (0.35 + 0.65 * seam(along, 0.04) * seam(v * 7, 0.11));
    }
    case 'ribs':
      return (0.75 + 0.3 * Math.sin(u * 42)) * (0.4 + 0.6 * seam(v * 0.7, 0.02));
    case 'rock': {
      const strata = v * 1.7 + u * 0.25 + cloud(u * 0.9, v * 0.9) * 2.2;
      return (0.3 + cloud(u * 2.2, v * 3) * 0.8 + cloud(u * 11, v * 9) * 0.45) * (0.45 + 0.55 * seam(strata, 0.1));
    }
    case 'panels':
      if (v > 1.1) return v < 1.18 || (v > 2.45 && v < 2.52) ? 1.1 : 0.62 + cloud(u * 1.5, v * 1.5) * 0.3;
      return 0.22 + 0.3 * seam(u * 1.4, 0.09) * seam(v / 1.1, 0.12);
    case 'carpet': {
      const fromCentre = Math.hypot(fraction(u * 1.6) - 0.5, fraction(v * 1.6) - 0.5);
      return (0.75 + 0.35 * Math.sin(fromCentre * 24)) * (0.7 + cloud(u, v) * 0.5);
    }
    default:
      return 1;
  }
}

function wallpaperAt(u: number, v: number): number {
  if (v < 0.16) return 0.75;
  if (v < 0.92) return 0.2 + 0.24 * seam(u * 1.8, 0.11) * seam((v - 0.16) / 0.76, 0.1) + cloud(u * 12, v) * 0.12;
  if (v < 0.98) return 0.95;
  const peel = cloud(u * 1.1 + 2, v * 0.6);
  if (peel > 0.68) return peel < 0.695 ? 1.25 : 0.45 + 0.2 * seam(v * 14, 0.25);
  const diamond = Math.abs(fraction(u * 3.4) - 0.5) * 1.5 + Math.abs(fraction(v * 2.8) - 0.5);
  return (0.7 + 0.3 * ease(0.24, 0.34, diamond)) * (0.72 + 0.28 * seam(u * 3.4, 0.12));
}
