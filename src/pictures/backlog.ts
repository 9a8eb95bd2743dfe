import type { Picture, PictureSpec } from './picture.js';

/** A screen that nobody pressed for. It says whether it has been overtaken, and so will never be sent. */
export type Redraw = () => boolean;

export interface Job {
  name: string;
  spec: PictureSpec;
  /** Whoever waits for it. `undefined` is someone who pressed. */
  askers: (Redraw | undefined)[];
  resolve(picture: Picture | undefined): void;
}

export const isOvertaken = ({ askers }: Job): boolean => askers.every((asker) => asker?.());

/**
 * The pictures that wait to be drawn. Those for a press go before those for a redraw. Within each, perishable ones go
 * last, and newest first: in order, a long backlog would make every one late.
 */
export class Backlog {
  readonly #capacity: number;
  #jobs: Job[] = [];

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  /** Returns the job that was dropped to make room, which is the one that would have gone last. It may be this one. */
  add(job: Job): Job | undefined {
    this.#jobs.push(job);
    return this.#jobs.length > this.#capacity ? this.#take(this.#inOrder().at(-1)) : undefined;
  }

  next(): Job | undefined {
    return this.#take(this.#inOrder()[0]);
  }

  #inOrder(): Job[] {
    return [true, false].flatMap((pressed) => {
      const jobs = this.#jobs.filter(({ askers }) => askers.includes(undefined) === pressed);
      const perishable = jobs.filter(({ spec }) => spec.kind.perishable);
      return [...jobs.filter(({ spec }) => !spec.kind.perishable), ...perishable.reverse()];
    });
  }

  #take(job: Job | undefined): Job | undefined {
    this.#jobs = this.#jobs.filter((other) => other !== job);
    return job;
  }
}
