import { setTimeout as sleep } from 'node:timers/promises';
import type { APIModalInteractionResponseCallbackData, APIUnfurledMediaItem, Interaction, Message } from 'discord.js';
import { ComponentType, InteractionResponseType, MessageFlags, RESTJSONErrorCodes } from 'discord.js';
import type { Cancel, Clock } from '../../system/clock.js';
import { type Text, textFor } from '../../text/messages.js';
import { backOffMs, isRefusal, retryAfterOf } from '../connection/replies.js';
import { errorCode, type Outgoing, textOnly } from '../delivery/outgoing.js';
import type { TokenRoutes } from '../delivery/token-routes.js';
import { type Layout, note } from '../panel/layout.js';

const DEFER_AFTER_MS = 1500;
const RETRIES = 3;
const RETRY_MS = 100;
/** Nobody is still waiting for an answer after this. */
const LONGEST_WAIT_MS = 10_000;
/** An edit that changes nothing. Every edit must say again that nobody is to be pinged. */
const NO_CHANGE = { body: { allowed_mentions: { parse: [] } }, files: [] };
const { UnknownInteraction, InteractionHasAlreadyBeenAcknowledged } = RESTJSONErrorCodes;
const { ChannelMessageWithSource, DeferredChannelMessageWithSource, DeferredMessageUpdate } = InteractionResponseType;

/** The answer came too late, or another process gave it. Either way the token is no use. */
export function isUnanswerable(error: unknown): boolean {
  return errorCode(error) === UnknownInteraction || errorCode(error) === InteractionHasAlreadyBeenAcknowledged;
}

function privately({ body, files }: Outgoing): Outgoing {
  return { body: { ...body, flags: body.flags | MessageFlags.Ephemeral }, files };
}

function picturesOn(message: Message | undefined): APIUnfurledMediaItem[] {
  return (message?.components ?? [])
    .flatMap((block) => (block.type === ComponentType.Container ? block.components : []))
    .flatMap((block) => (block.type === ComponentType.MediaGallery ? block.items : []))
    .map(({ media }) => media.data);
}

/** Of all edits, only an update in answer to a press drops the files that it does not list. */
function keepingPictures({ body, files }: Outgoing, pressed: Message | undefined): Outgoing {
  if (body.attachments) return { body, files };
  const attachments = picturesOn(pressed).flatMap(({ attachment_id: id }) => (id ? { id } : []));
  return { body: { ...body, attachments }, files };
}

/** Tries again after a rate limit, a server error or a lost connection, but never after a refusal. */
async function withRetries(request: () => Promise<unknown>): Promise<void> {
  for (let retries = 0; ; retries++) {
    try {
      await request();
      return;
    } catch (error) {
      // The try before this one landed, and only its reply was lost.
      if (retries > 0 && errorCode(error) === InteractionHasAlreadyBeenAcknowledged) return;
      const waitMs = retryAfterOf(error) || backOffMs(retries + 1, RETRY_MS);
      if (isRefusal(error) || retries === RETRIES || waitMs > LONGEST_WAIT_MS) throw error;
      await sleep(waitMs);
    }
  }
}

/** The answer to one interaction, which is always private. If it is not ready in 1.5 s, it defers by itself. */
export class Answer {
  readonly id: string;
  readonly token: string;
  readonly arrivedAt = performance.now();
  /** In the member's own language. */
  readonly t: Text;
  readonly #routes: TokenRoutes;
  readonly #cancelDeferral: Cancel;
  #acknowledged: Promise<void> | undefined;
  readonly #pressed: Message | undefined;
  /** Until its message is edited, a menu keeps what was picked, and picking that again sends nothing. */
  #menuStuck: boolean;
  #inPlace: boolean;
  #written = false;

  constructor(interaction: Interaction, routes: TokenRoutes, clock: Clock) {
    this.id = interaction.id;
    this.token = interaction.token;
    this.t = textFor(interaction.locale);
    this.#pressed = ('message' in interaction && interaction.message) || undefined;
    this.#menuStuck = interaction.isAnySelectMenu();
    this.#inPlace = !!this.#pressed?.flags.has(MessageFlags.Ephemeral);
    this.#routes = routes;
    // Whoever writes the answer meets a failure when they await the acknowledgement.
    this.#cancelDeferral = clock.after(DEFER_AFTER_MS, () => void this.defer().catch(() => undefined));
  }

  /** Meets the 3 s deadline, if that is still to do. */
  defer(): Promise<void> {
    if (this.#acknowledged) return this.#acknowledged;
    if (this.#inPlace) return this.#acknowledge(DeferredMessageUpdate);
    return this.#acknowledge(DeferredChannelMessageWithSource, { body: { flags: MessageFlags.Ephemeral } });
  }

  /** Whether it replaces the private message that was pressed, rather than being a new one. */
  get inPlace(): boolean {
    return this.#inPlace;
  }

  /** Whether the message had this picture when it was pressed. One that an edit brought later has no id to keep it by. */
  mayKeep(pictureName: string): boolean {
    return picturesOn(this.#pressed).some(({ url }) => url.includes(pictureName));
  }

  /** Leaves the message that was pressed alone. After a deferral it is too late, and this does nothing. */
  asNewMessage(): void {
    if (!this.#acknowledged) this.#inPlace = false;
  }

  /** Writes the answer. Called again, it edits it. */
  async send(message: Outgoing): Promise<void> {
    const [first, written] = [!this.#acknowledged, this.#written];
    this.#written = true;
    try {
      await this.#write(message);
    } catch (error) {
      // Discord refused this message, not the interaction, so there is still time to say that something broke.
      if (first && isRefusal(error) && !isUnanswerable(error)) this.#acknowledged = undefined;
      this.#written = written;
      // The message was deleted as it was pressed, as an old panel is when a new one opens.
      if (!first || !this.#inPlace || errorCode(error) !== RESTJSONErrorCodes.UnknownMessage) throw error;
      this.#inPlace = false;
      await this.send(message);
    }
  }

  show(layout: Layout): Promise<void> {
    return this.send(textOnly(layout));
  }

  /** A new private message, which leaves whatever was pressed or already answered as it is. */
  async add(message: Outgoing): Promise<void> {
    if (this.#menuStuck && !this.#written && (this.#inPlace || !this.#acknowledged)) await this.#freeMenu();
    if (!this.#inPlace && !this.#written) return this.send(message);
    if (!this.#acknowledged) return this.#acknowledge(ChannelMessageWithSource, privately(message));
    await this.#acknowledged;
    return withRetries(() => this.#routes.followUp(this.token, privately(message)));
  }

  /** Like `add`, for large files. They go in an edit of `placeholder`, which unlike a new message is safe to repeat. */
  async addFiles(message: Outgoing, placeholder: Layout): Promise<void> {
    await this.defer();
    if (!this.#inPlace && !this.#written) return this.send(message);
    let messageId: string | undefined;
    await withRetries(async () => {
      messageId = await this.#routes.followUp(this.token, privately(textOnly(placeholder)));
    });
    await withRetries(() => this.#routes.edit(this.token, message, messageId));
  }

  tell(text: string): Promise<void> {
    return this.add(textOnly(note(text)));
  }

  /** A modal cannot follow a deferral, so open it before any slow work. */
  openModal(modal: APIModalInteractionResponseCallbackData): Promise<void> {
    return this.#acknowledge(InteractionResponseType.Modal, { body: modal });
  }

  async #freeMenu(): Promise<void> {
    [this.#menuStuck, this.#inPlace] = [false, true];
    await (this.#acknowledged ?? this.#acknowledge(DeferredMessageUpdate));
    // The member is owed their reason even if this fails.
    await withRetries(() => this.#routes.edit(this.token, NO_CHANGE)).catch(() => undefined);
  }

  async #write(message: Outgoing): Promise<void> {
    if (this.#acknowledged)
      await this.#acknowledged.then(() => withRetries(() => this.#routes.edit(this.token, message)));
    else if (this.#inPlace)
      await this.#acknowledge(InteractionResponseType.UpdateMessage, keepingPictures(message, this.#pressed));
    else await this.#acknowledge(ChannelMessageWithSource, privately(message));
  }

  #acknowledge(type: InteractionResponseType, message?: Parameters<TokenRoutes['respond']>[2]): Promise<void> {
    this.#cancelDeferral();
    this.#acknowledged = withRetries(() => this.#routes.respond(this, type, message));
    return this.#acknowledged;
  }
}
