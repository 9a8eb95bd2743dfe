import type { Picture, PictureSpec } from './picture.js';

export interface Job {
  name: string;
  spec: PictureSpec;
  resolve(picture: Picture | undefined): void;
}

/**
 * The pictures that wait to be drawn, first in, first out. Perishable ones go last, and of those the newest is drawn
 * first and the oldest is dropped: in order, a long backlog would make every one late.
 */
export class Backlog {
  readonly #capacity: number;
  readonly #perishable: Job[] = [];
  readonly #others: Job[] = [];

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  /** Returns the job that was dropped to make room, which may be this one. */
  add(job: Job): Job | undefined {
    (job.spec.kind.perishable ? this.#perishable : this.#others).push(job);
    if (this.#perishable.length + this.#others.length <= this.#capacity) return undefined;
    return this.#perishable.shift() ?? this.#others.pop();
  }

  next(): Job | undefined {
    return this.#others.shift() ?? this.#perishable.pop();
  }
}
