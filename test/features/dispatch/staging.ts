import { desk } from '../../../src/features/dispatch/state.js';
import { noiseIn } from '../../support/danger.js';
import { veiledHunt } from '../../support/veil.js';

/** Seat 1 has the desk and a full battery. Seat 0 is in the parlour, two doors from the ghost's kitchen. */
export function staffed(setup = {}) {
  const game = veiledHunt({ players: 2, ...setup }).drawOut();
  game.act(1, { kind: 'take-desk' });
  return game.place(0, 'parlour').edit((hunt) => Object.assign(desk(hunt), { cells: 6 }));
}

/** The same, as a stalk begins, with seat 0 hidden and the ghost making for them. */
export function stalked(setup = {}) {
  const game = noiseIn(staffed(setup), 'parlour').warn();
  game.act(0, { kind: 'hide', place: 'curtain' });
  game.passUntil(() => game.threat === 'stalk');
  return game;
}

export const deskOf = (game) => game.view(1).desk;
