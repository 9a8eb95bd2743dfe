import { LRUCache } from 'lru-cache';
import PQueue from 'p-queue';
import { type Cancel, type Clock, systemClock } from '../system/clock.js';
import type { Log } from '../system/log.js';
import { packagePath } from '../system/package-path.js';
import { Backlog, type Job } from './backlog.js';
import { DrawingProcess, type Outcome } from './drawing-process.js';
import { type Picture, type PictureSpec, pictureName } from './picture.js';

export interface Painter {
  /** Undefined when the queue is full, the drawing failed or the painter is closed. It never rejects. */
  paint(spec: PictureSpec): Promise<Picture | undefined>;
  cached(spec: PictureSpec): Picture | undefined;
  close(): Promise<void>;
}

export interface PainterOptions {
  log: Log;
  clock?: Clock;
  cacheBytes?: number;
  /** How many pictures may wait behind the one being drawn. */
  queueLength?: number;
  /** Drawn ahead of need, whenever nothing else waits. */
  warm?: readonly PictureSpec[];
  warmAfterMs?: number;
  workerPath?: string;
}

export const WARMING_PAUSE_MS = 250;
/** Back off after this many crashes in a row, so that a broken install does not fork a worker for every press. */
export const CRASHES_BEFORE_BACKOFF = 3;
export const BACKOFF_MS = 10_000;

export function createPainter(options: PainterOptions): Painter {
  return new QueuedPainter(options);
}

class QueuedPainter implements Painter {
  readonly #log: Log;
  readonly #clock: Clock;
  readonly #backlog: Backlog;
  readonly #queue = new PQueue({ concurrency: 1 });
  readonly #process: DrawingProcess;
  readonly #cache: LRUCache<string, Picture>;
  readonly #inFlight = new Map<string, Promise<Picture | undefined>>();
  #cancelWarming: Cancel | undefined;
  #crashes = 0;
  #retryAt = 0;
  #closed = false;

  constructor({
    log,
    clock = systemClock,
    cacheBytes = 24 * 1024 * 1024,
    queueLength = 16,
    warm = [],
    warmAfterMs,
    workerPath = packagePath('dist/src/pictures/worker.js'),
  }: PainterOptions) {
    this.#log = log;
    this.#clock = clock;
    this.#backlog = new Backlog(queueLength);
    this.#process = new DrawingProcess(workerPath, clock);
    this.#cache = new LRUCache({ maxSize: cacheBytes, sizeCalculation: ({ name, data }) => name.length + data.length });
    if (warmAfterMs) this.#cancelWarming = clock.after(warmAfterMs, () => void this.#warm(warm));
    else void this.#warm(warm);
  }

  async paint(spec: PictureSpec): Promise<Picture | undefined> {
    const name = pictureName(spec);
    const known = this.#cache.get(name) ?? this.#inFlight.get(name);
    if (known) return known;
    const picture = new Promise<Picture | undefined>((resolve) => this.#enqueue({ name, spec, resolve }));
    this.#inFlight.set(name, picture);
    return picture.finally(() => this.#inFlight.delete(name));
  }

  cached(spec: PictureSpec): Picture | undefined {
    return this.#cache.get(pictureName(spec));
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.#cancelWarming?.();
    await this.#process.close();
    await this.#queue.onIdle();
    this.#cache.clear();
  }

  #enqueue(job: Job): void {
    const dropped = this.#backlog.add(job);
    if (dropped) {
      this.#log.debug({ picture: dropped.name }, 'Too many pictures are waiting, so this one is left out');
      dropped.resolve(undefined);
      return;
    }
    // The job is chosen when its slot comes up, since a newer one may be more urgent by then.
    void this.#queue.add(async () => {
      const next = this.#backlog.next();
      next?.resolve(await this.#draw(next.name, next.spec));
    });
  }

  async #draw(name: string, spec: PictureSpec): Promise<Picture | undefined> {
    if (this.#closed || this.#clock.steady() < this.#retryAt) return undefined;
    const outcome = await this.#process
      .draw(spec)
      .catch((error): Outcome => ({ status: 'worker-lost', reason: String(error) }));
    this.#crashes = outcome.status === 'worker-lost' ? this.#crashes + 1 : 0;
    if (this.#crashes >= CRASHES_BEFORE_BACKOFF) this.#retryAt = this.#clock.steady() + BACKOFF_MS;
    if (outcome.status !== 'drawn') {
      if (!this.#closed) this.#log.warn({ picture: name, reason: outcome.reason }, 'A picture could not be drawn');
      return undefined;
    }
    // A copy, or the cache would keep the whole block that the reply arrived in.
    const picture = { name, data: Buffer.from(outcome.data) };
    this.#cache.set(name, picture);
    return picture;
  }

  async #warm(specs: readonly PictureSpec[]): Promise<void> {
    const [next, ...rest] = specs;
    if (!next) return;
    const idle = this.#inFlight.size === 0;
    if (idle && !(await this.paint(next))) return;
    if (this.#closed) return;
    this.#cancelWarming = this.#clock.after(WARMING_PAUSE_MS, () => void this.#warm(idle ? rest : specs));
  }
}
