import { loadBuiltInPack } from '../../src/packs/load.js';
import { Investigator } from '../../src/players/investigator.js';
import { beginHunt, builtInPack } from '../support/hunt.js';

export const ALONE = { seed: '1', player: 'companions', crew: 3, difficulty: 'standard', content: loadBuiltInPack() };

/** Plays alone, with a ghost that never angers, until the name is chosen. */
export async function investigate(style, setup) {
  const game = beginHunt({ pack: builtInPack, difficulty: 'novice', settings: { agitation: 0 }, ...setup });
  const player = new Investigator(style);
  while (game.board.phase.status === 'investigation') {
    const action = await player.decide(game.view());
    if (action) game.act(0, action);
    game.pass(3000);
    // A journey's last step can land just before the next press.
    while (game.view().nextMoveAt > game.hunt.now) game.pass(game.view().nextMoveAt - game.hunt.now);
  }
  return game;
}
