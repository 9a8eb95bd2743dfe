import type { RESTOptions, ResponseLike } from 'discord.js';
import { Client, DefaultRestOptions, GatewayIntentBits, Options } from 'discord.js';
import type { Telemetry } from '../../system/telemetry.js';
import { fromDiscord, WARY_REST } from './replies.js';
import type { RequestBudget } from './request-budget.js';
import type { Shards } from './shards.js';

const CACHED_USERS = 1000;
const CACHED_MEMBERS_A_SERVER = 25;
const REPLY_WITHIN_MS = 15_000;
const QUEUE_FOR_AT_MOST_MS = 120_000;

export interface ClientOptions {
  api: string | undefined;
  shards: Shards | undefined;
  budget: RequestBudget;
  telemetry?: Telemetry;
}

/** A member is waiting for a new board or thread, so edits go last. The time in the queue is no part of the deadline. */
function within({ budget, telemetry }: ClientOptions): RESTOptions['makeRequest'] {
  return (url, request) =>
    budget.spend(request.method === 'PATCH' ? 'last' : 'first', async (): Promise<ResponseLike> => {
      const late = new AbortController();
      const timer = setTimeout(() => late.abort(), REPLY_WITHIN_MS);
      let response: ResponseLike | undefined;
      try {
        request.signal?.throwIfAborted();
        response = await DefaultRestOptions.makeRequest(url, { ...request, signal: late.signal });
        return await fromDiscord(response);
      } finally {
        clearTimeout(timer);
        telemetry?.emit('request', String(response?.status ?? 'failed'));
      }
    });
}

/** Neither intent is privileged. Members' messages are never read, so none is cached. */
export function createClient(options: ClientOptions): Client {
  const { api, shards } = options;
  const client = new Client({
    intents: [GatewayIntentBits.Guilds, GatewayIntentBits.GuildVoiceStates],
    shards: 'auto',
    // With 'auto' it is ignored. Left at 1, the library reads SHARD_COUNT by itself, and throws if that is empty.
    shardCount: 2,
    rest: {
      ...WARY_REST,
      ...(api && { api }),
      globalRequestsPerSecond: Number.POSITIVE_INFINITY,
      timeout: QUEUE_FOR_AT_MOST_MS,
      makeRequest: within(options),
    },
    makeCache: Options.cacheWithLimits({
      ...Options.DefaultMakeCacheSettings,
      MessageManager: 0,
      GuildEmojiManager: 0,
      // The library would keep everyone who has ever pressed anything. Each interaction brings its own member.
      UserManager: { maxSize: CACHED_USERS, keepOverLimit: ({ id, client }) => id === client.user?.id },
      GuildMemberManager: {
        maxSize: CACHED_MEMBERS_A_SERVER,
        keepOverLimit: ({ id, client, guild }) =>
          id === client.user?.id || Boolean(guild.voiceStates.cache.get(id)?.channelId),
      },
    }),
  });
  if (shards) Object.assign(client.options, { shards: shards.ids, shardCount: shards.count });
  return client;
}
