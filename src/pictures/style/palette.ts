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

/** Anything but #rrggbb is taken for phosphor green. */
export function rgb(colour: string): [red: number, green: number, blue: number] {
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
