import type { Action } from '../engine/action.js';
import type { Dice } from '../engine/dice.js';

/** The screen that each action is made from. The rest are on the room's panel, or on a stalk's. */
const SCREENS: Partial<Record<Action['kind'], string>> = {
  'set-knob': 'box',
  'nudge-knob': 'box',
  ask: 'box',
  mark: 'journal',
  vote: 'journal',
  'work-exit': 'puzzle',
};
/** Presses before the one that acts: choosing the thing, the item or the name first. */
const LEAD_UP: Partial<Record<Action['kind'], number>> = { verb: 1, stance: 1, vote: 1, use: 2, drop: 2, give: 2 };
const FORCED_SCREEN = new Set<Action['kind']>(['run', 'hide', 'keep-still', 'snap', 'knock', 'say-name', 'reply']);

/** How long a person takes over an action: 2 to 4 s a press, counting the presses that only change screens. */
export class Pace {
  readonly #dice: Dice;
  #screen = 'room';

  constructor(dice: Dice) {
    this.#dice = dice;
  }

  press(): number {
    return this.#dice.between(2000, 4000);
  }

  /** The time spent reaching the control for this action. */
  detour({ kind }: Action): number {
    const screen = SCREENS[kind] ?? 'room';
    const changesScreen = screen !== this.#screen && !FORCED_SCREEN.has(kind);
    this.#screen = screen;
    const presses = Number(changesScreen) + (LEAD_UP[kind] ?? 0);
    return Array.from({ length: presses }, () => this.press()).reduce((sum, ms) => sum + ms, 0);
  }
}
