import { formatOf, type Picture, type PictureSpec } from './picture.js';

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

/** A still map or plan takes a tenth of the time of the others. */
export const isQuick = ({ spec }: Job): boolean => formatOf(spec) === 'jpg';
export const isPressed = ({ askers }: Job): boolean => askers.includes(undefined);

/** About as long as one slow picture takes. */
export const MOST_QUICK_IN_A_ROW = 12;

/**
 * The pictures that wait to be drawn. Those for a press go before those for a redraw. Within each, perishable ones go
 * last, and newest first: in order, a long backlog would make every one late. But a press's quick picture jumps the
 * queue, since it delays a slow one far less than that would delay it.
 */
export class Backlog {
  readonly #capacity: number;
  #jobs: Job[] = [];
  #quickInARow = 0;

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  /** Returns the job that was dropped to make room, which is the last in the queue. It may be this one. */
  add(job: Job): Job | undefined {
    this.#jobs.push(job);
    return this.#jobs.length > this.#capacity ? this.#take(this.#inOrder().at(-1)) : undefined;
  }

  next(mayGo: (job: Job) => boolean): Job | undefined {
    const jobs = this.#inOrder().filter(mayGo);
    const mayJump = this.#quickInARow < MOST_QUICK_IN_A_ROW;
    const job = this.#take(jobs.find((each) => mayJump && isPressed(each) && isQuick(each)) ?? jobs[0]);
    if (job) this.#quickInARow = isQuick(job) && jobs.some((each) => !isQuick(each)) ? this.#quickInARow + 1 : 0;
    return job;
  }

  #inOrder(): Job[] {
    return [true, false].flatMap((pressed) => {
      const jobs = this.#jobs.filter((job) => isPressed(job) === pressed);
      const perishable = jobs.filter(({ spec }) => spec.kind.perishable);
      return [...jobs.filter(({ spec }) => !spec.kind.perishable), ...perishable.reverse()];
    });
  }

  #take(job: Job | undefined): Job | undefined {
    this.#jobs = this.#jobs.filter((other) => other !== job);
    return job;
  }
}
