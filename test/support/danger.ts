import { danger, peril } from '../../src/features/stalk/state.js';
import { stagedHunt } from './hunt.js';

export const postureOf = (game, seat = 0) => peril(game.player(seat)).posture.status;

export function noiseIn(game, room) {
  return game.edit((hunt) => Object.assign(danger(hunt), { lastNoise: room }));
}

/** The next rooms that the ghost enters, with the wait before each. */
export function nextSteps(game, steps) {
  return Array.from({ length: steps }, () => {
    const from = game.hunt.ghost.room;
    const wait = game.passUntil(() => game.hunt.ghost.room !== from);
    return { room: game.hunt.ghost.room, wait };
  });
}

export const roomsOf = (steps) => steps.map(({ room }) => room);

/** Seat 0, found in the study by a ghost that came in from the kitchen. Any others are in the van. */
export function cornered(setup = {}) {
  const game = noiseIn(stagedHunt({ players: 2, ...setup }).place(0, 'study'), 'study').stalk();
  game.passUntil(() => postureOf(game) === 'found');
  return game;
}
