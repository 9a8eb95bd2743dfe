import { stagedHunt } from '../../support/hunt.js';

export function noticeAfter(game, kind) {
  game.act(0, { kind });
  return game.view().notice;
}

export const ready = (setup = {}) => stagedHunt(setup).drawOut().place(0, 'kitchen');
