import { hearer } from '../../../src/features/hearing/rules.js';
import { nextSteps } from '../../support/danger.js';
import { noviceGhosts, stagedHunt } from '../../support/hunt.js';

/** Those of Novice’s ghosts for which something holds, so that a tell is shown to be one ghost's and nobody else's. */
export const ghostsThat = (shows) => noviceGhosts.map(({ id }) => id).filter((ghost) => shows(ghost));
export const soundsOfGhost = (game) => hearer(game.player()).heard.filter(({ source }) => source === 'ghost');

/** A stalk from the kitchen that has reached the study, in the hearing of a player in the parlour. */
export function approaching(ghost, seed = 0) {
  const game = stagedHunt({ ghost }).place(0, 'hall').fork(seed);
  game.act(0, { kind: 'move', room: 'parlour' });
  nextSteps(game.stalk(), 1);
  return game;
}
