import { clamp } from './noise.js';

export const BLACK = '#020604';
export const PHOSPHOR = '#4dff88';
export const BRIGHT = '#d8ffe4';
export const DIM = '#4cc27b';
export const FAINT = '#14402a';
export const RED = '#ff4a40';
export const YELLOW = '#ffe83d';
export const ORANGE = '#ff9124';
export const ICE = '#bfe4ff';
export const BLOB = '#555566';

export type Rgb = [red: number, green: number, blue: number];

/** Anything but #rrggbb is taken for phosphor green. */
export function rgb(colour: string): Rgb {
  const value = Number.parseInt((/^#[0-9a-f]{6}$/i.test(colour) ? colour : PHOSPHOR).slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

export function faded(colour: string, opacity: number): string {
  return `rgba(${rgb(colour).join(',')},${clamp(opacity).toFixed(3)})`;
}

export function mix(from: string, to: string, share: number): string {
  const target = rgb(to);
  const channels = rgb(from).map((start, index) => Math.round(start + ((target[index] ?? 0) - start) * share));
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

/** A colour between evenly spaced stops, for a level from 0 to 1. */
export function along(stops: readonly string[], level: number): string {
  const place = clamp(level, 0, 0.9999) * (stops.length - 1);
  const index = Math.floor(place);
  return mix(stops[index] ?? BLACK, stops[index + 1] ?? BLACK, place - index);
}

/** 256 opaque pixels, from the first stop to the last. */
export type Ramp = Uint32Array;

export function ramp(...stops: string[]): Ramp {
  const bytes = Array.from({ length: 256 }, (_, level) => [...rgb(along(stops, level / 255)), 255]);
  return new Uint32Array(Uint8Array.from(bytes.flat()).buffer);
}

export const NIGHT_VISION = ramp('#010402', '#082615', '#176036', '#3aa862', '#8ee8a6', '#f0fff2');
export const FLASH = ramp('#010403', '#11231b', '#35553f', '#6d9573', '#b6d6b2', '#fafff0');
