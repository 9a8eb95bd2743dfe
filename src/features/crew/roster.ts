import type { Seat } from '../../engine/index.js';

const IDENTITIES = [
  { callSign: 'Lantern', colour: '#ffc857' },
  { callSign: 'Moth', colour: '#c9a7ff' },
  { callSign: 'Ember', colour: '#ff8a5c' },
  { callSign: 'Rook', colour: '#6cc4ff' },
  { callSign: 'Thistle', colour: '#ff8fc7' },
  { callSign: 'Tallow', colour: '#f3efd9' },
  { callSign: 'Wren', colour: '#d4a373' },
  { callSign: 'Flint', colour: '#9fb8c9' },
  { callSign: 'Sorrel', colour: '#b5e061' },
  { callSign: 'Vesper', colour: '#8c9eff' },
  { callSign: 'Tinder', colour: '#ff6b6b' },
  { callSign: 'Marl', colour: '#64e3d0' },
] as const;

/** Seats are not reused, so this bounds how many members can pass through one hunt. */
export const MOST_SEATS = IDENTITIES.length;

export function identityOf(seat: Seat): { callSign: string; colour: string } {
  return IDENTITIES[seat] ?? IDENTITIES[0];
}
