const SOONEST_MS = 2000;
const SOONEST_UNDER_LOAD_MS = 15_000;
/** The rest of the process's requests are left for new boards, changes of phase and reports. */
const SHARE_FOR_EDITS = 0.7;

/** How long a board waits between edits. The more boards are changing, the longer each waits. */
export class BoardPace {
  readonly #editsASecond: number;
  readonly #isOverloaded: () => boolean;
  #waiting = 0;

  /** `requestsASecond` is this process's part of the bot's global limit. */
  constructor(requestsASecond = 50, isOverloaded: () => boolean = () => false) {
    this.#editsASecond = requestsASecond * SHARE_FOR_EDITS;
    this.#isOverloaded = isOverloaded;
  }

  startWait(): number {
    this.#waiting += 1;
    const soonest = this.#isOverloaded() ? SOONEST_UNDER_LOAD_MS : SOONEST_MS;
    return Math.max(soonest, (1000 * this.#waiting) / this.#editsASecond);
  }

  endWait(): void {
    this.#waiting -= 1;
  }
}
