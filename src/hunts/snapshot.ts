import type { Ambience, BoardView, HuntTime, Pack, PlayerView, Seat } from '../engine/index.js';
import type { AskTopic } from '../features/asking/content.js';
import { topicsIn } from '../features/asking/person.js';
import { game } from '../features/index.js';
import { type Participant, participants } from './attendance.js';
import type { LiveHunt } from './live-hunt.js';
import type { LiveSeat } from './seat.js';

export interface HuntKey {
  guildId: string;
  huntId: string;
}

/** A hunt as the rest of the bot sees it: its place in chat, and views, made when asked for. Never the truth. */
export class Snapshot {
  readonly key: HuntKey;
  readonly chat: Omit<LiveHunt, 'hunt'>;
  readonly #live: LiveHunt;
  readonly #pack: Pack;
  readonly #epoch: number;
  #board: BoardView | undefined;
  #ambience: Ambience | undefined;
  readonly #unread: (PlayerView | undefined)[] = [];

  constructor(live: LiveHunt, pack: Pack, epoch: number) {
    const { hunt: _truth, ...chat } = live;
    this.key = { guildId: live.guildId, huntId: live.id };
    this.chat = chat;
    this.#live = live;
    this.#pack = pack;
    this.#epoch = epoch;
  }

  get phase(): BoardView['phase']['status'] {
    return (this.#board?.phase ?? game.phase(this.#live.hunt, this.#pack)).status;
  }

  get ended(): boolean {
    return this.#live.hunt.phase.status === 'ended';
  }

  get board(): BoardView {
    this.#board ??= game.board(this.#live.hunt, this.#pack);
    return this.#board;
  }

  get ambience(): Ambience {
    this.#ambience ??= { ...game.ambience(this.#live.hunt, this.#pack), muted: this.chat.muted };
    return this.#ambience;
  }

  /** Everything that can be asked in this hunt, with its keywords and examples. It is the same array each time. */
  get topics(): readonly AskTopic[] {
    return topicsIn(game.stage(this.#live.hunt, this.#pack));
  }

  /** Every member who has set out, those who have gone included. */
  get played(): Participant[] {
    return participants(this.#live);
  }

  view(seat: Seat): PlayerView {
    return game.view(this.#live.hunt, seat, this.#pack, this.board);
  }

  /** As its panel shows it: without its notice, once that has been read. */
  unreadView(seat: Seat): PlayerView {
    const known = this.#unread[seat];
    if (known) return known;
    const [view, readAt = 0] = [this.view(seat), this.seated(seat)?.readAt];
    const unread = view.notice && (view.noticeAt ?? readAt) < readAt ? { ...view, notice: undefined } : view;
    this.#unread[seat] = unread;
    return unread;
  }

  seated(seat: Seat): LiveSeat | undefined {
    return this.chat.seats[seat];
  }

  isRecent(at: HuntTime, withinMs: number): boolean {
    return this.#live.hunt.now - at < withinMs;
  }

  /** Nothing for a member who has left. */
  seatOf(memberId: string): Seat | undefined {
    const seat = this.chat.seats.findIndex((seated) => seated.memberId === memberId);
    return this.#live.hunt.players[seat]?.attendance === 'present' ? seat : undefined;
  }

  /** The epoch milliseconds of a hunt time, as long as the clock keeps running. */
  wallTime(time: HuntTime): number {
    return this.#epoch + time;
  }
}
