import type { Action, PlayerView } from '../engine/index.js';
import { answerEvent } from '../features/events/tactics.js';
import { game } from '../features/index.js';
import { conclude, gather } from '../features/journal/tactics.js';
import { sendGhost } from '../features/sending/tactics.js';
import { blunder, liveThrough, lureAway } from '../features/stalk/tactics.js';
import { searchInPassing } from '../features/things/tactics.js';
import {
  chore,
  interludeStep,
  looked,
  modeStep,
  overridingStep,
  type Quirks,
  reconsider,
  type SeatContext,
  type Style,
  sendingChore,
  unlessWaiting,
} from './hooks.js';
import type { ScriptedPlayer } from './player.js';

export function contextOf(
  view: PlayerView,
  player: object,
  style: Style = 'careful',
  quirks: Quirks = {},
): SeatContext {
  return { view, board: view.board, hooks: game.hooksFor(view.board), style, quirks, player };
}

/** Plays one seat, in any mode, by the tactics of the hunt's features. */
export class Investigator implements ScriptedPlayer {
  readonly #style: Style;
  readonly #quirks: Quirks;

  constructor(style: Style, quirks: Quirks = {}) {
    this.#style = style;
    this.#quirks = quirks;
  }

  async decide(view: PlayerView): Promise<Action | undefined> {
    const context = contextOf(view, this, this.#style, this.#quirks);
    const { phase } = view.board;
    if (phase.status !== 'investigation' && phase.status !== 'sending') return interludeStep.first(context);
    looked.fire(context);
    return reconsider(context, this.#intend(context));
  }

  #intend(context: SeatContext): Action | undefined {
    const { view } = context;
    const { threat } = view.board;
    if (view.peril) return this.#style === 'reckless' ? blunder(view, view.peril) : liveThrough(context, view.peril);
    if (view.event) return answerEvent(context);
    const overriding = overridingStep.first(context);
    if (overriding) return unlessWaiting(overriding);
    if (view.spirit) return lureAway(view) ?? conclude(context);
    if (threat !== 'calm' || view.journey) return undefined;
    if (view.sending)
      return this.#style === 'driver' && view.mayDriveAway
        ? unlessWaiting(chore.first(context))
        : (sendingChore.first(context) ?? sendGhost(view));
    return unlessWaiting(
      chore.first(context) ?? conclude(context) ?? searchInPassing(view) ?? modeStep.first(context) ?? gather(context),
    );
  }
}
