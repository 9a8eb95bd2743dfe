import type { Action, PlayerView } from '../engine/index.js';
import { game } from '../features/index.js';
import { conclude, gather } from '../features/journal/tactics.js';
import { sendGhost } from '../features/sending/tactics.js';
import { blunder, lureAway, survive } from '../features/stalk/tactics.js';
import { searchInPassing } from '../features/things/tactics.js';
import { chore, interludeStep, looked, modeStep, type SeatContext, type Style } from './hooks.js';
import type { ScriptedPlayer } from './player.js';

export function contextOf(view: PlayerView, player: object, style: Style = 'careful'): SeatContext {
  return { view, board: view.board, hooks: game.hooksFor(view.board), style, player };
}

/** Plays one seat, in any mode, by the tactics of the hunt's features. */
export class Investigator implements ScriptedPlayer {
  readonly #style: Style;

  constructor(style: Style) {
    this.#style = style;
  }

  async decide(view: PlayerView): Promise<Action | undefined> {
    const context = contextOf(view, this, this.#style);
    const { phase, threat } = view.board;
    if (phase.status !== 'investigation' && phase.status !== 'sending') return interludeStep.first(context);
    looked.fire(context);
    if (view.peril) return (this.#style === 'reckless' ? blunder : survive)(view, view.peril);
    if (view.spirit) return lureAway(view) ?? conclude(context);
    if (threat !== 'calm' || view.journey) return undefined;
    if (view.sending) return sendGhost(view);
    return (
      chore.first(context) ?? conclude(context) ?? searchInPassing(view) ?? modeStep.first(context) ?? gather(context)
    );
  }
}
