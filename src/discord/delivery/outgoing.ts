import { hash } from 'node:crypto';
import { DiscordAPIError, type RawFile, RESTJSONErrorCodes } from 'discord.js';
import type { Painter } from '../../pictures/painter.js';
import type { Picture } from '../../pictures/picture.js';
import type { Clock } from '../../system/clock.js';
import { bodyOf, type Layout, type MessageBody, pictureOf } from '../panel/layout.js';

const PICTURE_PATIENCE_MS = 450;

/** One request's worth of message. */
export interface Outgoing {
  body: MessageBody & { attachments?: { id: number; filename: string }[] };
  files: RawFile[];
}

export function withFiles(body: MessageBody, files: RawFile[] = []): Outgoing {
  return { body: { attachments: files.map(({ name }, id) => ({ id, filename: name })), ...body }, files };
}

export function textOnly(layout: Layout): Outgoing {
  return withFiles(bodyOf(layout));
}

/** All that a writer keeps of a frame. Were whole frames kept, V8 would put every new one in its costly old space. */
export interface Imprint {
  digest: string;
  picture: string | undefined;
}

/** A screen as it is, or will be, on Discord. */
export class Frame {
  readonly imprint: Imprint;
  readonly #body: MessageBody;
  readonly #picture: Picture | undefined;

  constructor(layout: Layout, picture: Picture | undefined) {
    this.#body = bodyOf(layout, picture?.name);
    this.#picture = picture;
    this.imprint = { digest: hash('sha1', JSON.stringify(this.#body), 'base64'), picture: picture?.name };
  }

  equals(shown: Imprint | undefined): boolean {
    return shown?.digest === this.imprint.digest;
  }

  /** Leaving out the attachments keeps those of the frame that this replaces, so an unchanged picture is not uploaded. */
  replacing(shown: Imprint | undefined): Outgoing {
    if (this.#picture && shown?.picture === this.#picture.name) return { body: this.#body, files: [] };
    return withFiles(this.#body, this.#picture ? [this.#picture] : []);
  }
}

/** Waits a moment for a layout's picture. If it comes later than that, `late` is called when it does. */
export function pictureFor(
  layout: Layout,
  { painter, clock }: { painter: Painter; clock: Clock },
  late: () => void = () => undefined,
): Promise<Picture | undefined> {
  const spec = pictureOf(layout);
  const cached = spec && painter.cached(spec);
  if (!spec || cached) return Promise.resolve(cached);
  return new Promise((resolve) => {
    let gaveUp = false;
    const cancel = clock.after(PICTURE_PATIENCE_MS, () => {
      gaveUp = true;
      resolve(undefined);
    });
    void painter.paint(spec).then((picture) => {
      cancel();
      resolve(picture);
      if (gaveUp && picture) late();
    });
  });
}

/** Should Discord not find the picture that an edit meant to keep, the edit is sent again with it. */
export async function deliver<Reply>(
  frame: Frame,
  shown: Imprint | undefined,
  send: (message: Outgoing) => Promise<Reply>,
): Promise<Reply> {
  const message = frame.replacing(shown);
  try {
    return await send(message);
  } catch (error) {
    const keptPicture = message.body.attachments === undefined;
    if (
      !keptPicture ||
      !(error instanceof DiscordAPIError) ||
      error.code !== RESTJSONErrorCodes.InvalidFormBodyOrContentType
    )
      throw error;
    return send(frame.replacing(undefined));
  }
}
