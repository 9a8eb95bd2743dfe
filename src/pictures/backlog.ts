import type { Picture, PictureSpec } from './picture.js';

export interface Job {
  name: string;
  spec: PictureSpec;
  resolve(picture: Picture | undefined): void;
}

/**
 * The pictures that wait to be drawn. Maps go last and the rest first in, first out. A map is soon out of date, so the
 * newest is drawn first and the oldest is dropped: in order, a long backlog would make every one late.
 */
export class Backlog {
  readonly #capacity: number;
  readonly #maps: Job[] = [];
  readonly #others: Job[] = [];

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  /** Returns the job that was dropped to make room, which may be this one. */
  add(job: Job): Job | undefined {
    (job.spec.kind === 'map' ? this.#maps : this.#others).push(job);
    if (this.#maps.length + this.#others.length <= this.#capacity) return undefined;
    return this.#maps.shift() ?? this.#others.pop();
  }

  next(): Job | undefined {
    return this.#others.shift() ?? this.#maps.pop();
  }
}
