import { type APIMessage, type Client, RESTJSONErrorCodes, Routes } from 'discord.js';
import type { Telemetry } from '../../system/telemetry.js';
import { errorCode, type Frame, type Outgoing } from './outgoing.js';

const NEEDS_REPOST: unknown[] = [
  RESTJSONErrorCodes.UnknownMessage,
  RESTJSONErrorCodes.MaximumNumberOfEditsToMessagesOlderThanOneHourReached,
  RESTJSONErrorCodes.InvalidActionOnArchivedThread,
];

export interface ChannelParts {
  client: Client;
  telemetry: Telemetry;
}

/** A hunt's public message, which is posted again if it can no longer be edited. */
export class BoardMessage {
  readonly #parts: ChannelParts;
  readonly #huntId: string;
  readonly #channelId: string;
  id: string | undefined;
  /** The message that a new one replaces, which makes the new post's nonce. */
  #replaces = '';

  constructor(parts: ChannelParts, huntId: string, channelId: string, id: string | undefined) {
    this.#parts = parts;
    this.#huntId = huntId;
    this.#channelId = channelId;
    this.id = id;
  }

  async show(frame: Frame, shownPicture?: string, name = 'b'): Promise<void> {
    const { client, telemetry } = this.#parts;
    if (this.id) {
      try {
        const message = frame.replacing(shownPicture);
        await client.rest.patch(Routes.channelMessage(this.#channelId, this.id), message);
        telemetry.emit('uploaded', message.files);
      } catch (error) {
        if (!NEEDS_REPOST.includes(errorCode(error))) throw error;
        [this.#replaces, this.id] = [this.id, undefined];
      }
    }
    this.id ??= await this.post(frame.replacing(undefined), `${name}${this.#replaces.slice(-12)}`);
  }

  /** `name` makes a nonce, so that a retry, even after a restart, returns the earlier message and posts no other. */
  async post({ body, files }: Outgoing, name: string): Promise<string> {
    const { client, telemetry } = this.#parts;
    const once = { ...body, nonce: `${this.#huntId}${name}`.slice(-25), enforce_nonce: true };
    const message = await client.rest.post(Routes.channelMessages(this.#channelId), { body: once, files });
    telemetry.emit('uploaded', files);
    return (message as APIMessage).id;
  }
}
