import { DiscordAPIError, type RawFile, RESTJSONErrorCodes } from 'discord.js';
import type { Picture } from '../../pictures/picture.js';
import { isRefusal } from '../connection/replies.js';
import { besideControls, bodyOf, type Layout, type MessageBody } from '../panel/layout.js';

export function errorCode(error: unknown): number | string | undefined {
  return error instanceof DiscordAPIError ? error.code : undefined;
}

/** One request's worth of message. */
export interface Outgoing {
  body: MessageBody & { attachments?: { id: number | string; filename?: string }[] };
  files: RawFile[];
}

export function withFiles(body: MessageBody, files: RawFile[] = []): Outgoing {
  return { body: { attachments: files.map(({ name }, id) => ({ id, filename: name })), ...body }, files };
}

export function textOnly(layout: Layout): Outgoing {
  return withFiles(bodyOf(layout));
}

/** A screen with its picture, if that could be had. */
export class Frame {
  readonly #layout: Layout;
  readonly picture: Picture | undefined;

  constructor(layout: Layout, picture: Picture | undefined) {
    this.#layout = layout;
    this.picture = picture;
  }

  withReason(line: string | undefined): Frame {
    return line ? new Frame(besideControls(this.#layout, line), this.picture) : this;
  }

  inText(): Outgoing {
    return textOnly(this.#layout);
  }

  /** Leaving out the attachments keeps the picture that is shown, so an unchanged one is not uploaded. */
  replacing(shownPicture: string | undefined): Outgoing {
    const { picture } = this;
    const body = bodyOf(this.#layout, picture?.name);
    return picture && shownPicture === picture.name ? { body, files: [] } : withFiles(body, picture ? [picture] : []);
  }
}

/** These say that the place or the message is wrong, so it is no use trying without the file. */
const NOT_ABOUT_THE_FILE: unknown[] = [
  RESTJSONErrorCodes.UnknownChannel,
  RESTJSONErrorCodes.UnknownMessage,
  RESTJSONErrorCodes.UnknownWebhook,
  RESTJSONErrorCodes.UnknownInteraction,
  RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged,
  RESTJSONErrorCodes.InvalidWebhookToken,
  RESTJSONErrorCodes.MissingAccess,
  RESTJSONErrorCodes.InvalidActionOnArchivedThread,
];

/**
 * Should Discord not find the picture that an edit meant to keep, the edit is sent again with it. Should the picture be
 * refused, the screen goes as text, and this resolves with the refusal.
 */
export async function deliver(
  frame: Frame,
  shownPicture: string | undefined,
  send: (message: Outgoing) => Promise<unknown>,
): Promise<unknown> {
  const message = frame.replacing(shownPicture);
  try {
    await send(message);
    return undefined;
  } catch (error) {
    const keptPicture = message.body.attachments === undefined;
    if (keptPicture && errorCode(error) === RESTJSONErrorCodes.InvalidFormBodyOrContentType)
      return deliver(frame, undefined, send);
    if (!frame.picture || !isRefusal(error) || NOT_ABOUT_THE_FILE.includes(errorCode(error))) throw error;
    await send(frame.inText());
    return error;
  }
}
