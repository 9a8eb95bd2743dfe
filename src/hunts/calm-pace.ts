import { performance } from 'node:perf_hooks';

export const LONGEST_CALM_WAIT_MS = 6000;
/** A process with fewer is busy with something else, and would gain nothing. */
export const LEAST_HUNTS_TO_PACE = 100;
const SAMPLE_MS = 500;
const [BUSY, AT_EASE] = [0.8, 0.6];
/** It backs off quickly and returns slowly, so that answers do not swing between quick and late. */
const [RISE_MS, FALL_MS] = [1000, 250];

/** The real milliseconds for which the event loop has worked and waited. */
type Loop = () => { active: number; idle: number };

/** How long a calm hunt keeps back what its ghost has done. It is 0 unless the process is running out of time for presses. */
export class CalmPace {
  readonly #liveHunts: () => number;
  readonly #loop: Loop;
  #last: ReturnType<Loop>;
  #waitMs = 0;

  constructor(liveHunts: () => number, loop: Loop = performance.eventLoopUtilization) {
    this.#liveHunts = liveHunts;
    this.#loop = loop;
    this.#last = loop();
  }

  get waitMs(): number {
    const now = this.#loop();
    const active = now.active - this.#last.active;
    const elapsed = active + now.idle - this.#last.idle;
    if (elapsed < SAMPLE_MS) return this.#waitMs;
    this.#last = now;
    if (this.#liveHunts() < LEAST_HUNTS_TO_PACE) this.#waitMs = 0;
    else if (active > BUSY * elapsed) this.#waitMs = Math.min(LONGEST_CALM_WAIT_MS, this.#waitMs + RISE_MS);
    else if (active < AT_EASE * elapsed) this.#waitMs = Math.max(0, this.#waitMs - (FALL_MS * elapsed) / SAMPLE_MS);
    return this.#waitMs;
  }
}
