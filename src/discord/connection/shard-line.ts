/** The rest are in ticks of a second. A process that stalls misses ticks, and so does not take its own stall for silence. */
export const TICK_MS = 1000;
const PROBE_AFTER = 3;
const SILENT_AFTER = 3;
const CUT_AFTER = 15;
const FRAME_WINDOW = 61;
/** Discord allows 120 frames a minute. The library's own heartbeats come on top, and probes have the last ten. */
const MOST_FRAMES = { other: 104, probe: 114 };

export interface LineEnds {
  /** Sends a heartbeat, which Discord answers at once. */
  probe(): void;
  /** Breaks the socket, since a closing handshake would go unanswered too. */
  cut(): void;
  changed(silent: boolean): void;
}

/** Whether one shard can be heard, and how many frames it may send. The library notices silence after up to two minutes. */
export class ShardLine {
  readonly #ends: LineEnds;
  #open = false;
  #tick = 0;
  #heardAt = 0;
  #probedAt: number | undefined;
  #sentAt: number[] = [];
  readonly #listening: ((heard: boolean) => void)[] = [];
  readonly #sending: (() => void)[] = [];

  constructor(ends: LineEnds) {
    this.#ends = ends;
  }

  get silent(): boolean {
    return this.#probedAt !== undefined && this.#tick - this.#probedAt >= SILENT_AFTER;
  }

  opened(): void {
    this.#open = true;
    this.heard();
  }

  closed(): void {
    [this.#open, this.#probedAt] = [false, undefined];
    this.#answer(false);
  }

  heard(): void {
    const wasSilent = this.silent;
    [this.#heardAt, this.#probedAt] = [this.#tick, undefined];
    if (wasSilent) this.#ends.changed(false);
    this.#answer(true);
  }

  /** Resolves with true at the next frame from Discord, by when every earlier press has arrived, or with false. */
  hears(): Promise<boolean> {
    if (!this.#open || this.silent) return Promise.resolve(false);
    return new Promise((resolve) => {
      this.#listening.push(resolve);
      this.#probe();
    });
  }

  /** Resolves, in order, when a frame may be sent. */
  turnToSend(): Promise<void> {
    return new Promise((resolve) => {
      this.#sending.push(resolve);
      this.#admit();
    });
  }

  tick(): void {
    this.#tick += 1;
    this.#sentAt = this.#sentAt.filter((at) => this.#tick - at < FRAME_WINDOW);
    if (this.#listening.length > 0 || this.#tick - this.#heardAt >= PROBE_AFTER) this.#probe();
    this.#admit();
    const unanswered = this.#tick - (this.#probedAt ?? this.#tick);
    if (unanswered === CUT_AFTER) this.#ends.cut();
    if (unanswered !== SILENT_AFTER) return;
    this.#ends.changed(true);
    this.#answer(false);
  }

  #probe(): void {
    if (!this.#open || this.#probedAt !== undefined || this.#sentAt.length >= MOST_FRAMES.probe) return;
    this.#probedAt = this.#tick;
    this.#sentAt.push(this.#tick);
    this.#ends.probe();
  }

  #admit(): void {
    while (this.#sending.length > 0 && this.#sentAt.length < MOST_FRAMES.other) {
      this.#sentAt.push(this.#tick);
      this.#sending.shift()?.();
    }
  }

  #answer(heard: boolean): void {
    for (const resolve of this.#listening.splice(0)) resolve(heard);
  }
}
