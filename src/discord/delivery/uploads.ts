import { LRUCache } from 'lru-cache';
import type { Clock } from '../../system/clock.js';
import type { Log } from '../../system/log.js';
import { deliver, type Frame, type Outgoing } from './outgoing.js';

const TEXT_ONLY_MS = 5 * 60_000;

/** Remembers where a picture was refused. Each refusal delays a screen, and counts towards a block of the bot's address. */
export class Uploads {
  readonly #parts: { clock: Clock; log: Log };
  readonly #refusedAt = new LRUCache<string, number>({ max: 10_000 });

  constructor(parts: { clock: Clock; log: Log }) {
    this.#parts = parts;
  }

  allowedIn(channelId: string): boolean {
    const refusedAt = this.#refusedAt.get(channelId);
    return refusedAt === undefined || this.#parts.clock.steady() - refusedAt >= TEXT_ONLY_MS;
  }

  /** Resolves with the name of the picture that the message now has. */
  async deliver(
    channelId: string,
    frame: Frame,
    shownPicture: string | undefined,
    send: (message: Outgoing) => Promise<unknown>,
  ): Promise<string | undefined> {
    const refusal = await deliver(frame, shownPicture, send);
    if (!refusal) return frame.picture?.name;
    const { clock, log } = this.#parts;
    log.warn({ err: refusal, channel: channelId }, 'A picture was refused, so this channel gets text for 5 minutes');
    this.#refusedAt.set(channelId, clock.steady());
    return undefined;
  }
}
