import { type APIMessage, type REST, RESTJSONErrorCodes, Routes } from 'discord.js';
import type { Hunts } from '../../hunts/hunts.js';
import type { HuntKey, Snapshot } from '../../hunts/snapshot.js';
import type { Painter } from '../../pictures/painter.js';
import type { Cancel, Clock } from '../../system/clock.js';
import type { Log } from '../../system/log.js';
import { splitLines } from '../../text/format.js';
import { type Layout, TEXT_LIMIT } from '../panel/layout.js';
import type { BoardPace } from './board-pace.js';
import { Frame, type Imprint, type Outgoing, pictureFor, textOnly } from './outgoing.js';
import { errorCode } from './token-routes.js';

const { UnknownMessage, UnknownChannel, MaximumNumberOfEditsToMessagesOlderThanOneHourReached } = RESTJSONErrorCodes;
const NEEDS_REPOST: unknown[] = [
  UnknownMessage,
  MaximumNumberOfEditsToMessagesOlderThanOneHourReached,
  RESTJSONErrorCodes.InvalidActionOnArchivedThread,
];

export interface BoardSurroundings {
  rest: REST;
  hunts: Hunts;
  painter: Painter;
  pace: BoardPace;
  clock: Clock;
  log: Log;
}

export interface BoardSource {
  draw(): Layout | undefined;
  mayAttach(snapshot: Snapshot): boolean;
}

/** The one writer of a hunt's public messages: its board, and at the end its report. */
export class BoardWriter {
  readonly #world: BoardSurroundings;
  readonly #key: HuntKey;
  readonly #source: BoardSource;
  #boardId: string | undefined;
  /** The board that a new one replaces, which makes the new post's nonce. */
  #replaces = '';
  #shown: Imprint | undefined;
  #shownPhase: string | undefined;
  #reportPiecesPosted = 0;
  #stale = false;
  /** Discord has refused the channel. Nothing more is sent until something shows that it would not. */
  #shutOut = false;
  #writing: Promise<void> | undefined;
  #endRest: Cancel | undefined;
  #closed = false;

  constructor(world: BoardSurroundings, { key, chat }: Snapshot, source: BoardSource) {
    this.#world = world;
    this.#key = key;
    this.#source = source;
    this.#boardId = chat.boardId;
  }

  /** Edits are merged while the board rests, but a change of phase goes at once. */
  refresh(): void {
    this.#stale = true;
    const snapshot = this.#world.hunts.snapshot(this.#key);
    if (!snapshot || this.#writing || this.#shutOut || this.#closed) return;
    if (this.#endRest && snapshot.phase === this.#shownPhase) return;
    this.#endRest?.();
    this.#stale = false;
    this.#shownPhase = snapshot.phase;
    this.#writing = this.#write(snapshot)
      .catch((error: unknown) => this.#recover(error))
      .finally(() => {
        this.#writing = undefined;
        if (this.#stale) this.refresh();
      });
  }

  async posted(): Promise<boolean> {
    this.refresh();
    await this.#writing;
    return this.#boardId !== undefined;
  }

  letBackIn(): void {
    if (!this.#shutOut) return;
    this.#shutOut = false;
    this.refresh();
  }

  async idle(): Promise<void> {
    while (this.#writing) await this.#writing;
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#writing;
    this.#endRest?.();
  }

  async #write(snapshot: Snapshot): Promise<void> {
    const layout = this.#source.draw();
    if (layout) {
      const picture = this.#source.mayAttach(snapshot)
        ? await pictureFor(layout, this.#world, () => this.refresh())
        : undefined;
      const frame = new Frame(layout, picture);
      if (!frame.equals(this.#shown)) await this.#show(snapshot, frame).finally(() => this.#rest());
    }
    if (this.#boardId !== snapshot.chat.boardId) await this.#world.hunts.amend(this.#key, { boardId: this.#boardId });
    if (snapshot.chat.unpostedReport !== undefined) await this.#postReport(snapshot, snapshot.chat.unpostedReport);
  }

  async #show(snapshot: Snapshot, frame: Frame): Promise<void> {
    const shown = this.#shown;
    this.#shown = undefined;
    if (this.#boardId) {
      try {
        await this.#world.rest.patch(
          Routes.channelMessage(snapshot.chat.channelId, this.#boardId),
          frame.replacing(shown),
        );
      } catch (error) {
        if (!NEEDS_REPOST.includes(errorCode(error))) throw error;
        [this.#replaces, this.#boardId] = [this.#boardId, undefined];
      }
    }
    this.#boardId ??= await this.#post(snapshot, frame.replacing(undefined), `b${this.#replaces.slice(-12)}`);
    this.#shown = frame.imprint;
  }

  /** The nonce makes a retry, even after a restart, return the earlier message rather than post another. */
  async #post({ chat }: Snapshot, { body, files }: Outgoing, name: string): Promise<string> {
    const once = { ...body, nonce: `${chat.id}${name}`.slice(-25), enforce_nonce: true };
    const message = await this.#world.rest.post(Routes.channelMessages(chat.channelId), { body: once, files });
    return (message as APIMessage).id;
  }

  async #postReport(snapshot: Snapshot, report: string): Promise<void> {
    const spoiler = snapshot.board.settings.daily !== undefined;
    for (const piece of splitLines(report, TEXT_LIMIT - 2).slice(this.#reportPiecesPosted)) {
      await this.#post(snapshot, textOnly({ spoiler, parts: [piece] }), `r${this.#reportPiecesPosted}`);
      this.#reportPiecesPosted += 1;
    }
    await this.#world.hunts.amend(this.#key, { unpostedReport: undefined });
  }

  #rest(): void {
    const { clock, pace } = this.#world;
    this.#endRest?.();
    const cancel = clock.after(pace.startRest(), () => {
      this.#endRest?.();
      if (this.#stale) this.refresh();
    });
    this.#endRest = (): void => {
      cancel();
      pace.endRest();
      this.#endRest = undefined;
    };
  }

  async #recover(error: unknown): Promise<void> {
    const { log, hunts } = this.#world;
    log.warn({ err: error, hunt: this.#key.huntId }, 'The board could not be written');
    this.#stale = true;
    this.#shutOut = errorCode(error) !== undefined;
    if (!this.#shutOut) this.#rest();
    if (errorCode(error) === UnknownChannel) await hunts.halt(this.#key, 'stopped');
  }
}
