import { LRUCache } from 'lru-cache';
import { type Cancel, type Clock, systemClock } from '../system/clock.js';
import type { Log } from '../system/log.js';
import { packagePath } from '../system/package-path.js';
import { Backlog, isOvertaken, isPressed, isQuick, type Job, type Redraw } from './backlog.js';
import { DrawingProcess } from './drawing-process.js';
import { type Picture, type PictureSpec, pictureName } from './picture.js';

export interface Painter {
  /**
   * Undefined when the queue is full, the drawing failed, the redraw was overtaken or the painter is closed. It never
   * rejects.
   */
  paint(spec: PictureSpec, redraw?: Redraw): Promise<Picture | undefined>;
  cached(spec: PictureSpec): Picture | undefined;
  close(): Promise<void>;
}

export interface PainterOptions {
  log: Log;
  clock?: Clock;
  /** For perishable pictures, and as much again for the rest, so that a flood of maps does not wash the rest out. */
  cacheBytes?: number;
  /** How many pictures may wait behind those that the worker has. */
  queueLength?: number;
  /** Drawn ahead of need by each worker that is woken, whenever nothing else waits. */
  warm?: readonly PictureSpec[];
  workerPath?: string;
}

/** The worker is sent its next pictures early, so that it does not wait for a busy bot to notice each reply. */
export const SENT_AT_ONCE = 10;
/** Fewer for a redraw, since a press's picture cannot overtake what has been sent. */
const SENT_WITH_A_REDRAW = 4;
/** A map that no screen has asked for in this long has been replaced, so a small bot never fills its cache. */
export const PERISHES_AFTER_MS = 20_000;
export const WARMING_PAUSE_MS = 250;
/** With no picture asked for in this long, the worker gives its memory back. */
export const QUIET_MS = 10 * 60_000;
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
  readonly #sent = new Map<Job, Promise<void>>();
  readonly #process: DrawingProcess;
  readonly #caches: Record<'perishable' | 'lasting', LRUCache<string, Picture>>;
  readonly #inFlight = new Map<string, { askers: Job['askers']; picture: Promise<Picture | undefined> }>();
  readonly #toWarm: readonly PictureSpec[];
  #askedAt = 0;
  /** Set for as long as it is awake. */
  #cancelSleep: Cancel | undefined;
  #cancelWarming: Cancel | undefined;
  #crashes = 0;
  #retryAt = 0;
  #closed = false;

  constructor({
    log,
    clock = systemClock,
    cacheBytes = 12 * 1024 * 1024,
    queueLength = 48,
    warm = [],
    workerPath = packagePath('dist/src/pictures/worker.js'),
  }: PainterOptions) {
    this.#log = log;
    this.#clock = clock;
    this.#backlog = new Backlog(queueLength);
    this.#process = new DrawingProcess(workerPath, clock);
    const bound = { maxSize: cacheBytes, sizeCalculation: ({ name, data }: Picture) => name.length + data.length };
    const perf = { now: (): number => clock.steady() };
    const perishing = { ttl: PERISHES_AFTER_MS, ttlResolution: 0, updateAgeOnGet: true, perf };
    this.#caches = { perishable: new LRUCache({ ...bound, ...perishing }), lasting: new LRUCache(bound) };
    this.#toWarm = warm;
  }

  async paint(spec: PictureSpec, redraw?: Redraw): Promise<Picture | undefined> {
    return this.cached(spec) ?? this.#order(spec, redraw);
  }

  /** Even a picture that is to hand wakes the worker: a lobby's title is soon followed by a map. */
  cached(spec: PictureSpec): Picture | undefined {
    this.#askedAt = this.#clock.steady();
    if (!this.#cancelSleep && !this.#closed) {
      this.#sleepWhenQuiet();
      this.#warmSoon(this.#toWarm);
    }
    return this.#cacheFor(spec).get(pictureName(spec));
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#sleep();
    while (this.#sent.size > 0) await Promise.all(this.#sent.values());
    for (const cache of Object.values(this.#caches)) cache.clear();
  }

  #cacheFor({ kind }: PictureSpec): LRUCache<string, Picture> {
    return this.#caches[kind.perishable ? 'perishable' : 'lasting'];
  }

  #order(spec: PictureSpec, asker: Redraw | undefined): Promise<Picture | undefined> {
    const name = pictureName(spec);
    const known = this.#inFlight.get(name);
    known?.askers.push(asker);
    if (known) return known.picture;
    const askers = [asker];
    let deliver: Job['resolve'];
    const picture = new Promise<Picture | undefined>((resolve) => (deliver = resolve));
    const resolve = (drawn: Picture | undefined): void => {
      this.#inFlight.delete(name);
      deliver(drawn);
    };
    this.#inFlight.set(name, { askers, picture });
    this.#enqueue({ name, spec, askers, resolve });
    return picture;
  }

  #enqueue(job: Job): void {
    const dropped = this.#backlog.add(job);
    if (dropped) {
      this.#log.debug({ picture: dropped.name }, 'Too many pictures are waiting, so this one is left out');
      dropped.resolve(undefined);
    }
    this.#sendNext();
  }

  /** The worker has one slow picture at most, so that a map never waits behind several. */
  #sendNext(): void {
    while (this.#sent.size < SENT_AT_ONCE) {
      const [slowMayGo, redrawMayGo] = [[...this.#sent.keys()].every(isQuick), this.#sent.size < SENT_WITH_A_REDRAW];
      const job = this.#backlog.next((each) => (slowMayGo || isQuick(each)) && (redrawMayGo || isPressed(each)));
      if (!job) return;
      if (isOvertaken(job)) job.resolve(undefined);
      else this.#sent.set(job, this.#send(job));
    }
  }

  async #send(job: Job): Promise<void> {
    job.resolve(await this.#draw(job));
    this.#sent.delete(job);
    this.#sendNext();
  }

  async #draw({ name, spec }: Job): Promise<Picture | undefined> {
    if (this.#closed || this.#clock.steady() < this.#retryAt) return undefined;
    const outcome = await this.#process.draw(spec);
    this.#crashes = outcome.status === 'worker-lost' ? this.#crashes + 1 : 0;
    if (this.#crashes >= CRASHES_BEFORE_BACKOFF) this.#retryAt = this.#clock.steady() + BACKOFF_MS;
    if (outcome.status !== 'drawn') {
      if (!this.#closed) this.#log.warn({ picture: name, reason: outcome.reason }, 'A picture could not be drawn');
      return undefined;
    }
    // A copy, or the cache would keep the whole block that the reply arrived in.
    const picture = { name, data: Buffer.from(outcome.data) };
    this.#caches.perishable.purgeStale();
    this.#cacheFor(spec).set(name, picture);
    return picture;
  }

  /** Even what is cached is drawn, as a new worker's first picture of each kind is several times slower than the rest. */
  #warmSoon(specs: readonly PictureSpec[]): void {
    const [next, ...rest] = specs;
    if (!next || this.#closed) return;
    this.#cancelWarming = this.#clock.after(WARMING_PAUSE_MS, async () => {
      if (this.#inFlight.size > 0) this.#warmSoon(specs);
      else if (await this.#order(next, () => false)) this.#warmSoon(rest);
    });
  }

  #sleepWhenQuiet(): void {
    const waitMs = this.#askedAt + QUIET_MS - this.#clock.steady();
    if (waitMs > 0) this.#cancelSleep = this.#clock.after(waitMs, () => this.#sleepWhenQuiet());
    else void this.#sleep();
  }

  #sleep(): Promise<void> {
    this.#cancelSleep?.();
    this.#cancelSleep = undefined;
    this.#cancelWarming?.();
    this.#caches.perishable.clear();
    return this.#process.stop();
  }
}
