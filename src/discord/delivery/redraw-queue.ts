/** Each turn takes this share of what is due, so that the queue cannot grow without end. */
const SHARE_A_TURN = 1 / 32;

/** Spreads redraws over turns of the event loop, so that a press which arrives meanwhile is answered ahead of them. */
export class RedrawQueue {
  readonly #redraw: (huntId: string) => void;
  readonly #due = new Set<string>();
  #working: Promise<void> | undefined;

  constructor(redraw: (huntId: string) => void) {
    this.#redraw = redraw;
  }

  /** At the end of this turn, after the presser's answer has set off. */
  now(huntId: string): void {
    this.#due.delete(huntId);
    setImmediate(this.#redraw, huntId);
  }

  soon(huntId: string): void {
    this.#due.add(huntId);
    this.#working ??= this.#work();
  }

  async idle(): Promise<void> {
    await this.#working;
    await new Promise(setImmediate);
  }

  async #work(): Promise<void> {
    while (this.#due.size > 0) {
      await new Promise(setImmediate);
      let left = Math.ceil(this.#due.size * SHARE_A_TURN);
      for (const huntId of this.#due) {
        if (left-- === 0) break;
        this.#due.delete(huntId);
        this.#redraw(huntId);
      }
    }
    this.#working = undefined;
  }
}
