import { conversation } from '../../../src/features/asking/state.js';
import { danger } from '../../../src/features/stalk/state.js';
import { box } from '../../../src/features/tools/spirit-box/signal.js';
import { stagedHunt } from '../../support/hunt.js';

/** Drawn out, with seat 0 locked on to it in the kitchen. The ghost is Hilda Garth unless another case is named. */
export const inConversation = (setup = {}) =>
  stagedHunt({ case: 'a-dry-year', ...setup })
    .drawOut()
    .lock();

export const replyTo = (game, seat = 0) => game.view(seat).asker.reply;
export const factsIn = (game) => conversation(game.hunt).facts;
export const angerOf = (game) => danger(game.hunt).agitation;

/** Asks by way of other dice until the reply is as wanted, which is by default any word. No cooldown is left. */
export function hear(game, topic: string, wanted = (reply) => reply.word !== undefined, seat = 0) {
  game.luckily(
    (fork) => fork.act(seat, { kind: 'ask-about', topic }),
    (fork) => wanted(replyTo(fork, seat) ?? {}),
  );
  game.edit((hunt) => Object.assign(box(hunt.players[seat]).signal, { readyAt: undefined }));
  return replyTo(game, seat);
}

export const silence = ({ word }) => word === undefined;
