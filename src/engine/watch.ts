import type { Hunt } from './hunt.js';
import { type Selection, SliceSource, type StoredSlice } from './state.js';

/** One part of a hunt that often changes. Times are on its `Watch`'s own count. */
export class Cell<Value = unknown> {
  changedAt = 0;
  /** The last piece of work that noted reading it. */
  notedBy = 0;
  #value: Value;
  readonly #watch: Watch;

  constructor(watch: Watch, value: Value) {
    this.#watch = watch;
    this.#value = value;
  }

  get(): Value {
    this.#watch.note(this);
    return this.#value;
  }

  set(value: Value): void {
    if (value === this.#value) return;
    this.#value = value;
    this.changedAt = this.#watch.count;
  }
}

/** Notes which cells a piece of work reads. */
export class Watch {
  /** It goes up for each hunt that is shown and each piece of work that begins. */
  count = 0;
  reading: { at: number; cells: Cell[] } | undefined;

  note(cell: Cell): void {
    const { reading } = this;
    if (!reading || cell.notedBy === reading.at) return;
    cell.notedBy = reading.at;
    reading.cells.push(cell);
  }
}

const whole = (state: unknown): unknown => state;

export class WatchedSlices extends SliceSource {
  readonly #watch: Watch;
  #slices: Hunt['features'];
  /** By the slice's id: the slice as last shown, and the cells that follow from it. */
  readonly #asked = new Map<string, { id: string; state: unknown; cells: [Cell, Selection['from']][] }>();
  /** By the index of the slice or the selection. */
  readonly #cells: (Cell | undefined)[] = [];

  constructor(watch: Watch, slices: Hunt['features']) {
    super();
    this.#watch = watch;
    this.#slices = slices;
  }

  read(slice: StoredSlice): unknown {
    return (this.#cells[slice.index] ?? this.#newCell({ slice, index: slice.index, from: whole })).get();
  }

  select(selection: Selection): unknown {
    return (this.#cells[selection.index] ?? this.#newCell(selection)).get();
  }

  show(slices: Hunt['features']): void {
    if (slices === this.#slices) return;
    this.#slices = slices;
    for (const asked of this.#asked.values()) {
      const state = slices[asked.id];
      if (state === asked.state) continue;
      asked.state = state;
      for (const [cell, from] of asked.cells) cell.set(from(state));
    }
  }

  #newCell({ slice: { id }, index, from }: Selection): Cell {
    const asked = this.#asked.get(id) ?? { id, state: this.#slices[id], cells: [] };
    const cell = new Cell(this.#watch, from(asked.state));
    asked.cells.push([cell, from]);
    this.#asked.set(id, asked);
    this.#cells[index] = cell;
    return cell;
  }
}
