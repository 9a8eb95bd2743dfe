import type { Hunt, Player } from './hunt.js';
import { Cell, type Watch, WatchedSlices } from './watch.js';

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

class WatchedGhost implements Required<Record<keyof Hunt['ghost'], unknown>> {
  readonly kind: string;
  readonly favourite: string;
  readonly rumoured: string;
  readonly #whole: Cell<Hunt['ghost']>;

  constructor(watch: Watch, ghost: Hunt['ghost']) {
    this.kind = ghost.kind;
    this.favourite = ghost.favourite;
    this.rumoured = ghost.rumoured;
    this.#whole = new Cell(watch, ghost);
  }

  get room(): string {
    return this.#whole.get().room;
  }

  get cameFrom(): string | undefined {
    return this.#whole.get().cameFrom;
  }

  show(ghost: Hunt['ghost']): boolean {
    this.#whole.set(ghost);
    return ghost.kind === this.kind && ghost.favourite === this.favourite && ghost.rumoured === this.rumoured;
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
  readonly ghost: WatchedGhost;
  readonly features: WatchedSlices;
  readonly #now: Cell<Hunt['now']>;
  readonly #dice: Cell<Hunt['dice']>;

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
    this.ghost = new WatchedGhost(watch, hunt.ghost);
  }

  get now(): Hunt['now'] {
    return this.#now.get();
  }

  get dice(): Hunt['dice'] {
    return this.#dice.get();
  }

  /** False if the hunt differs in something that is not watched. This is then of no more use. */
  show(hunt: Hunt): boolean {
    this.features.show(hunt.features);
    this.#now.set(hunt.now);
    this.#dice.set(hunt.dice);
    return (
      this.ghost.show(hunt.ghost) &&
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
