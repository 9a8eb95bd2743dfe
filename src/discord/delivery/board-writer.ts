import { PermissionFlagsBits, RESTJSONErrorCodes } from 'discord.js';
import type { HuntKey, Snapshot } from '../../hunts/snapshot.js';
import type { Cancel } from '../../system/clock.js';
import { splitLines } from '../../text/format.js';
import type { VoiceStatus } from '../../voice/contract.js';
import { permissionsIn } from '../interactions/access.js';
import { type Layout, TEXT_LIMIT } from '../panel/layout.js';
import { boardScreen } from '../panel/panel.js';
import { BoardMessage, type ChannelParts } from './board-message.js';
import type { BoardPace } from './board-pace.js';
import type { Draft, DrawingParts, Shown } from './drawing.js';
import { isSameMessage, lacksPicture, layOut, looksLike, withPicture } from './drawing.js';
import { errorCode, textOnly } from './outgoing.js';

export interface BoardParts extends DrawingParts, ChannelParts {
  pace: BoardPace;
  /** Nothing for a hunt that has no use for voice. */
  voiceStatus(snapshot: Snapshot): VoiceStatus | undefined;
}

/** The one writer of a hunt's public messages: its board, and at the end its report. */
export class BoardWriter {
  readonly #parts: BoardParts;
  readonly #key: HuntKey;
  readonly #message: BoardMessage;
  #shown: Shown | undefined;
  #shownPhase: string | undefined;
  #reportPiecesPosted = 0;
  #stale = false;
  /** While Discord refuses the channel, nothing is sent until something shows that it no longer would. */
  #state: 'open' | 'refused' | 'closed' = 'open';
  #writing: Promise<void> | undefined;
  #endWait: Cancel | undefined;

  constructor(parts: BoardParts, { key, chat }: Snapshot) {
    this.#parts = parts;
    this.#key = key;
    this.#message = new BoardMessage(parts, key.huntId, chat.channelId, chat.boardId);
  }

  isTouchedBy(snapshot: Snapshot): boolean {
    return !looksLike(this.#layOut(snapshot), this.#shown);
  }

  /** Edits are merged while the board waits its turn, but a change of phase goes at once. */
  refresh(): void {
    this.#stale = true;
    const snapshot = this.#parts.hunts.snapshot(this.#key);
    if (!snapshot || this.#writing || this.#state !== 'open') return;
    if (this.#endWait && snapshot.phase === this.#shownPhase) return;
    this.#endWait?.();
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
    return this.#message.id !== undefined;
  }

  accessRestored(): void {
    if (this.#state !== 'refused') return;
    this.#state = 'open';
    this.refresh();
  }

  async idle(): Promise<void> {
    while (this.#writing) await this.#writing;
  }

  async close(): Promise<void> {
    this.#state = 'closed';
    await this.#writing;
    this.#endWait?.();
  }

  #layOut(snapshot: Snapshot): Draft | undefined {
    const screen = (): Layout => boardScreen(snapshot, this.#parts.voiceStatus(snapshot));
    return layOut(this.#parts, snapshot, screen, true);
  }

  async #write(snapshot: Snapshot): Promise<void> {
    const { boardId, unpostedReport } = snapshot.chat;
    const draft = this.#layOut(snapshot);
    if (draft && (!looksLike(draft, this.#shown) || lacksPicture(this.#shown))) await this.#show(snapshot, draft);
    if (this.#message.id !== boardId) await this.#parts.hunts.amend(this.#key, { boardId: this.#message.id });
    if (unpostedReport !== undefined) await this.#postReport(snapshot, unpostedReport);
  }

  async #show({ chat }: Snapshot, draft: Draft): Promise<void> {
    const place = draft.wanted ? permissionsIn(this.#parts.client, chat.channelId) : undefined;
    const wanted = place?.appPermissions.has(PermissionFlagsBits.AttachFiles) ? draft.wanted : undefined;
    const { frame, shown } = await withPicture(this.#parts, { ...draft, wanted }, () => this.refresh());
    const before = this.#shown;
    this.#shown = undefined;
    if (!isSameMessage(shown, before)) await this.#message.show(frame, before?.picture).finally(() => this.#wait());
    this.#shown = { ...shown, wanted: draft.wanted };
  }

  async #postReport(snapshot: Snapshot, report: string): Promise<void> {
    const spoiler = snapshot.board.settings.daily !== undefined;
    for (const piece of splitLines(report, TEXT_LIMIT - 2).slice(this.#reportPiecesPosted)) {
      await this.#message.post(textOnly({ spoiler, parts: [piece] }), `r${this.#reportPiecesPosted}`);
      this.#reportPiecesPosted += 1;
    }
    await this.#parts.hunts.amend(this.#key, { unpostedReport: undefined });
  }

  #wait(): void {
    const { clock, pace } = this.#parts;
    this.#endWait?.();
    const cancel = clock.after(pace.startWait(), () => {
      this.#endWait?.();
      if (this.#stale) this.refresh();
    });
    this.#endWait = (): void => {
      cancel();
      pace.endWait();
      this.#endWait = undefined;
    };
  }

  async #recover(error: unknown): Promise<void> {
    const { log, hunts } = this.#parts;
    log.warn({ err: error, hunt: this.#key.huntId }, 'The board could not be written');
    this.#stale = true;
    if (errorCode(error) === undefined) this.#wait();
    else if (this.#state === 'open') this.#state = 'refused';
    if (errorCode(error) === RESTJSONErrorCodes.UnknownChannel) await hunts.halt(this.#key, 'stopped');
  }
}
