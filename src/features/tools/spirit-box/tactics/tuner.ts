import type { Action } from '../../../../engine/index.js';
import { best } from '../../../../players/player.js';
import { nudgeKnob, setKnob } from '../rules.js';
import { BARS_TO_LOCK, COARSE_STEP, FINE_STEP, KNOBS, type Knob, strength, withinDial } from '../tuning.js';
import type { BoxView } from '../view.js';

const DIAL = Array.from({ length: 101 }, (_, value) => value);
const MENU = DIAL.filter((value) => value % COARSE_STEP === 0);

/** Tunes by reading the meters: it keeps the frequencies that fit what they have shown. */
export class Tuner {
  readonly #fitting: Record<Knob, number[]> = { a: DIAL, b: DIAL };

  forget(): void {
    for (const knob of KNOBS) this.#fitting[knob] = DIAL;
  }

  /** For a box that is in range. */
  turn({ knobs, strength: bars }: BoxView): Action {
    for (const knob of KNOBS) {
      const fits = (target: number): boolean => strength(knobs[knob], target) === bars[knob];
      const left = this.#fitting[knob].filter(fits);
      this.#fitting[knob] = left.length > 0 ? left : DIAL.filter(fits);
    }
    const knob = bars.a < BARS_TO_LOCK ? 'a' : 'b';
    const fitting = this.#fitting[knob];
    const guess = fitting[Math.floor(fitting.length / 2)] ?? 50;
    const turns = [
      ...([1, -1] as const).map((direction) => ({
        to: withinDial(knobs[knob] + direction * FINE_STEP),
        action: nudgeKnob({ knob, direction }),
      })),
      ...MENU.map((value) => ({ to: value, action: setKnob({ knob, value }) })),
    ].filter(({ to }) => to !== knobs[knob]);
    return best(turns, ({ to }) => -Math.abs(to - guess))?.action ?? nudgeKnob({ knob, direction: 1 });
  }
}
