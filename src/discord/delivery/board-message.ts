import { RESTJSONErrorCodes, Routes } from 'discord.js';
import { ChannelPosts, type HuntChannel, type PostParts } from './channel-posts.js';
import { errorCode, type Frame, type Outgoing } from './outgoing.js';
import type { Uploads } from './uploads.js';

const NEEDS_REPOST: unknown[] = [
  RESTJSONErrorCodes.UnknownMessage,
  RESTJSONErrorCodes.MaximumNumberOfEditsToMessagesOlderThanOneHourReached,
  RESTJSONErrorCodes.InvalidActionOnArchivedThread,
];

export interface ChannelParts extends PostParts {
  uploads: Uploads;
}

/** A hunt's public message, which is posted again if it can no longer be edited. */
export class BoardMessage {
  readonly #parts: ChannelParts;
  readonly #channelId: string;
  readonly posts: ChannelPosts;
  id: string | undefined;
  /** The message that a new one replaces, which names the new post. */
  #replaces = '';

  constructor(parts: ChannelParts, hunt: HuntChannel & { boardId?: string }) {
    this.#parts = parts;
    this.#channelId = hunt.channelId;
    this.posts = new ChannelPosts(parts, hunt);
    this.id = hunt.boardId;
  }

  /** This and `moveToEnd` resolve with the name of the picture that the message now has. */
  async show(frame: Frame, shownPicture?: string, kind = 'b'): Promise<string | undefined> {
    const { client, telemetry, uploads } = this.#parts;
    const name = `${kind}${this.#replaces.slice(-12)}`;
    const id = this.id ?? (await this.posts.find(name));
    if (!id) {
      return uploads.deliver(this.#channelId, frame, undefined, async (message) => {
        this.id = await this.posts.post(name, message);
      });
    }
    const edit = async (message: Outgoing): Promise<void> => {
      await client.rest.patch(Routes.channelMessage(this.#channelId, id), message);
      telemetry.emit('uploaded', message.files);
    };
    try {
      this.id = id;
      return await uploads.deliver(this.#channelId, frame, shownPicture, edit);
    } catch (error) {
      if (!NEEDS_REPOST.includes(errorCode(error))) throw error;
      [this.#replaces, this.id] = [id, undefined];
      return this.show(frame, undefined, kind);
    }
  }

  /** Posts it below everything else, and then deletes the old one. It does so once, however often it is called. */
  async moveToEnd(frame: Frame): Promise<string | undefined> {
    const { client, uploads } = this.#parts;
    let moved = this.id;
    const picture = await uploads.deliver(this.#channelId, frame, undefined, async (message) => {
      moved = await this.posts.post('v', message);
    });
    if (this.id && this.id !== moved) {
      await client.rest.delete(Routes.channelMessage(this.#channelId, this.id)).catch((error: unknown) => {
        if (errorCode(error) !== RESTJSONErrorCodes.UnknownMessage) throw error;
      });
    }
    this.id = moved;
    return picture;
  }
}
