import type { Hunt, Player } from './hunt.js';
import { type Watch, WatchedSlices } from './watch.js';

// These read as whichever hunt they were last shown, and tell a `Watch` what is read. A field that seldom changes is
// not watched: `show` gives false if one of those differs, and they are then of no more use.

type Every<Fields> = Record<keyof Fields, unknown>;

/** Indexes below `FIRST_SLICE`. A player's `rest` is for the fields that few read. */
const HUNT = { now: 0, dice: 1, ghost: 2 };
const SEAT = { room: 0, rest: 1 };

class WatchedPlayer implements Every<Player> {
  readonly seat: Player['seat'];
  readonly attendance: Player['attendance'];
  readonly taken: Player['taken'];
  readonly features: WatchedSlices;
  #player: Player;

  constructor(watch: Watch, player: Player, seat: number) {
    this.seat = player.seat;
    this.attendance = player.attendance;
    this.taken = player.taken;
    this.features = new WatchedSlices(watch, seat + 1, player.features);
    this.#player = player;
  }

  get room(): Player['room'] {
    return this.#read(SEAT.room).room;
  }

  get spent(): Player['spent'] {
    return this.#read(SEAT.rest).spent;
  }

  get notice(): Player['notice'] {
    return this.#read(SEAT.rest).notice;
  }

  get noticeAt(): Player['noticeAt'] {
    return this.#read(SEAT.rest).noticeAt;
  }

  show(is: Player | undefined): boolean {
    const was = this.#player;
    if (is === was) return true;
    if (is?.seat !== was.seat || is.attendance !== was.attendance || is.taken !== was.taken) return false;
    this.#player = is;
    this.features.show(is.features);
    if (is.room !== was.room) this.features.changed(SEAT.room);
    if (is.spent !== was.spent || is.notice !== was.notice || is.noticeAt !== was.noticeAt)
      this.features.changed(SEAT.rest);
    return true;
  }

  #read(index: number): Player {
    this.features.note(index);
    return this.#player;
  }
}

class WatchedGhost implements Every<Hunt['ghost']> {
  readonly kind: string;
  readonly favourite: string;
  readonly rumoured: string;
  readonly #hunt: WatchedSlices;
  #ghost: Hunt['ghost'];

  constructor(hunt: WatchedSlices, ghost: Hunt['ghost']) {
    this.kind = ghost.kind;
    this.favourite = ghost.favourite;
    this.rumoured = ghost.rumoured;
    this.#hunt = hunt;
    this.#ghost = ghost;
  }

  get room(): string {
    this.#hunt.note(HUNT.ghost);
    return this.#ghost.room;
  }

  get cameFrom(): string | undefined {
    this.#hunt.note(HUNT.ghost);
    return this.#ghost.cameFrom;
  }

  show(ghost: Hunt['ghost']): boolean {
    if (ghost !== this.#ghost) this.#hunt.changed(HUNT.ghost);
    this.#ghost = ghost;
    return ghost.kind === this.kind && ghost.favourite === this.favourite && ghost.rumoured === this.rumoured;
  }
}

export class WatchedHunt implements Every<Hunt> {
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
  readonly ghost: WatchedGhost;
  #hunt: Hunt;

  constructor(watch: Watch, hunt: Hunt) {
    this.format = hunt.format;
    this.featureIds = hunt.featureIds;
    this.settings = hunt.settings;
    this.site = hunt.site;
    this.phase = hunt.phase;
    this.beganAt = hunt.beganAt;
    this.host = hunt.host;
    this.suspects = hunt.suspects;
    this.players = hunt.players.map((player, seat) => new WatchedPlayer(watch, player, seat));
    this.features = new WatchedSlices(watch, 0, hunt.features);
    this.ghost = new WatchedGhost(this.features, hunt.ghost);
    this.#hunt = hunt;
  }

  get now(): Hunt['now'] {
    this.features.note(HUNT.now);
    return this.#hunt.now;
  }

  get dice(): Hunt['dice'] {
    this.features.note(HUNT.dice);
    return this.#hunt.dice;
  }

  show(is: Hunt): boolean {
    const was = this.#hunt;
    const alike =
      is.settings === was.settings &&
      is.site === was.site &&
      is.phase === was.phase &&
      is.beganAt === was.beganAt &&
      is.host === was.host &&
      is.suspects === was.suspects &&
      is.players.length === was.players.length;
    if (!alike) return false;
    this.#hunt = is;
    this.features.show(is.features);
    if (is.now !== was.now) this.features.changed(HUNT.now);
    if (is.dice !== was.dice) this.features.changed(HUNT.dice);
    return this.ghost.show(is.ghost) && this.players.every((player, seat) => player.show(is.players[seat]));
  }
}
