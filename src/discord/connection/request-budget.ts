import { type Cancel, type Clock, systemClock } from '../../system/clock.js';

type Urgency = 'first' | 'last';

/**
 * This process's part of Discord's global limit. A request holds one of a fixed number of slots until a second after
 * its reply, so no second of Discord's can see more than the budget, wherever that second starts and however late a
 * request arrives. The library's own count allows twice as many across the edge of its window.
 */
export class RequestBudget {
  readonly perSecond: number;
  readonly #clock: Clock;
  readonly #holdMs: number;
  readonly #waiting: Record<Urgency, (() => void)[]> = { first: [], last: [] };
  /** When each slot that has been used comes free, soonest first. */
  readonly #freeAt: number[] = [];
  #free: number;
  #cancelWake: Cancel | undefined;

  constructor(perSecond: number, clock: Clock = systemClock) {
    this.perSecond = perSecond;
    this.#clock = clock;
    this.#free = Math.max(1, Math.floor(perSecond));
    this.#holdMs = 1000 / Math.min(1, perSecond);
  }

  get waiting(): number {
    return this.#waiting.first.length + this.#waiting.last.length;
  }

  async spend<Reply>(urgency: Urgency, request: () => Promise<Reply>): Promise<Reply> {
    await new Promise<void>((resolve) => {
      this.#waiting[urgency].push(resolve);
      this.#admit();
    });
    try {
      return await request();
    } finally {
      this.#freeAt.push(this.#clock.steady() + this.#holdMs);
      this.#admit();
    }
  }

  #admit(): void {
    const now = this.#clock.steady();
    const isFree = (freeAt: number | undefined): boolean => freeAt !== undefined && freeAt <= now;
    for (; isFree(this.#freeAt[0]); this.#free++) this.#freeAt.shift();
    for (; this.#free > 0 && this.waiting > 0; this.#free--)
      (this.#waiting.first.shift() ?? this.#waiting.last.shift())?.();
    this.#cancelWake?.();
    const [next] = this.#freeAt;
    if (this.waiting > 0 && next !== undefined) this.#cancelWake = this.#clock.after(next - now, () => this.#admit());
  }
}
