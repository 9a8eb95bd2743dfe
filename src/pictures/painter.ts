import { LRUCache } from 'lru-cache';
import { type Cancel, type Clock, systemClock } from '../system/clock.js';
import type { Log } from '../system/log.js';
import { packagePath } from '../system/package-path.js';
import { Darkroom, type Outcome } from './darkroom.js';
import { pictureName } from './name.js';
import type { BoxDisplay, Picture, PictureSpec } from './picture.js';
import { type Order, WaitingLine } from './waiting-line.js';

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
  workerPath?: string;
}

const COMMON_DISPLAYS: BoxDisplay[] = [
  { status: 'out-of-range' },
  { status: 'searching', band: 'FAR' },
  { status: 'searching', band: 'CLOSE' },
  { status: 'searching', band: 'NEAR' },
  { status: 'locked' },
  { status: 'locked', answer: 'silence' },
  { status: 'lost' },
];

/** The screens that every hunt shows. */
export const COMMON_PICTURES: readonly PictureSpec[] = [true, false].flatMap((motion) =>
  COMMON_DISPLAYS.map((display): PictureSpec => ({ kind: 'spirit-box', display, motion, corruption: 0 })),
);

/** Never shown. A worker's first photograph is several times slower than the rest, so it is taken ahead of need. */
const REHEARSAL: PictureSpec = {
  kind: 'photo',
  seed: 0,
  bed: 'house',
  room: '',
  form: 'face',
  motion: false,
  corruption: 0,
};

export const WARMING_PAUSE_MS = 250;
/** After losing this many workers in a row the painter rests, so that a broken install is not started for every press. */
export const LOSSES_BEFORE_REST = 3;
export const REST_MS = 10_000;

export function createPainter(options: PainterOptions): Painter {
  return new QueuedPainter(options);
}

class QueuedPainter implements Painter {
  readonly #log: Log;
  readonly #clock: Clock;
  readonly #line: WaitingLine;
  readonly #darkroom: Darkroom;
  readonly #cache: LRUCache<string, Picture>;
  readonly #inFlight = new Map<string, Promise<Picture | undefined>>();
  #working: Promise<void> | undefined;
  #cancelWarming: Cancel | undefined;
  #losses = 0;
  #restingUntil = 0;
  #closed = false;

  constructor({
    log,
    clock = systemClock,
    cacheBytes = 24 * 1024 * 1024,
    queueLength = 16,
    warm = [...COMMON_PICTURES, REHEARSAL],
    workerPath = packagePath('dist/src/pictures/worker.js'),
  }: PainterOptions) {
    this.#log = log;
    this.#clock = clock;
    this.#line = new WaitingLine(queueLength);
    this.#darkroom = new Darkroom(workerPath, clock);
    this.#cache = new LRUCache({ maxSize: cacheBytes, sizeCalculation: ({ name, data }) => name.length + data.length });
    void this.#warm(warm);
  }

  async paint(spec: PictureSpec): Promise<Picture | undefined> {
    const name = pictureName(spec);
    const known = this.#cache.get(name) ?? this.#inFlight.get(name);
    if (known) return known;
    const picture = new Promise<Picture | undefined>((fulfil) => this.#take({ name, spec, fulfil }));
    this.#inFlight.set(name, picture);
    return picture.finally(() => this.#inFlight.delete(name));
  }

  cached(spec: PictureSpec): Picture | undefined {
    return this.#cache.get(pictureName(spec));
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.#cancelWarming?.();
    await this.#darkroom.close();
    await this.#working;
    this.#cache.clear();
  }

  #take(order: Order): void {
    const leftOut = this.#working && this.#line.join(order);
    this.#working ??= this.#workFrom(order);
    if (!leftOut) return;
    this.#log.debug({ picture: leftOut.name }, 'Too many pictures are waiting, so this one is left out');
    leftOut.fulfil(undefined);
  }

  async #workFrom(first: Order): Promise<void> {
    for (let order: Order | undefined = first; order; order = this.#line.next())
      order.fulfil(await this.#draw(order.name, order.spec));
    this.#working = undefined;
  }

  async #draw(name: string, spec: PictureSpec): Promise<Picture | undefined> {
    if (this.#closed || this.#clock.now() < this.#restingUntil) return undefined;
    const outcome = await this.#darkroom
      .develop(spec)
      .catch((error): Outcome => ({ status: 'worker-lost', reason: String(error) }));
    this.#losses = outcome.status === 'worker-lost' ? this.#losses + 1 : 0;
    if (this.#losses >= LOSSES_BEFORE_REST) this.#restingUntil = this.#clock.now() + REST_MS;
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
