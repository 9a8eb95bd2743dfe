import type { BoardView, Hooks, HuntTime, PlayerView, Seat } from '../../engine/index.js';
import type { Comfort, LiveSeat } from '../../hunts/seat.js';
import type { Markup } from '../../text/format.js';
import type { Speech } from '../speech/contract.js';
import type { IdFor } from './control-id.js';
import type { Wording } from './controls.js';

/** Enough to put what the whole crew knows into words. */
export interface Account extends Wording {
  board: BoardView;
}

/** What the board is drawn from. */
export interface BoardCanvas extends Account {
  chat: { seats: LiveSeat[]; muted: boolean };
  id: IdFor;
  /** Reads "in 24 minutes", and counts down without an edit. */
  countdown(time: HuntTime): Markup;
  /** A screen that read `board.now` instead would be laid out again at every change. */
  isRecent(at: HuntTime, withinMs: number): boolean;
  /** Whose panel it is. Nobody's on the board. */
  reader?: Seat;
  /** On the board, a line about the voice channel. */
  voice?: string;
}

/** What every screen of a panel is drawn from. */
export interface Canvas extends BoardCanvas {
  /** Without its notice, once that has been read. */
  view: PlayerView;
  seated: LiveSeat;
  comfort: Comfort;
  /** Only where a member can ask aloud. */
  speech?: Speech;
  /** Every feature's, since the guide also tells of what this hunt is played without. */
  allHooks: Hooks;
}
