import { InteractionResponseType, REST, RESTJSONErrorCodes, RequestMethod, Routes } from 'discord.js';
import type { Telemetry } from '../../system/telemetry.js';
import { WARY_REST } from '../connection/replies.js';
import { errorCode, type Outgoing } from './outgoing.js';
import { withPictureForm } from './picture-form.js';

const DEFERRALS = [
  InteractionResponseType.DeferredMessageUpdate,
  InteractionResponseType.DeferredChannelMessageWithSource,
];

const TIMEOUT_MS = 5000;
/** Beyond this, a request's time-out follows its size, at the pace of an uplink of a quarter of a megabit. */
const SMALL_BYTES = 128 * 1024;
const SLOWEST_BYTES_A_MS = 32;

/** What is left of a token's own rate limit. */
export interface Allowance {
  remaining: number;
  resetAfterMs: number;
}

/**
 * Requests made with an interaction's token. Discord exempts them from its global limit and discord.js does not, so they
 * have a client of their own. It rejects when rate limited, so that a press never queues behind an older edit,
 * and leaves retries to its callers, who know what a repeat would mean.
 */
export class TokenRoutes {
  readonly #rest: REST;
  /** A request can shorten its client's time-out, but not lengthen it. */
  readonly #patientRest: REST;
  readonly #applicationId: () => string;
  readonly #telemetry: Telemetry;

  constructor(applicationId: () => string, telemetry: Telemetry, api?: string) {
    this.#applicationId = applicationId;
    this.#telemetry = telemetry;
    this.#rest = new REST({
      ...WARY_REST,
      ...(api && { api }),
      globalRequestsPerSecond: Number.POSITIVE_INFINITY,
      // The library keeps a handler for every token that it has seen.
      handlerSweepInterval: 10_000,
      rejectOnRateLimit: () => true,
      retries: 0,
      timeout: TIMEOUT_MS,
    });
    this.#patientRest = new REST({ ...this.#rest.options, timeout: 15 * 60_000 });
  }

  /** `arrivedAt` is the interaction's, by `performance.now()`. */
  async respond(
    { id, token, arrivedAt }: { id: string; token: string; arrivedAt: number },
    type: InteractionResponseType,
    { body, files = [] }: { body?: object; files?: Outgoing['files'] } = {},
  ): Promise<void> {
    try {
      const request = withPictureForm({ type, data: body }, files);
      await this.#rest.post(Routes.interactionCallback(id, token), { ...request, auth: false });
    } catch (error) {
      if (errorCode(error) === RESTJSONErrorCodes.UnknownInteraction) this.#telemetry.emit('answerMissed');
      throw error;
    }
    this.#telemetry.emit('answered', performance.now() - arrivedAt, DEFERRALS.includes(type));
    this.#telemetry.emit('uploaded', files);
  }

  async edit(
    token: string,
    message: { body: object; files: Outgoing['files'] },
    messageId?: string,
  ): Promise<Allowance> {
    const fullRoute = Routes.webhookMessage(this.#applicationId(), token, messageId);
    const form = withPictureForm(message.body, message.files);
    const request = { ...form, fullRoute, method: RequestMethod.Patch, auth: false };
    const bytes = message.files.reduce((sum, { data }) => sum + (data instanceof Uint8Array ? data.length : 0), 0);
    const timeoutMs = TIMEOUT_MS + Math.ceil(bytes / SLOWEST_BYTES_A_MS);
    const response = await (bytes > SMALL_BYTES
      ? this.#patientRest.queueRequest({ ...request, signal: AbortSignal.timeout(timeoutMs) })
      : this.#rest.queueRequest(request));
    await response.arrayBuffer();
    this.#telemetry.emit('uploaded', message.files);
    return {
      remaining: Number(response.headers.get('X-RateLimit-Remaining') ?? Number.POSITIVE_INFINITY),
      resetAfterMs: 1000 * Number(response.headers.get('X-RateLimit-Reset-After')),
    };
  }

  /** Gives the new message's id. */
  async followUp(token: string, message: Outgoing): Promise<string> {
    const posted = await this.#rest.post(Routes.webhook(this.#applicationId(), token), { ...message, auth: false });
    this.#telemetry.emit('uploaded', message.files);
    return (posted as { id: string }).id;
  }

  async delete(token: string): Promise<void> {
    await this.#rest.delete(Routes.webhookMessage(this.#applicationId(), token), { auth: false });
  }

  close(): void {
    for (const rest of [this.#rest, this.#patientRest]) {
      rest.clearHandlerSweeper();
      rest.clearHashSweeper();
    }
  }
}
