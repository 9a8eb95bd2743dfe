import type { Hunt } from './hunt.js';
import { placesOf, type Selection, SliceSource, type StoredSlice } from './state.js';

/** One thing that can be read of a hunt and that often changes: a slice, a selection or a field, of some owner. */
export type Source = number;

/** Notes what a piece of work reads of one hunt, and when each of those things last changed. */
export class Watch {
  /** It goes up for each hunt that is shown and each piece of work that begins, and serves as the time. */
  count = 0;
  readonly #owners: number;
  /** These two are by source. */
  readonly #changedAt: number[] = [];
  readonly #notedAt: number[] = [];
  /** What the work under way has read, after what the work that asked for it had. */
  readonly #read: Source[] = [];
  /** When the work under way began, if there is any. */
  #began = 0;

  constructor(seats: number) {
    this.#owners = seats + 1;
  }

  /** The owner is 0 for the hunt, and one more than its seat for a player. */
  sourceOf(owner: number, index: number): Source {
    const source = index * this.#owners + owner;
    while (this.#changedAt.length <= source) {
      this.#changedAt.push(0);
      this.#notedAt.push(0);
    }
    return source;
  }

  note(source: Source): void {
    if (this.#began === 0 || this.#notedAt[source] === this.#began) return;
    this.#notedAt[source] = this.#began;
    this.#read.push(source);
  }

  changed(source: Source): void {
    this.#changedAt[source] = this.count;
  }

  anyChanged(sources: readonly Source[], since: number): boolean {
    for (const source of sources) if ((this.#changedAt[source] ?? 0) > since) return true;
    return false;
  }

  /** Does the work, and gives what it read. */
  readBy(work: () => void): Source[] {
    const outer = this.#began;
    const start = this.#read.length;
    this.count += 1;
    this.#began = this.count;
    try {
      work();
      return this.#read.slice(start);
    } finally {
      while (this.#read.length > start) this.#read.pop();
      this.#began = outer;
    }
  }
}

export class WatchedSlices extends SliceSource {
  readonly #watch: Watch;
  readonly #owner: number;
  #slices: Hunt['features'];

  constructor(watch: Watch, owner: number, slices: Hunt['features']) {
    super();
    this.#watch = watch;
    this.#owner = owner;
    this.#slices = slices;
  }

  /** For its owner's own fields too. */
  note(index: number): void {
    this.#watch.note(this.#watch.sourceOf(this.#owner, index));
  }

  changed(index: number): void {
    this.#watch.changed(this.#watch.sourceOf(this.#owner, index));
  }

  read({ id, index }: StoredSlice): unknown {
    this.note(index);
    return this.#slices[id];
  }

  select({ slice, index, from }: Selection): unknown {
    this.note(index);
    return from(this.#slices[slice.id]);
  }

  show(slices: Hunt['features']): void {
    const before = this.#slices;
    if (slices === before) return;
    this.#slices = slices;
    for (const id in slices) {
      const was = before[id];
      const is = slices[id];
      if (is === was) continue;
      const { index, selections } = placesOf(this.#owner === 0 ? 'hunt' : 'seat', id);
      this.changed(index);
      for (const selection of selections) if (selection.from(is) !== selection.from(was)) this.changed(selection.index);
    }
  }
}
