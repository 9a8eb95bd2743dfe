import type { Hunt, Player } from './hunt.js';
import { copyOf, isSame } from './json.js';
import { type Selection, SliceSource, type StoredSlice } from './state.js';
import type { HuntTime } from './time.js';

type Slices = Hunt['features'];

/** Copies a slice when a rule first asks for it, so that a change costs only what it touches. */
class DraftSlices extends SliceSource {
  readonly #before: Slices;
  readonly #asked: StoredSlice[] = [];
  /** By the slice's index. */
  readonly #copies: (Slices | undefined)[] = [];

  constructor(before: Slices) {
    super();
    this.#before = before;
  }

  select({ slice, from }: Selection): unknown {
    return from(this.#copies[slice.index] ?? this.#before[slice.id]);
  }

  read(slice: StoredSlice): unknown {
    return this.#copies[slice.index] ?? this.write(slice, copyOf(this.#before[slice.id]));
  }

  override write(slice: StoredSlice, value: unknown): unknown {
    if (value === undefined) return undefined;
    if (!this.#copies[slice.index]) this.#asked.push(slice);
    this.#copies[slice.index] = value as Slices;
    return value;
  }

  /** A slice, or a field of one, that has come out as it was is the same object as it was. */
  finish(): Slices {
    let after = this.#before;
    for (const { id, index } of this.#asked) {
      const [was, is = {}] = [this.#before[id] as Slices | undefined, this.#copies[index]];
      if (isSame(was, is)) continue;
      if (was) for (const key in is) if (typeof is[key] === 'object' && isSame(was[key], is[key])) is[key] = was[key];
      if (after === this.#before) after = { ...after };
      after[id] = is;
    }
    return after;
  }
}

/** Lists every field, even one that is absent. Objects of one shape are read several times faster than spread ones. */
type Whole<Fields> = Fields & Record<keyof Fields, unknown>;

/** The same hunt at a later time. */
export function huntAt(hunt: Hunt, now: HuntTime): Whole<Hunt> {
  const { format, featureIds, dice, settings, site, phase, beganAt, host, players, suspects, ghost, features } = hunt;
  return { format, featureIds, dice, now, settings, site, phase, beganAt, host, players, suspects, ghost, features };
}

function draftPlayer({ seat, attendance, taken, spent, room, notice, noticeAt, features }: Player): Whole<Player> {
  return { seat, attendance, taken, spent, room, notice, noticeAt, features: new DraftSlices(features) };
}

/** A hunt for the rules to write to. Its settings, suspects, opening and notices may be replaced, but not changed. */
export function draftOf(before: Hunt, now: HuntTime): Hunt {
  const hunt = huntAt(before, now);
  const { kind, favourite, rumoured, room, cameFrom } = before.ghost;
  hunt.ghost = { kind, favourite, rumoured, room, cameFrom } satisfies Whole<Hunt['ghost']>;
  hunt.phase = { ...before.phase };
  hunt.players = before.players.map(draftPlayer);
  hunt.features = new DraftSlices(before.features);
  return hunt;
}

const finished = (slices: Slices): Slices => (slices instanceof DraftSlices ? slices.finish() : slices);

function finishPlayer(player: Player, was: Player | undefined, now: HuntTime): Player {
  player.features = finished(player.features);
  // A panel shows a notice only until it has been read, so it needs to know how old one is.
  if (player.notice !== undefined && player.notice !== was?.notice) player.noticeAt = now;
  const same =
    player.features === was?.features &&
    player.attendance === was.attendance &&
    player.taken === was.taken &&
    player.spent === was.spent &&
    player.room === was.room &&
    player.notice === was.notice &&
    player.noticeAt === was.noticeAt;
  return same ? was : player;
}

/** Makes a draft plain JSON again, sharing with the hunt before it whatever the rules left alone. */
export function finishDraft(hunt: Hunt, before: Hunt): Hunt {
  hunt.features = finished(hunt.features);
  hunt.players = hunt.players.map((player, seat) => finishPlayer(player, before.players[seat], hunt.now));
  if (isSame(hunt.ghost, before.ghost)) hunt.ghost = before.ghost;
  if (isSame(hunt.phase, before.phase) && openingIn(hunt) === openingIn(before)) hunt.phase = before.phase;
  return hunt;
}

/** A new one has the lobby drawn again, even if it says the same. */
const openingIn = ({ phase }: Hunt): object | undefined => (phase.status === 'lobby' ? phase.opening : undefined);
