import { once } from 'node:events';
import {
  type APIGatewayBotInfo,
  type Client,
  DiscordAPIError,
  DiscordjsErrorCodes,
  Events,
  GatewayCloseCodes,
  OAuth2Scopes,
  PermissionFlagsBits,
  Routes,
} from 'discord.js';
import type { Cancel, Clock } from '../../system/clock.js';
import { OperatorError } from '../../system/operator-error.js';
import { count as counted } from '../../text/format.js';
import type { Command } from '../interactions/command.js';
import { IDENTIFY_GAP_MS, type IdentifyOptions, IdentifyThrottler } from './identify-throttler.js';
import { ForeignReply, retryAfterOf } from './replies.js';

const { ViewChannel, SendMessages, SendMessagesInThreads, CreatePublicThreads, AttachFiles, Connect, Speak } =
  PermissionFlagsBits;
const READY_WITHIN_MS = 120_000;
const TOKEN_REFUSED = "Discord refused DISCORD_TOKEN. Copy it again from your application's Bot page (Reset Token).";
const SHARDS_REFUSED = 'Discord refused this number of shards. Set SHARD_COUNT to what `deadair doctor` advises.';
const FATAL_CLOSES: Record<number, string> = {
  [GatewayCloseCodes.AuthenticationFailed]: TOKEN_REFUSED,
  [GatewayCloseCodes.InvalidShard]: SHARDS_REFUSED,
  [GatewayCloseCodes.ShardingRequired]: SHARDS_REFUSED,
};

function roughly(ms: number): string {
  const minutes = Math.max(1, Math.round(ms / 60_000));
  return minutes < 120 ? counted(minutes, 'minute') : counted(Math.round(minutes / 60), 'hour');
}

/** Nothing for an error that is no rate limit. */
function explainBlock(error: unknown): string | undefined {
  if (error instanceof ForeignReply ? error.status !== 429 : retryAfterOf(error) === 0) return undefined;
  const span = retryAfterOf(error) > 0 ? `for ${roughly(retryAfterOf(error))}` : 'for now, and does not say how long';
  return `Discord has blocked this address or bot ${span} (HTTP 429), after too many requests. The usual causes are a crash loop, or other bots on a shared host. Wait it out, or move to an address of your own: restarting does not help.`;
}

export function explainLogin(error: unknown, api: string): OperatorError {
  const block = explainBlock(error);
  if (block) return new OperatorError(block);
  const { code, message } = error as { code?: unknown; message?: string };
  if (code === DiscordjsErrorCodes.TokenInvalid || (error instanceof DiscordAPIError && error.status === 401)) {
    return new OperatorError(TOKEN_REFUSED);
  }
  return new OperatorError(
    `Could not connect to Discord at ${URL.parse(api)?.host} (${message || code}). Check the network and DISCORD_API_URL.`,
  );
}

/** After some close codes the library never reconnects, and the process would run on with no events. */
export function onFatalClose(client: Client, listener: (fault: OperatorError) => void): void {
  client.once(Events.ShardDisconnect, ({ code }) => {
    const other = `Discord closed the gateway for good (${code} ${GatewayCloseCodes[code]}). Start the bot again.`;
    listener(new OperatorError(FATAL_CLOSES[code] ?? other));
  });
}

/** Resolves once every shard of this client is ready. */
export async function connect(client: Client, token: string, withinMs: number): Promise<void> {
  let fatal: OperatorError | undefined;
  onFatalClose(client, (fault) => {
    fatal = fault;
  });
  const stopWaiting = new AbortController();
  const late = setTimeout(() => stopWaiting.abort(), withinMs);
  try {
    await Promise.all([client.login(token), once(client, Events.ClientReady, { signal: stopWaiting.signal })]);
  } catch (error) {
    const cause = stopWaiting.signal.aborted ? new Error(`not ready after ${Math.ceil(withinMs / 1000)} s`) : error;
    stopWaiting.abort();
    throw fatal ?? explainLogin(cause, client.rest.options.api);
  } finally {
    clearTimeout(late);
  }
}

type LoginOptions = Omit<IdentifyOptions, 'rest'> & { clock: Clock };

/** Logs a client in, and rations every identify that it makes from then on. */
export class Login {
  readonly #client: Client;
  readonly #options: LoginOptions;
  readonly #throttler: IdentifyThrottler;
  #closed = false;
  #cancelWait: Cancel | undefined;

  constructor(client: Client, options: LoginOptions) {
    this.#client = client;
    this.#options = options;
    this.#throttler = new IdentifyThrottler({ ...options, rest: client.rest });
    client.options.ws = { ...client.options.ws, buildIdentifyThrottler: () => this.#throttler };
    const { log } = options;
    client.on(Events.ShardReady, (shard) => log.info({ shard, of: client.options.shardCount }, 'A shard is ready'));
    client.on(Events.ShardResume, (shard) => log.info({ shard }, 'A shard has resumed'));
    client.on(Events.ShardReconnecting, (shard) => {
      // The library also says this of a shard that it is closing for good.
      if (!this.#closed) log.info({ shard }, 'A shard is reconnecting, and its hunts stand still');
    });
  }

  async begin(token: string): Promise<void> {
    const { shards, log } = this.#options;
    this.#client.rest.setToken(token);
    const gateway = await this.#whenLetIn();
    const count = shards?.count ?? gateway.shards;
    if (count < gateway.shards) log.warn({ count, advised: gateway.shards }, 'Discord advises a higher SHARD_COUNT');
    // Every other shard of the bot may be ahead in the queue to identify.
    const queueMs = (2 * IDENTIFY_GAP_MS * (count - 1)) / gateway.session_start_limit.max_concurrency;
    await connect(this.#client, token, READY_WITHIN_MS + queueMs);
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#client.destroy();
    this.#throttler.close();
    this.#cancelWait?.();
  }

  /** It sits out a block, since a supervisor would restart a process that exited, and each try may lengthen it. */
  async #whenLetIn(): Promise<APIGatewayBotInfo> {
    const { clock, log } = this.#options;
    const { rest } = this.#client;
    for (;;) {
      try {
        return await this.#throttler.beforeLogin();
      } catch (error) {
        const [fault, waitMs] = [explainLogin(error, rest.options.api), retryAfterOf(error)];
        if (waitMs === 0) throw fault;
        log.error({ waitMs }, `${fault.message} The bot will try again by itself`);
        await new Promise<void>((resolve) => {
          this.#cancelWait = clock.after(waitMs, resolve);
        });
      }
    }
  }
}

export async function registerCommands(client: Client, commands: Command[]): Promise<void> {
  const body = commands.map(({ definition }) => definition);
  await client.rest.put(Routes.applicationCommands(client.application?.id ?? ''), { body }).catch((error: Error) => {
    const block = explainBlock(error);
    if (block) throw new OperatorError(block);
    const cause = error.message.replace(/\s+/g, ' ');
    throw new OperatorError(`Discord did not take the slash commands (${cause}). Try again in a minute.`);
  });
}

export function inviteLink(client: Client): string {
  return client.generateInvite({
    scopes: [OAuth2Scopes.Bot, OAuth2Scopes.ApplicationsCommands],
    permissions: [ViewChannel, SendMessages, SendMessagesInThreads, CreatePublicThreads, AttachFiles, Connect, Speak],
  });
}
