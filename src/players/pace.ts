import type { Action, Dice, PlayerView } from '../engine/index.js';
import { game } from '../features/index.js';
import { pressesOf } from './hooks.js';

/** How long a person takes over an action: 2 to 4 s a press, counting the presses that only change screens. */
export class Pace {
  readonly #dice: Dice;
  #screen = 'room';
  #pending: Action | undefined;

  constructor(dice: Dice) {
    this.#dice = dice;
  }

  press(): number {
    return this.#dice.between(2000, 4000);
  }

  /** The action whose control the player was getting to. A warning redraws the panel, so it is then lost. */
  pending(view: PlayerView): Action | undefined {
    return view.peril ? undefined : this.#pending;
  }

  /** Gives the action back if its control is to hand, with the time until the player's next turn. */
  schedule(view: PlayerView, action: Action | undefined): { action?: Action; wait: number } {
    const detour = action && !this.pending(view) ? this.#detour(view, action) : 0;
    this.#pending = detour > 0 ? action : undefined;
    return detour > 0 ? { wait: detour } : { action, wait: this.press() };
  }

  #detour({ board }: PlayerView, action: Action): number {
    const { screen = 'room', leadUp = 0, forced } = pressesOf({ hooks: game.hooksFor(board) }, action) ?? {};
    const presses = Number(screen !== this.#screen && !forced) + leadUp;
    this.#screen = screen;
    return Array.from({ length: presses }, () => this.press()).reduce((sum, ms) => sum + ms, 0);
  }
}
