import { type BoardView, type HuntTime, isSame, type PlayerView, type Seat } from '../../engine/index.js';
import type { LiveSeat } from '../../hunts/seat.js';
import type { Snapshot } from '../../hunts/snapshot.js';

/** As much of a snapshot as a screen is drawn from. */
export type Drawable = Pick<
  Snapshot,
  'key' | 'chat' | 'board' | 'seatOf' | 'seated' | 'unreadView' | 'wallTime' | 'isRecent'
>;

/** Whether another snapshot has all that a screen read of the one that it was drawn from, and so would look the same. */
export type Basis = (snapshot: Snapshot) => boolean;

type Fields = Record<string | symbol, unknown>;
const ALL_KEYS = Symbol('every key');

/** Stands in for `source`, and notes in `read` each field that is asked for. `board` is watched apart. */
function watching<Source extends object>(source: Source, read: Map<string | symbol, unknown>, board?: object): Source {
  return new Proxy(source, {
    get(_source, key): unknown {
      if (board && key === 'board') return board;
      const value = (source as Fields)[key];
      read.set(key, value);
      return value;
    },
    ownKeys(): string[] {
      read.set(ALL_KEYS, Object.keys(source));
      return Object.keys(source);
    },
  });
}

// These are outside the class so that a basis holds on to what was read, and not to the whole hunt.

function sameFields(pick: (snapshot: Snapshot) => object, read: Map<string | symbol, unknown>): Basis {
  return (snapshot) => {
    const source = pick(snapshot) as Fields;
    for (const [key, value] of read)
      if (!isSame(value, key === ALL_KEYS ? Object.keys(source) : source[key])) return false;
    return true;
  };
}

function sameAnswer(ask: (snapshot: Snapshot) => unknown, answer: unknown): Basis {
  return (snapshot) => isSame(ask(snapshot), answer);
}

function allOf(checks: Basis[]): Basis {
  return (snapshot) => checks.every((holds) => holds(snapshot));
}

/** Notes what a screen reads while it is laid out. Most changes to a hunt touch none of it, for most seats. */
export class WatchedSnapshot implements Drawable {
  readonly key: Snapshot['key'];
  readonly chat: Snapshot['chat'];
  readonly board: BoardView;
  readonly basis: Basis;
  readonly #snapshot: Snapshot;
  /** In the order asked, since a seat's view is only to be had while its member has the seat. */
  readonly #checks: Basis[] = [];

  constructor(snapshot: Snapshot) {
    this.#snapshot = snapshot;
    this.key = snapshot.key;
    this.chat = this.#watch(({ chat }) => chat);
    this.board = this.#watch(({ board }) => board);
    this.basis = allOf(this.#checks);
  }

  unreadView(seat: Seat): PlayerView {
    return this.#watch((snapshot) => snapshot.unreadView(seat), this.board);
  }

  seatOf(memberId: string): Seat | undefined {
    return this.ask((snapshot) => snapshot.seatOf(memberId));
  }

  seated(seat: Seat): LiveSeat | undefined {
    return this.ask((snapshot) => snapshot.seated(seat));
  }

  wallTime(time: HuntTime): number {
    return this.ask((snapshot) => snapshot.wallTime(time));
  }

  isRecent(at: HuntTime, withinMs: number): boolean {
    return this.ask((snapshot) => snapshot.isRecent(at, withinMs));
  }

  /** For anything else that the screen is drawn from. The answer must be plain JSON. */
  ask<Answer>(question: (snapshot: Snapshot) => Answer): Answer {
    const answer = question(this.#snapshot);
    this.#checks.push(sameAnswer(question, answer));
    return answer;
  }

  #watch<Source extends object>(pick: (snapshot: Snapshot) => Source, board?: object): Source {
    const read = new Map<string | symbol, unknown>();
    this.#checks.push(sameFields(pick, read));
    return watching(pick(this.#snapshot), read, board);
  }
}
