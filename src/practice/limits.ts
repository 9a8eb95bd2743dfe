export interface Allowance {
  limit: number;
  windowMs: number;
}

/** The figures that Discord does not publish, or that differ from bot to bot. Windows are in real time. */
export const DEFAULT_LIMITS = {
  /** For each route, counted apart for each channel, server or interaction token. */
  bucket: { limit: 5, windowMs: 5000 },
  global: { limit: 50, windowMs: 1000 },
  /** Edits in one channel to messages over an hour old. */
  oldEdits: { limit: 3, windowMs: 30_000 },
  /** Replies of 401, 403 or 429, past which every request is blocked. */
  invalid: { limit: 10_000, windowMs: 600_000 },
  /** `limit` is `max_concurrency`. A bot that restarts within the window is told to identify again. */
  identify: { limit: 1, windowMs: 5000 },
  /** Identifies a day, past which the token is reset. */
  sessionStarts: 1000,
  /** What `GET /gateway/bot` recommends. */
  shards: 1,
  heartbeatMs: 41_250,
  fileBytes: 10 * 2 ** 20,
  /** The oldest messages of a channel are forgotten past this many. */
  messagesPerChannel: 1000,
};

export type Limits = typeof DEFAULT_LIMITS;

export const DAY_MS = 86_400_000;

/** Counts uses in a fixed window that opens at the first use. */
export class Bucket {
  #used = 0;
  #resetAt = 0;

  constructor(
    readonly allowance: Allowance,
    private readonly now: () => number = Date.now,
  ) {}

  get resetAfterMs(): number {
    return Math.max(0, this.#resetAt - this.now());
  }

  get remaining(): number {
    return this.allowance.limit - (this.resetAfterMs > 0 ? this.#used : 0);
  }

  take(count = 1): boolean {
    if (this.resetAfterMs === 0) {
      this.#used = 0;
      this.#resetAt = this.now() + this.allowance.windowMs;
    }
    if (this.#used + count > this.allowance.limit) return false;
    this.#used += count;
    return true;
  }
}
