import { InteractionResponseType, REST, RESTJSONErrorCodes, RequestMethod, Routes } from 'discord.js';
import type { Telemetry } from '../../system/telemetry.js';
import { WARY_REST } from '../connection/replies.js';
import { errorCode, type Outgoing } from './outgoing.js';

const DEFERRALS = [
  InteractionResponseType.DeferredMessageUpdate,
  InteractionResponseType.DeferredChannelMessageWithSource,
];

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
      timeout: 5000,
    });
  }

  /** `arrivedAt` is the interaction's, by `performance.now()`. */
  async respond(
    { id, token, arrivedAt }: { id: string; token: string; arrivedAt: number },
    type: InteractionResponseType,
    { body, files = [] }: { body?: object; files?: Outgoing['files'] } = {},
  ): Promise<void> {
    try {
      await this.#rest.post(Routes.interactionCallback(id, token), { body: { type, data: body }, files, auth: false });
    } catch (error) {
      if (errorCode(error) === RESTJSONErrorCodes.UnknownInteraction) this.#telemetry.emit('answerMissed');
      throw error;
    }
    this.#telemetry.emit('answered', performance.now() - arrivedAt, DEFERRALS.includes(type));
    this.#telemetry.emit('uploaded', files);
  }

  async edit(token: string, message: { body: object; files: Outgoing['files'] }): Promise<Allowance> {
    const fullRoute = Routes.webhookMessage(this.#applicationId(), token);
    const response = await this.#rest.queueRequest({ ...message, fullRoute, method: RequestMethod.Patch, auth: false });
    await response.arrayBuffer();
    this.#telemetry.emit('uploaded', message.files);
    return {
      remaining: Number(response.headers.get('X-RateLimit-Remaining') ?? Number.POSITIVE_INFINITY),
      resetAfterMs: 1000 * Number(response.headers.get('X-RateLimit-Reset-After')),
    };
  }

  async followUp(token: string, message: Outgoing): Promise<void> {
    await this.#rest.post(Routes.webhook(this.#applicationId(), token), { ...message, auth: false });
    this.#telemetry.emit('uploaded', message.files);
  }

  async delete(token: string): Promise<void> {
    await this.#rest.delete(Routes.webhookMessage(this.#applicationId(), token), { auth: false });
  }

  close(): void {
    this.#rest.clearHandlerSweeper();
    this.#rest.clearHashSweeper();
  }
}
