import { hash } from 'node:crypto';
import { type APIMessage, type Client, Routes, SnowflakeUtil } from 'discord.js';
import type { Clock } from '../../system/clock.js';
import type { Telemetry } from '../../system/telemetry.js';
import { isRefusal } from '../connection/replies.js';
import { errorCode, type Outgoing } from './outgoing.js';

/** Discord keeps a nonce for "a few minutes". */
const NONCE_TRUSTED_MS = 60_000;
const CLOCKS_DIFFER_MS = 60_000;
const PAGE = 100;
const MOST_PAGES = 10;

export interface PostParts {
  client: Client;
  clock: Clock;
  telemetry: Telemetry;
}

export interface HuntChannel {
  id: string;
  channelId: string;
  openedAt: number;
}

/**
 * Posts each of a hunt's messages once, by name. A nonce covers a quick retry. For a later one, each post has a number
 * on its container, by which it can be found in the channel's history.
 */
export class ChannelPosts {
  readonly #parts: PostParts;
  readonly #hunt: HuntChannel;
  readonly #idsByMark = new Map<number, string>();
  /** Since when, on the steady clock, there may be a post that this process does not know of. */
  #unsureSince: number | undefined;

  constructor(parts: PostParts, hunt: HuntChannel) {
    this.#parts = parts;
    this.#hunt = { id: hunt.id, channelId: hunt.channelId, openedAt: hunt.openedAt };
    if (parts.clock.now() - hunt.openedAt > NONCE_TRUSTED_MS) this.#unsureSince = Number.NEGATIVE_INFINITY;
  }

  /** The id of the message, if it has been posted. */
  async find(name: string): Promise<string | undefined> {
    const unsureFor = this.#parts.clock.steady() - (this.#unsureSince ?? Number.POSITIVE_INFINITY);
    if (unsureFor > NONCE_TRUSTED_MS) {
      await this.#readHistory().catch((error: unknown) => {
        // Where the bot may not look, twice is better than never.
        if (errorCode(error) === undefined) throw error;
      });
      this.#unsureSince = undefined;
    }
    return this.#idsByMark.get(this.#markOf(name));
  }

  async post(name: string, { body, files }: Outgoing): Promise<string> {
    const { client, clock, telemetry } = this.#parts;
    const earlier = await this.find(name);
    if (earlier) return earlier;
    const [container, ...rest] = body.components;
    const components = [{ ...container, id: this.#markOf(name) }, ...rest];
    const once = { ...body, components, nonce: `${this.#hunt.id}${name}`.slice(-25), enforce_nonce: true };
    const sentAt = clock.steady();
    try {
      const route = Routes.channelMessages(this.#hunt.channelId);
      const { id } = (await client.rest.post(route, { body: once, files })) as APIMessage;
      telemetry.emit('uploaded', files);
      this.#idsByMark.set(this.#markOf(name), id);
      return id;
    } catch (error) {
      if (!isRefusal(error)) this.#unsureSince ??= sentAt;
      throw error;
    }
  }

  /** Well clear of the numbers that Discord gives the other components, which count up from 1. */
  #markOf(name: string): number {
    return 2 ** 29 + (Number.parseInt(hash('sha1', `${this.#hunt.id}:${name}`).slice(0, 8), 16) % 2 ** 30);
  }

  async #readHistory(): Promise<void> {
    const { client } = this.#parts;
    const query = new URLSearchParams({ limit: String(PAGE) });
    for (let page = 0; page < MOST_PAGES; page++) {
      const messages = (await client.rest.get(Routes.channelMessages(this.#hunt.channelId), { query })) as APIMessage[];
      for (const { id, author, components: [container] = [] } of messages)
        if (author.id === client.user?.id && container?.id) this.#idsByMark.set(container.id, id);
      const oldest = messages[PAGE - 1]?.id;
      if (!oldest || SnowflakeUtil.timestampFrom(oldest) < this.#hunt.openedAt - CLOCKS_DIFFER_MS) return;
      query.set('before', oldest);
    }
  }
}
