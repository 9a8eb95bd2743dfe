import { RateLimitError } from 'discord.js';
import type { PanelHandle } from '../../hunts/seat.js';
import type { Painter } from '../../pictures/painter.js';
import { type Cancel, type Clock, systemClock } from '../../system/clock.js';
import type { Log } from '../../system/log.js';
import type { Answer } from '../interactions/answer.js';
import type { Layout } from '../panel/layout.js';
import { deliver, Frame, type Imprint, pictureFor } from './outgoing.js';
import { errorCode, type TokenRoutes } from './token-routes.js';

/** Discord allows 15 minutes. */
const TOKEN_LASTS_MS = 14.5 * 60_000;
const RETRY_MS = 1000;
const RETRIES = 3;
/** Of a token's rate limit, this many edits are kept back for a warning. */
const RESERVED_EDITS = 2;

export interface PanelSurroundings {
  tokens: TokenRoutes;
  painter: Painter;
  clock: Clock;
  log: Log;
}

export interface PanelSource {
  /** The newest screen, or nothing once the hunt has gone. */
  draw(): Layout | undefined;
  /** Whether a press is on its way, whose answer will show the newest screen anyway. */
  pressPending(): boolean;
  urgent(): boolean;
  /** The same object for as long as the hunt is unchanged. */
  version(): object | undefined;
}

export interface PanelAnswer {
  answer: Answer;
  panel: PanelHandle;
  /** The interaction that created the pressed message. A first answer is never told the message's own id. */
  pressedOrigin?: string;
  reason?: string;
}

/** The one writer of a member's panel. It has one request in flight, so a late edit never overwrites a warning. */
export class PanelWriter {
  readonly #world: PanelSurroundings;
  readonly #source: PanelSource;
  #handle: PanelHandle | undefined;
  #origin: string | undefined;
  #shown: Imprint | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  /** What the last answer was drawn from, unless its picture has come since. */
  #answeredFrom: object | undefined;
  #redrawQueued = false;
  #failures = 0;
  /** Until this real time, only an urgent screen is sent. */
  #sparingUntil = 0;
  #cancelRetry: Cancel | undefined;

  constructor(world: PanelSurroundings, source: PanelSource, handle: PanelHandle | undefined) {
    this.#world = world;
    this.#source = source;
    this.#handle = handle;
  }

  /** Brings the panel up to date, unless it is already. */
  refresh(): void {
    if (this.#redrawQueued) return;
    this.#redrawQueued = true;
    this.#inTurn(() => this.#redraw()).catch((error: unknown) => this.#recover(error));
  }

  answer({ answer, panel, pressedOrigin, reason }: PanelAnswer): Promise<void> {
    return this.#inTurn(async () => {
      const layout = this.#source.draw();
      if (!layout) throw new Error('The panel could not be drawn');
      this.#answeredFrom = this.#source.version();
      const picture = panel.mayAttach ? await pictureFor(layout, this.#world, () => this.#pictureCame()) : undefined;
      const frame = new Frame(layout, picture);
      const sent = reason ? new Frame({ ...layout, parts: [`⚠️ ${reason}`, ...layout.parts] }, picture) : frame;
      const samePanel = answer.inPlace && pressedOrigin !== undefined && pressedOrigin === this.#origin;
      const [previous, shown] = [this.#handle, this.#shown];
      this.#shown = undefined;
      await deliver(sent, samePanel ? shown : undefined, (message) => answer.send(message));
      // The reason is left out of what counts as shown, so that it stays up until the screen changes.
      [this.#handle, this.#shown, this.#origin] = [panel, frame.imprint, answer.inPlace ? pressedOrigin : answer.id];
      [this.#failures, this.#sparingUntil] = [0, 0];
      if (!answer.inPlace && this.#isAlive(previous)) this.#world.tokens.delete(previous.token).catch(() => undefined);
    });
  }

  async idle(): Promise<void> {
    for (let queue: unknown; queue !== this.#queue; await queue) queue = this.#queue;
  }

  async close(): Promise<void> {
    await this.idle();
    this.#cancelRetry?.();
    this.#handle = undefined;
  }

  #pictureCame(): void {
    this.#answeredFrom = undefined;
    this.refresh();
  }

  #inTurn(task: () => Promise<void>): Promise<void> {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => undefined);
    return result;
  }

  #isAlive(handle: PanelHandle | undefined): handle is PanelHandle {
    return handle !== undefined && this.#world.clock.now() - handle.issuedAt < TOKEN_LASTS_MS;
  }

  async #redraw(): Promise<void> {
    this.#redrawQueued = false;
    const handle = this.#handle;
    if (!this.#isAlive(handle) || this.#source.pressPending()) return;
    if (this.#shown && this.#answeredFrom === this.#source.version()) return;
    const spareFor = this.#sparingUntil - systemClock.now();
    if (spareFor > 0 && !this.#source.urgent()) return this.#retryIn(spareFor);
    const layout = this.#source.draw();
    if (!layout) return;
    const picture = handle.mayAttach ? await pictureFor(layout, this.#world, () => this.#pictureCame()) : undefined;
    const frame = new Frame(layout, picture);
    // If the hunt moved on while the picture was drawn, the next turn has something newer to show.
    if (frame.equals(this.#shown) || this.#redrawQueued || this.#source.pressPending()) return;
    const shown = this.#shown;
    this.#shown = undefined;
    const { remaining, resetAfterMs } = await deliver(frame, shown, (message) =>
      this.#world.tokens.edit(handle.token, message),
    );
    [this.#shown, this.#failures] = [frame.imprint, 0];
    this.#sparingUntil = remaining <= RESERVED_EDITS ? systemClock.now() + resetAfterMs : 0;
  }

  /** Discord's limits run on real time, whatever clock the hunt has. */
  #retryIn(ms: number): void {
    this.#cancelRetry?.();
    this.#cancelRetry = systemClock.after(ms, () => this.refresh());
  }

  /** A token that Discord has refused is never used again: the panel revives on its next press. */
  #recover(error: unknown): void {
    const limited = error instanceof RateLimitError;
    if (!limited) this.#world.log.debug({ err: error }, 'A panel could not be edited');
    if (errorCode(error) !== undefined) this.#handle = undefined;
    else if (limited || ++this.#failures <= RETRIES) this.#retryIn(limited ? error.retryAfter : RETRY_MS);
  }
}
