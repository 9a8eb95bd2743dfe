import type { Painter } from '../../pictures/painter.js';
import type { Picture } from '../../pictures/picture.js';
import type { Log } from '../../system/log.js';
import type { Telemetry } from '../../system/telemetry.js';

/** Longer than the wait for a picture and a round trip, and well short of a deferral. */
export const SLOW_ANSWER_MS = 900;
const WINDOW_MS = 1000;
/** A few slow answers are a hiccup, or one member's upload. */
const LEAST_SLOW = 8;
const LEAST_SLOW_SHARE = 0.05;
/** The longest that calm must last before something is taken back. After a hiccup, a second of it is enough. */
export const EASE_AFTER_MS = 10_000;
const EASE_MS_A_SLOW_SECOND = 500;
/** Slow seconds are forgotten after this long without one. */
const FORGET_AFTER_MS = 60_000;
const LEVELS = ['Answers are quick again', 'Answers are slow, so pictures are left out', 'Boards are slowed as well'];

/** Each second of slow answers sheds one more thing, and calm takes them back in turn. */
export class LoadShedder {
  readonly #log: Log;
  readonly #now: () => number;
  #level = 0;
  #changedAt = 0;
  #slowSeconds = { count: 0, lastAt: 0 };
  #window = { from: Number.NEGATIVE_INFINITY, answers: 0, slow: 0 };

  /** `now` is real milliseconds, whatever clock the hunts have. */
  constructor(telemetry: Telemetry, log: Log, now: () => number = () => performance.now()) {
    this.#log = log;
    this.#now = now;
    telemetry.on('answered', (ms) => this.#count(ms));
    telemetry.on('answerMissed', () => this.#count(Number.POSITIVE_INFINITY));
  }

  /** 0 sheds nothing, 1 pictures, and 2 board edits too. */
  get level(): number {
    const now = this.#now();
    const { from, answers, slow } = this.#window;
    if (now - from >= WINDOW_MS) {
      this.#window = { from: now, answers: 0, slow: 0 };
      if (slow >= LEAST_SLOW && slow >= answers * LEAST_SLOW_SHARE) this.#strain(from + WINDOW_MS);
    }
    const easeMs = Math.min(EASE_AFTER_MS, Math.max(WINDOW_MS, this.#slowSeconds.count * EASE_MS_A_SLOW_SECOND));
    while (this.#level > 0 && now - this.#changedAt >= easeMs) this.#become(this.#level - 1, this.#changedAt + easeMs);
    return this.#level;
  }

  get shedsPictures(): boolean {
    return this.level >= 1;
  }

  get slowsBoards(): boolean {
    return this.level >= 2;
  }

  #count(afterMs: number): void {
    // Reading the level closes a window that has run out.
    void this.level;
    this.#window.answers += 1;
    if (afterMs > SLOW_ANSWER_MS) this.#window.slow += 1;
  }

  #strain(at: number): void {
    const { count, lastAt } = this.#slowSeconds;
    this.#slowSeconds = { count: at - lastAt < FORGET_AFTER_MS ? count + 1 : 1, lastAt: at };
    this.#become(this.#level + 1, at);
  }

  #become(level: number, at: number): void {
    this.#changedAt = at;
    if (level >= LEVELS.length) return;
    if (level > this.#level) this.#log.warn({ strain: level }, LEVELS[level]);
    else if (level === 0) this.#log.info({ strain: level }, LEVELS[level]);
    this.#level = level;
  }
}

/** Every screen says in text what its picture does, so under load none is drawn or uploaded. */
export function sheddingPainter(painter: Painter, shedder: LoadShedder, telemetry: Telemetry): Painter {
  return {
    async paint(spec, redraw): Promise<Picture | undefined> {
      const picture = shedder.shedsPictures ? undefined : await painter.paint(spec, redraw);
      if (!picture && !redraw?.()) telemetry.emit('pictureDropped');
      return picture;
    },
    cached: (spec) => (shedder.shedsPictures ? undefined : painter.cached(spec)),
    close: () => painter.close(),
  };
}
