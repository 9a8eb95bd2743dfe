import { RateLimitError } from 'discord.js';
import PQueue from 'p-queue';
import { GLANCE_MS } from '../../hunts/navigation.js';
import type { PanelHandle } from '../../hunts/seat.js';
import type { HuntKey, Snapshot } from '../../hunts/snapshot.js';
import { type Cancel, systemClock } from '../../system/clock.js';
import type { Telemetry } from '../../system/telemetry.js';
import { backOffMs, ForeignReply, retryAfterOf } from '../connection/replies.js';
import type { Answer } from '../interactions/answer.js';
import type { Basis, WatchedSnapshot } from '../panel/basis.js';
import { type Layout, pictureOf } from '../panel/layout.js';
import { panelScreen } from '../panel/panel.js';
import type { Speech } from '../speech/contract.js';
import type { Draft, DrawingParts, Shown } from './drawing.js';
import { arrangementOf, holds, isSameMessage, lacksPicture, layOut, looksLike, withPicture } from './drawing.js';
import { errorCode, type Frame, type Outgoing } from './outgoing.js';
import type { TokenRoutes } from './token-routes.js';

/** Discord allows 15 minutes. */
const TOKEN_LASTS_MS = 14.5 * 60_000;
const RETRY_MS = 1000;
const RETRIES = 6;
/** Of a token's rate limit, this many edits are kept back for a warning. */
const RESERVED_EDITS = 2;

const warning = (reason?: string): string | undefined => reason && `⚠️ ${reason}`;

export interface PanelParts extends DrawingParts {
  tokens: TokenRoutes;
  telemetry: Telemetry;
  speech?(snapshot: Snapshot, memberId: string): Speech | undefined;
}

export interface PanelAnswer {
  answer: Answer;
  panel: PanelHandle;
  /** The interaction that created the pressed message. A first answer is never told the message's own id. */
  pressedOrigin?: string;
  reason?: string;
  /** It answers a control, and not a typed command. */
  tapped: boolean;
}

/**
 * The one writer of a member's panel. Edits go one at a time, so they land in order. An answer never waits for one:
 * if the two overlap, either may land last, so the screen is sent again once both have.
 */
export class PanelWriter {
  readonly #parts: PanelParts;
  readonly #key: HuntKey;
  readonly #memberId: string;
  readonly #answers = new PQueue({ concurrency: 1 });
  readonly #edits = new PQueue({ concurrency: 1 });
  #handle: PanelHandle | undefined;
  /** On the steady clock, so that setting the date does not age a token. */
  #usableUntil = 0;
  #origin: string | undefined;
  #shown: Shown | undefined;
  /** The last snapshot looked at, what its screen rests on, and its draft if that is still to be sent. */
  #checked: { snapshot: Snapshot; basis?: Basis; draft?: Draft } | undefined;
  /** Since the last layout, something outside the snapshot has changed. */
  #outdated = false;
  #editInFlight = false;
  /** Which controls are where, and when a press or an edit last put something new under the member's finger. */
  #arrangement = '';
  #changedAt = Number.NEGATIVE_INFINITY;
  /** An answer that must be sent again, so that it keeps its reason. */
  #overlapped: { text: string; reason?: string } | undefined;
  #failures = 0;
  /** Until this real time, only a warning or a stalk is sent. */
  #reservedUntil = 0;
  #cancelRetry: Cancel | undefined;

  constructor(parts: PanelParts, key: HuntKey, memberId: string, handle?: PanelHandle) {
    this.#parts = parts;
    this.#key = key;
    this.#memberId = memberId;
    if (handle) this.#hold(handle);
    // Edits stand back while there are answers to give.
    this.#answers.on('idle', () => this.refresh());
  }

  /** Whether a tap that arrives now may have been aimed at the screen before this one. */
  get justChanged(): boolean {
    return this.#parts.clock.steady() - this.#changedAt < GLANCE_MS;
  }

  isTouchedBy(snapshot: Snapshot): boolean {
    if (this.#answers.pending > 0) return true;
    if (!this.#isUsable(this.#handle)) return false;
    const checked = this.#outdated ? undefined : this.#checked;
    if (checked && (checked.snapshot === snapshot || holds(checked.basis, snapshot))) checked.snapshot = snapshot;
    else {
      const draft = this.#layOut(snapshot, this.#handle);
      this.#checked = { snapshot, basis: draft?.basis, draft: looksLike(draft, this.#shown) ? undefined : draft };
    }
    return !this.#shown || this.#checked?.draft !== undefined;
  }

  /** Brings the panel up to date, unless it is already. */
  refresh(): void {
    const snapshot = this.#parts.hunts.snapshot(this.#key);
    if (!snapshot || this.#edits.size > 0 || this.#answers.pending > 0) return;
    if (this.#edits.pending > 0 || this.#needsEdit(snapshot)) void this.#edits.add(() => this.#edit());
  }

  /** What the panel shows has changed, though its hunt has not. */
  outdate(): void {
    this.#outdated = true;
  }

  answer(press: PanelAnswer): Promise<void> {
    return this.#answers.add(() => this.#answer(press));
  }

  async idle(): Promise<void> {
    await this.#answers.onIdle();
    await this.#edits.onIdle();
  }

  async close(): Promise<void> {
    await this.idle();
    this.#cancelRetry?.();
    this.#handle = undefined;
  }

  #needsEdit(snapshot: Snapshot): boolean {
    return this.isTouchedBy(snapshot) || lacksPicture(this.#shown);
  }

  #isUsable(handle: PanelHandle | undefined): handle is PanelHandle {
    return handle !== undefined && this.#parts.clock.steady() < this.#usableUntil;
  }

  #hold(handle: PanelHandle): void {
    const { clock } = this.#parts;
    this.#handle = handle;
    this.#usableUntil = clock.steady() + TOKEN_LASTS_MS - Math.max(0, clock.now() - handle.issuedAt);
  }

  readonly #speechIn = (snapshot: Snapshot): Speech | undefined => this.#parts.speech?.(snapshot, this.#memberId);

  #layOut(snapshot: Snapshot, { mayAttach }: PanelHandle): Draft | undefined {
    this.#outdated = false;
    const screen = (watched: WatchedSnapshot): Layout =>
      panelScreen(watched, this.#memberId, watched.ask(this.#speechIn));
    return layOut(this.#parts, snapshot, screen, mayAttach);
  }

  async #answer({ answer, panel, pressedOrigin, reason, tapped }: PanelAnswer): Promise<void> {
    const snapshot = this.#parts.hunts.snapshot(this.#key);
    const draft = snapshot && this.#layOut(snapshot, panel);
    if (!snapshot || !draft) throw new Error('The panel could not be drawn');
    const { frame, shown } = await withPicture(this.#parts, draft, () => this.refresh());
    const missing = lacksPicture(shown) && pictureOf(draft.layout);
    if (missing) this.#parts.telemetry.emit('answeredWithout', missing.kind.name);
    const samePanel = answer.inPlace && pressedOrigin !== undefined && pressedOrigin === this.#origin;
    const [previous, overlaps] = [this.#handle, this.#editInFlight && answer.inPlace];
    const showing = samePanel ? this.#shown?.picture : undefined;
    const kept = showing && answer.mayKeep(showing) ? showing : undefined;
    this.#arrangement = arrangementOf(draft.layout);
    this.#changedAt = Number.NEGATIVE_INFINITY;
    const send = (message: Outgoing): ReturnType<Answer['send']> => answer.send(message);
    const sending = this.#parts.uploads.deliver(snapshot.chat.channelId, frame.withReason(warning(reason)), kept, send);
    shown.picture = await this.#changing(tapped, sending).finally(() => {
      this.#shown = undefined;
    });
    // The reason is left out of what counts as shown, so that it stays up until the screen changes.
    if (!overlaps) [this.#shown, this.#checked] = [shown, { snapshot, basis: draft.basis }];
    this.#overlapped = overlaps ? { text: shown.text, reason } : undefined;
    if (!answer.inPlace && this.#isUsable(previous)) void this.#delete(previous);
    this.#hold(panel);
    this.#origin = answer.inPlace ? pressedOrigin : answer.id;
    [this.#failures, this.#reservedUntil] = [0, 0];
  }

  /** The member may see a change at any moment from its being sent until Discord has replied. */
  async #changing<Reply>(counts: boolean, sending: Promise<Reply>): Promise<Reply> {
    if (counts) this.#changedAt = this.#parts.clock.steady();
    const reply = await sending;
    if (counts) this.#changedAt = this.#parts.clock.steady();
    return reply;
  }

  async #delete({ token }: PanelHandle): Promise<void> {
    await this.#edits.onIdle();
    await this.#parts.tokens.delete(token).catch(() => undefined);
  }

  async #edit(): Promise<void> {
    const [handle, snapshot] = [this.#handle, this.#parts.hunts.snapshot(this.#key)];
    if (!snapshot || !this.#isUsable(handle) || this.#answers.pending > 0) return;
    try {
      const reservedFor = this.#reservedUntil - systemClock.steady();
      if (reservedFor > 0 && snapshot.board.threat === 'calm') return this.#retryIn(reservedFor);
      if (!this.#needsEdit(snapshot)) return;
      const draft = this.#checked?.draft ?? this.#layOut(snapshot, handle);
      if (!draft) return;
      // While the picture waits or is drawn, something newer may come along.
      const overtaken = (): boolean => this.#edits.size > 0 || this.#answers.pending > 0 || handle !== this.#handle;
      const { frame, shown } = await withPicture(this.#parts, draft, () => this.refresh(), { redraw: overtaken });
      if (overtaken()) return;
      const reason = this.#overlapped?.text === shown.text ? this.#overlapped.reason : undefined;
      const moved = this.#arrangement !== arrangementOf(draft.layout);
      this.#arrangement = arrangementOf(draft.layout);
      if (!isSameMessage(shown, this.#shown))
        shown.picture = await this.#changing(moved, this.#send(handle, snapshot, frame.withReason(warning(reason))));
      if (handle !== this.#handle) return;
      [this.#shown, this.#checked] = [shown, { snapshot, basis: draft.basis }];
      [this.#overlapped, this.#failures] = [undefined, 0];
    } catch (error) {
      if (handle === this.#handle) this.#recover(error);
    }
  }

  async #send(handle: PanelHandle, { chat }: Snapshot, frame: Frame): Promise<string | undefined> {
    const edit = async (message: Outgoing): Promise<void> => {
      if (handle !== this.#handle) return;
      const { remaining, resetAfterMs } = await this.#parts.tokens.edit(handle.token, message);
      const reservedFor = remaining <= RESERVED_EDITS ? resetAfterMs : 0;
      if (handle === this.#handle) this.#reservedUntil = systemClock.steady() + reservedFor;
    };
    const kept = this.#shown?.picture;
    [this.#shown, this.#editInFlight] = [undefined, true];
    return this.#parts.uploads.deliver(chat.channelId, frame, kept, edit).finally(() => {
      this.#editInFlight = false;
    });
  }

  /** Discord's limits run on real time, whatever clock the hunt has. */
  #retryIn(ms: number): void {
    this.#cancelRetry?.();
    this.#cancelRetry = systemClock.after(ms, () => this.refresh());
  }

  /** A token that Discord has refused is never used again: the panel revives on its next press. */
  #recover(error: unknown): void {
    if (error instanceof RateLimitError) {
      this.#retryIn(error.retryAfter);
      return;
    }
    const level = error instanceof ForeignReply && this.#failures === 0 ? 'warn' : 'debug';
    this.#parts.log[level]({ err: error }, 'A panel could not be edited');
    if (errorCode(error) !== undefined) {
      this.#handle = undefined;
      return;
    }
    const waitMs = Math.max(retryAfterOf(error), backOffMs(++this.#failures, RETRY_MS));
    this.#reservedUntil = systemClock.steady() + waitMs;
    if (this.#failures <= RETRIES) this.#retryIn(waitMs);
  }
}
