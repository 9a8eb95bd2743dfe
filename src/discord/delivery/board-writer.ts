import { PermissionFlagsBits, RESTJSONErrorCodes } from 'discord.js';
import type { HuntKey, Snapshot } from '../../hunts/snapshot.js';
import type { Cancel } from '../../system/clock.js';
import { splitLines } from '../../text/format.js';
import type { VoiceStatus } from '../../voice/contract.js';
import { backOffMs, isRefusal, retryAfterOf } from '../connection/replies.js';
import { type Origin, permissionsIn, timedOutUntil, whyCannotPost } from '../interactions/access.js';
import type { Basis, WatchedSnapshot } from '../panel/basis.js';
import { type Layout, TEXT_LIMIT } from '../panel/layout.js';
import { boardScreen } from '../panel/panel.js';
import { announce } from './announce.js';
import { BoardMessage, type ChannelParts } from './board-message.js';
import type { BoardPace } from './board-pace.js';
import type { Draft, DrawingParts, Shown } from './drawing.js';
import { holds, isSameMessage, lacksPicture, layOut, looksLike, withPicture } from './drawing.js';
import { errorCode, type Frame, textOnly } from './outgoing.js';

const RETRY_MS = 2000;
/** Long enough for the picture worker to start, which a lobby's title is often the first to need. */
const PICTURE_WAIT_MS = 1000;
const RECHECK_MS = 5 * 60_000;

export interface BoardParts extends DrawingParts, ChannelParts {
  pace: BoardPace;
  /** Nothing for a hunt that has no use for voice. */
  voiceStatus(snapshot: Snapshot): VoiceStatus | undefined;
}

/** The one writer of a hunt's public messages: its board, its announcements, and at the end its report. */
export class BoardWriter {
  readonly #parts: BoardParts;
  readonly #key: HuntKey;
  readonly #channelId: string;
  readonly #message: BoardMessage;
  #shown: Shown | undefined;
  /** What the board that is shown rests on. */
  #basis: Basis | undefined;
  #shownPhase: string | undefined;
  #failures = 0;
  #stale = false;
  /** While Discord refuses the channel, nothing is sent until something shows that it no longer would. */
  #state: 'open' | 'refused' | 'closed' = 'open';
  #writing: Promise<void> | undefined;
  #endWait: Cancel | undefined;
  #cancelRecheck: Cancel | undefined;

  constructor(parts: BoardParts, { key, chat }: Snapshot) {
    this.#parts = parts;
    this.#key = key;
    this.#channelId = chat.channelId;
    this.#message = new BoardMessage(parts, chat);
  }

  isTouchedBy(snapshot: Snapshot): boolean {
    return !this.#isCurrent(snapshot) && !looksLike(this.#layOut(snapshot), this.#shown);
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

  /** Tries a channel again that refused it, unless the bot is known to be still shut out. A call from there knows best. */
  recheckAccess(call?: Origin): void {
    if (this.#state !== 'refused') return;
    const { client, clock } = this.#parts;
    const place = call?.channelId === this.#channelId ? call : permissionsIn(client, this.#channelId);
    if ((place && whyCannotPost(place)) || this.#timedOutUntil() > clock.now()) {
      this.#recheckLater();
      return;
    }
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
    this.#cancelRecheck?.();
  }

  /** Whether Discord has this board already, as far as can be told without laying it out. */
  #isCurrent(snapshot: Snapshot): boolean {
    return this.#shown !== undefined && !lacksPicture(this.#shown) && holds(this.#basis, snapshot);
  }

  #layOut(snapshot: Snapshot): Draft | undefined {
    const screen = (watched: WatchedSnapshot): Layout => boardScreen(watched, watched.ask(this.#parts.voiceStatus));
    return layOut(this.#parts, snapshot, screen, true);
  }

  async #write(snapshot: Snapshot): Promise<void> {
    const { boardId, unpostedReport } = snapshot.chat;
    if (unpostedReport !== undefined) {
      await announce(this.#parts, this.#message.posts, snapshot);
      await this.#conclude(snapshot, unpostedReport, this.#layOut(snapshot));
    } else {
      if (!this.#isCurrent(snapshot)) await this.#update(this.#layOut(snapshot));
      if (this.#message.id !== boardId) await this.#parts.hunts.amend(this.#key, { boardId: this.#message.id });
      await announce(this.#parts, this.#message.posts, snapshot);
    }
    this.#failures = 0;
  }

  async #update(draft: Draft | undefined): Promise<void> {
    const before = this.#shown;
    if (!draft) return;
    if (looksLike(draft, before) && !lacksPicture(before)) {
      this.#basis = draft.basis;
      return;
    }
    await this.#show(draft, async (frame, shown) =>
      isSameMessage(shown, before)
        ? shown.picture
        : this.#message.show(frame, before?.picture).finally(() => this.#wait()),
    );
  }

  async #show(draft: Draft, send: (frame: Frame, shown: Shown) => Promise<string | undefined>): Promise<void> {
    const place = draft.wanted ? permissionsIn(this.#parts.client, this.#channelId) : undefined;
    const wanted = place?.appPermissions.has(PermissionFlagsBits.AttachFiles) ? draft.wanted : undefined;
    const late = (): void => this.refresh();
    const { frame, shown } = await withPicture(this.#parts, { ...draft, wanted }, late, { waitMs: PICTURE_WAIT_MS });
    this.#shown = undefined;
    this.#shown = { ...shown, wanted: draft.wanted, picture: await send(frame, shown) };
    this.#basis = draft.basis;
  }

  /** The report, and then the verdict below it, where a phone shows it. Each step is safe to take again. */
  async #conclude({ board }: Snapshot, report: string, verdict: Draft | undefined): Promise<void> {
    const spoiler = board.settings.daily !== undefined;
    try {
      for (const [index, piece] of splitLines(report, TEXT_LIMIT - 2).entries())
        await this.#message.posts.post(`r${index}`, textOnly({ spoiler, parts: [piece] }));
      if (verdict) await this.#show(verdict, (frame) => this.#message.moveToEnd(frame));
    } catch (error) {
      // A bot that may not post can often still edit, and the crew should not wait for the verdict.
      if (isRefusal(error) && this.#message.id && !this.#isGone(error))
        await this.#update(verdict).catch(() => undefined);
      throw error;
    }
    await this.#parts.hunts.amend(this.#key, { boardId: this.#message.id, unpostedReport: undefined });
  }

  #wait(atLeastMs = 0): void {
    const { clock, pace } = this.#parts;
    this.#endWait?.();
    const cancel = clock.after(Math.max(atLeastMs, pace.startWait()), () => {
      this.#endWait?.();
      if (this.#stale) this.refresh();
    });
    this.#endWait = (): void => {
      cancel();
      pace.endWait();
      this.#endWait = undefined;
    };
  }

  #timedOutUntil(): number {
    return timedOutUntil(this.#parts.client.guilds.cache.get(this.#key.guildId));
  }

  /** Discord says nothing when a time-out lapses, and an ended hunt may get no more presses. */
  #recheckLater(): void {
    const { clock } = this.#parts;
    const timedOutFor = this.#timedOutUntil() - clock.now();
    this.#cancelRecheck?.();
    const waitMs = timedOutFor > 0 ? Math.min(RECHECK_MS, timedOutFor + 1000) : RECHECK_MS;
    this.#cancelRecheck = clock.after(waitMs, () => this.recheckAccess());
  }

  /** The channel is deleted, or the bot has been removed. */
  #isGone(error: unknown): boolean {
    const removed = errorCode(error) !== undefined && !this.#parts.client.guilds.cache.has(this.#key.guildId);
    return removed || errorCode(error) === RESTJSONErrorCodes.UnknownChannel;
  }

  async #recover(error: unknown): Promise<void> {
    const { log, hunts } = this.#parts;
    log.warn({ err: error, hunt: this.#key.huntId }, 'The board could not be written');
    if (this.#state === 'closed') return;
    if (this.#isGone(error)) {
      this.#state = 'closed';
      await hunts.halt(this.#key, 'stopped');
      await hunts.amend(this.#key, { unpostedReport: undefined });
      return;
    }
    this.#stale = true;
    this.#wait(Math.max(retryAfterOf(error), backOffMs(++this.#failures, RETRY_MS)));
    if (errorCode(error) === undefined) return;
    this.#state = 'refused';
    this.#recheckLater();
  }
}
