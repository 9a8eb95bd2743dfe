import {
  type Client,
  Events,
  type Interaction,
  InteractionResponseType,
  type RawFile,
  RESTJSONErrorCodes,
  Status,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { RequestBudget } from '../discord/connection/request-budget.js';
import { errorCode, type TokenRoutes } from '../discord/delivery/token-routes.js';
import type { Painter } from '../pictures/painter.js';
import { around } from './around.js';
import type { Meters } from './meters.js';
import type { Strain } from './strain.js';

const DEFERRALS = [
  InteractionResponseType.DeferredMessageUpdate,
  InteractionResponseType.DeferredChannelMessageWithSource,
];

interface DiscordParts {
  client: Client;
  tokens: TokenRoutes;
  painter: Painter;
  budget: RequestBudget;
  strain: Strain;
}

function kindOf(interaction: Interaction): string {
  if (interaction.isAutocomplete()) return 'autocomplete';
  if (interaction.isCommand()) return 'command';
  return interaction.isModalSubmit() ? 'modal' : 'control';
}

/** Times each interaction from its arrival until Discord has taken the first answer, which also gives the strain. */
function meterAnswers(meters: Meters, { client, tokens, strain }: DiscordParts): void {
  const kinds = ['command', 'control', 'modal', 'autocomplete'];
  const countPress = meters.counter('presses_total', 'Interactions received', 'kind', kinds);
  const countDeferral = meters.counter('deferrals_total', 'Answers that were not ready in 1.5 s');
  const countMissed = meters.counter('missed_answers_total', "Answers that came after Discord's deadline");
  const time = meters.timer('answer_seconds', 'From an interaction arriving to Discord taking its first answer');
  meters.gauge('strain', '0 at ease, 1 without pictures, 2 with boards slowed as well', () => strain.level);

  const arrivals = new LRUCache<string, number>({ max: 10_000 });
  client.on(Events.InteractionCreate, (interaction) => {
    if (arrivals.has(interaction.id)) return;
    arrivals.set(interaction.id, performance.now());
    countPress(kindOf(interaction));
  });
  around(tokens, 'respond', async (respond, { id }, type) => {
    const elapsed = (): number => performance.now() - (arrivals.peek(id) ?? performance.now());
    try {
      await respond();
    } catch (error) {
      if (errorCode(error) === RESTJSONErrorCodes.UnknownInteraction) {
        countMissed();
        strain.answered(Number.POSITIVE_INFINITY);
      }
      throw error;
    }
    if (DEFERRALS.includes(type)) countDeferral();
    time(elapsed());
    strain.answered(elapsed());
  });
}

function meterPictures(meters: Meters, { client, tokens, painter }: DiscordParts): void {
  const outcomes = ['delivered', 'dropped'];
  const count = meters.counter('pictures_total', 'Pictures uploaded, or left out of a screen', 'outcome', outcomes);
  const uploading = async <Reply>(send: () => Promise<Reply>, files: RawFile[] = []): Promise<Reply> => {
    const reply = await send();
    for (const { name } of files) if (/\.(webp|png|gif)$/.test(name)) count('delivered');
    return reply;
  };
  around(tokens, 'respond', (send, _interaction, _type, message) => uploading(send, message?.files));
  around(tokens, 'edit', (send, _token, { files }) => uploading(send, files));
  around(tokens, 'followUp', (send, _token, { files }) => uploading(send, files));
  around(client.rest, 'queueRequest', (send, { files }) => uploading(send, files));
  around(painter, 'paint', async (paint) => {
    const picture = await paint();
    if (!picture) count('dropped');
    return picture;
  });
}

function meterRequests(meters: Meters, { client, budget }: DiscordParts): void {
  const count = meters.counter('requests_total', 'Requests under the global limit', 'status', ['429']);
  meters.gauge('requests_waiting', "Requests queued for this process's part of that limit", () => budget.waiting);
  around(client.rest.options, 'makeRequest', async (send) => {
    let status = 'failed';
    try {
      const response = await send();
      status = String(response.status);
      return response;
    } finally {
      count(status);
    }
  });
}

function meterGateway(meters: Meters, { client }: DiscordParts): void {
  const { ws, guilds } = client;
  meters.gauge('servers', "Servers on this process's shards", () => guilds.cache.size);
  meters.gauges('shard_up', 'Whether a shard is connected', 'shard', () =>
    ws.shards.mapValues(({ status }) => Number(status === Status.Ready)),
  );
  meters.gauges('shard_ping_seconds', "The round trip of a shard's last heartbeat", 'shard', () =>
    ws.shards.filter(({ ping }) => ping >= 0).mapValues(({ ping }) => ping / 1000),
  );
  const count = meters.counter('sessions_total', 'Gateway sessions', 'how', ['identified', 'resumed']);
  client.on(Events.ShardReady, () => count('identified'));
  client.on(Events.ShardResume, () => count('resumed'));
}

export function meterDiscord(meters: Meters, parts: DiscordParts): void {
  for (const meter of [meterAnswers, meterPictures, meterRequests, meterGateway]) meter(meters, parts);
}
