export type Cancel = () => void;

export interface Clock {
  /** Milliseconds since the Unix epoch, for dates. It jumps when the system's time is set. */
  now(): number;
  /** Milliseconds that never jump, for lengths of time. They mean nothing to another process. */
  steady(): number;
  after(delayMs: number, run: () => void): Cancel;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  steady: () => Math.floor(performance.timeOrigin + performance.now()),
  after(delayMs: number, run: () => void): Cancel {
    const timer = setTimeout(run, Math.max(0, delayMs));
    return () => clearTimeout(timer);
  },
};

interface Timer {
  dueAt: number;
  run: () => void;
}

/** A clock that moves only when told to, for simulations and tests. */
export class ManualClock implements Clock {
  #now: number;
  #stepped = 0;
  readonly #timers = new Set<Timer>();

  constructor(startAt: number = Date.UTC(2026, 9, 31, 20)) {
    this.#now = startAt;
  }

  now(): number {
    return this.#now + this.#stepped;
  }

  steady(): number {
    return this.#now;
  }

  /** Sets the date forward or back, with no time passing. */
  step(ms: number): void {
    this.#stepped += ms;
  }

  after(delayMs: number, run: () => void): Cancel {
    const timer = { dueAt: this.#now + Math.max(0, delayMs), run };
    this.#timers.add(timer);
    return () => void this.#timers.delete(timer);
  }

  /** Fires the timers that fall due, in order, and lets the promises that each one starts settle. */
  async advance(ms: number): Promise<void> {
    const until = this.#now + ms;
    for (let timer = this.#earliest(); timer && timer.dueAt <= until; timer = this.#earliest()) {
      this.#timers.delete(timer);
      this.#now = Math.max(this.#now, timer.dueAt);
      timer.run();
      await new Promise(setImmediate);
    }
    this.#now = Math.max(this.#now, until);
  }

  #earliest(): Timer | undefined {
    let earliest: Timer | undefined;
    for (const timer of this.#timers) if (!earliest || timer.dueAt < earliest.dueAt) earliest = timer;
    return earliest;
  }
}
