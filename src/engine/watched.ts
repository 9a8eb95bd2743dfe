import type { Hunt, Player } from './hunt.js';
import { SliceSource, type StoredSlice } from './state.js';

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

class WatchedSlices extends SliceSource {
  readonly #watch: Watch;
  #slices: Hunt['features'];
  readonly #asked: { id: string; cell: Cell }[] = [];
  /** By the slice's index. */
  readonly #cells: (Cell | undefined)[] = [];

  constructor(watch: Watch, slices: Hunt['features']) {
    super();
    this.#watch = watch;
    this.#slices = slices;
  }

  read(slice: StoredSlice): unknown {
    return (this.#cells[slice.index] ?? this.#newCell(slice)).get();
  }

  peek(slice: StoredSlice): unknown {
    return this.read(slice);
  }

  show(slices: Hunt['features']): void {
    if (slices === this.#slices) return;
    this.#slices = slices;
    for (const { id, cell } of this.#asked) cell.set(slices[id]);
  }

  #newCell({ id, index }: StoredSlice): Cell {
    const cell = new Cell(this.#watch, this.#slices[id]);
    this.#cells[index] = cell;
    this.#asked.push({ id, cell });
    return cell;
  }
}

class WatchedPlayer implements Required<Record<keyof Player, unknown>> {
  readonly seat: Player['seat'];
  readonly attendance: Player['attendance'];
  readonly taken: Player['taken'];
  readonly features: WatchedSlices;
  readonly #room: Cell<Player['room']>;
  /** For the fields that few read. */
  readonly #whole: Cell<Player>;

  constructor(watch: Watch, player: Player) {
    this.seat = player.seat;
    this.attendance = player.attendance;
    this.taken = player.taken;
    this.features = new WatchedSlices(watch, player.features);
    this.#room = new Cell(watch, player.room);
    this.#whole = new Cell(watch, player);
  }

  get room(): Player['room'] {
    return this.#room.get();
  }

  get spent(): Player['spent'] {
    return this.#whole.get().spent;
  }

  get notice(): Player['notice'] {
    return this.#whole.get().notice;
  }

  get noticeAt(): Player['noticeAt'] {
    return this.#whole.get().noticeAt;
  }

  show(player: Player | undefined): boolean {
    if (player?.seat !== this.seat || player.attendance !== this.attendance || player.taken !== this.taken)
      return false;
    this.features.show(player.features);
    this.#room.set(player.room);
    this.#whole.set(player);
    return true;
  }
}

/** Reads as whichever hunt it was last shown, and tells its `Watch` what is read. What seldom changes is not watched. */
export class WatchedHunt implements Required<Record<keyof Hunt, unknown>> {
  readonly format: Hunt['format'];
  readonly featureIds: Hunt['featureIds'];
  readonly settings: Hunt['settings'];
  readonly site: Hunt['site'];
  readonly phase: Hunt['phase'];
  readonly beganAt: Hunt['beganAt'];
  readonly host: Hunt['host'];
  readonly suspects: Hunt['suspects'];
  readonly players: WatchedPlayer[];
  readonly features: WatchedSlices;
  readonly #now: Cell<Hunt['now']>;
  readonly #dice: Cell<Hunt['dice']>;
  readonly #ghost: Cell<Hunt['ghost']>;

  constructor(watch: Watch, hunt: Hunt) {
    this.format = hunt.format;
    this.featureIds = hunt.featureIds;
    this.settings = hunt.settings;
    this.site = hunt.site;
    this.phase = hunt.phase;
    this.beganAt = hunt.beganAt;
    this.host = hunt.host;
    this.suspects = hunt.suspects;
    this.players = hunt.players.map((player) => new WatchedPlayer(watch, player));
    this.features = new WatchedSlices(watch, hunt.features);
    this.#now = new Cell(watch, hunt.now);
    this.#dice = new Cell(watch, hunt.dice);
    this.#ghost = new Cell(watch, hunt.ghost);
  }

  get now(): Hunt['now'] {
    return this.#now.get();
  }

  get dice(): Hunt['dice'] {
    return this.#dice.get();
  }

  get ghost(): Hunt['ghost'] {
    return this.#ghost.get();
  }

  /** False if the hunt differs in something that is not watched. This is then of no more use. */
  show(hunt: Hunt): boolean {
    this.features.show(hunt.features);
    this.#now.set(hunt.now);
    this.#dice.set(hunt.dice);
    this.#ghost.set(hunt.ghost);
    return (
      hunt.settings === this.settings &&
      hunt.site === this.site &&
      hunt.phase === this.phase &&
      hunt.beganAt === this.beganAt &&
      hunt.host === this.host &&
      hunt.suspects === this.suspects &&
      hunt.players.length === this.players.length &&
      this.players.every((player, seat) => player.show(hunt.players[seat]))
    );
  }
}
