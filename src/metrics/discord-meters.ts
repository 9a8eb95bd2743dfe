import { type Client, Events, Status } from 'discord.js';
import type { RequestBudget } from '../discord/connection/request-budget.js';
import type { LoadShedder } from '../discord/delivery/load-shedder.js';
import type { Telemetry } from '../system/telemetry.js';
import type { Meters } from './meters.js';

interface DiscordParts {
  client: Client;
  telemetry: Telemetry;
  budget: RequestBudget;
  shedder: LoadShedder;
}

export function meterDiscord(meters: Meters, { client, telemetry, budget, shedder }: DiscordParts): void {
  const kinds = ['command', 'control', 'modal', 'autocomplete'];
  telemetry.on('interaction', meters.counter('presses_total', 'Interactions received', 'kind', kinds));
  const countDeferral = meters.counter('deferrals_total', 'Answers that were not ready in 1.5 s');
  telemetry.on('answerMissed', meters.counter('missed_answers_total', "Answers that came after Discord's deadline"));
  const time = meters.timer('answer_seconds', 'From an interaction arriving to Discord taking its first answer');
  telemetry.on('answered', (ms, deferred) => {
    if (deferred) countDeferral();
    time(ms);
  });
  meters.gauge('strain', '0 at ease, 1 without pictures, 2 with boards slowed as well', () => shedder.level);

  const outcomes = ['delivered', 'dropped'];
  const count = meters.counter('pictures_total', 'Pictures uploaded, or left out of a screen', 'outcome', outcomes);
  telemetry.on('pictureDropped', () => count('dropped'));
  const bare = meters.counter('answers_without_picture_total', 'Answers whose picture was not ready', 'picture', [
    'map',
  ]);
  telemetry.on('answeredWithout', bare);
  telemetry.on('uploaded', (files) => {
    for (const { name } of files) if (/\.(webp|jpg|png|gif)$/.test(name)) count('delivered');
  });

  telemetry.on('request', meters.counter('requests_total', 'Requests under the global limit', 'status', ['429']));
  meters.gauge('requests_waiting', "Requests queued for this process's part of that limit", () => budget.waiting);

  const { ws, guilds } = client;
  meters.gauge('servers', "Servers on this process's shards", () => guilds.cache.size);
  meters.gauges('shard_up', 'Whether a shard is connected', 'shard', () =>
    ws.shards.mapValues(({ status }) => Number(status === Status.Ready)),
  );
  meters.gauges('shard_ping_seconds', "The round trip of a shard's last heartbeat", 'shard', () =>
    ws.shards.filter(({ ping }) => ping >= 0).mapValues(({ ping }) => ping / 1000),
  );
  const countSession = meters.counter('sessions_total', 'Gateway sessions', 'how', ['identified', 'resumed']);
  client.on(Events.ShardReady, () => countSession('identified'));
  client.on(Events.ShardResume, () => countSession('resumed'));
}
