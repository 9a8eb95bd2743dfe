import { type HuntTime, SECOND } from '../engine/index.js';
import type { Clock } from '../system/clock.js';

/** A hunt's own time, which runs with the steady clock from wherever it was last set. */
export class HuntClock {
  readonly #clock: Clock;
  #zero = 0;
  #epoch = 0;

  constructor(clock: Clock, now: HuntTime) {
    this.#clock = clock;
    this.set(now);
  }

  set(now: HuntTime): void {
    this.#zero = this.#clock.steady() - now;
    this.#epoch = this.#clock.now() - now;
  }

  now(): HuntTime {
    return this.#clock.steady() - this.#zero;
  }

  /** The date of hunt time zero. It follows a change of date, but not jitter, which would redraw every countdown. */
  epoch(): number {
    const epoch = this.#clock.now() - this.now();
    if (Math.abs(epoch - this.#epoch) > SECOND) this.#epoch = epoch;
    return this.#epoch;
  }
}
