import type { Action, Dice, PlayerView } from '../engine/index.js';
import { game } from '../features/index.js';
import { PRESS_KINDS, type PressKind, pressesOf } from './hooks.js';

export type PressCounts = Record<PressKind, number>;

export function sumPresses(all: PressCounts[]): PressCounts {
  const total = (kind: PressKind): number => all.reduce((sum, counts) => sum + counts[kind], 0);
  return Object.fromEntries(PRESS_KINDS.map((kind) => [kind, total(kind)])) as PressCounts;
}

/** The presses that a person makes for each action, those that only change screens included, at 2 to 4 s each. */
export class Pace {
  readonly presses = sumPresses([]);
  readonly #dice: Dice;
  /** The screens between the room and the one that is open. */
  #open: string[] = [];
  #pending: Action | undefined;

  constructor(dice: Dice) {
    this.#dice = dice;
  }

  press(): number {
    return this.#dice.between(2000, 4000);
  }

  /** The action whose control the player was getting to. A warning or an event redraws the panel, so it is then lost. */
  pending(view: PlayerView): Action | undefined {
    return view.peril || view.event ? undefined : this.#pending;
  }

  /** Gives the action back if its control is to hand, with the time until the player's next turn. */
  schedule(view: PlayerView, action: Action | undefined): { action?: Action; wait: number } {
    if (!action) {
      this.#pending = undefined;
      return { wait: this.press() };
    }
    const { kind = 'other', path = [], stays, forced } = pressesOf({ hooks: game.hooksFor(view.board) }, action) ?? {};
    const screens = typeof path === 'function' ? path(view, action) : path;
    const detour = forced || this.pending(view) ? 0 : this.#pressesTo(screens);
    this.presses[detour > 0 ? 'screen' : kind] += detour || 1;
    this.#pending = detour > 0 ? action : undefined;
    if (!(forced && stays)) this.#open = detour > 0 || stays ? screens : [];
    if (detour === 0) return { action, wait: this.press() };
    return { wait: Array.from({ length: detour }, () => this.press()).reduce((sum, ms) => sum + ms, 0) };
  }

  #pressesTo(screens: string[]): number {
    const here = screens.indexOf(this.#open.at(-1) ?? '');
    if (here !== -1) return screens.length - 1 - here;
    // More… is at the foot of every screen. Anything else is by way of the room.
    return screens.length + Number(this.#open.length > 0 && screens[0] !== 'more');
  }
}
