import type { Client } from 'discord.js';
import { createClient } from '../discord/connection/client.js';
import { GatewayWatch } from '../discord/connection/gateway-watch.js';
import { Login } from '../discord/connection/login.js';
import { RequestBudget } from '../discord/connection/request-budget.js';
import { type Shards, shareOf } from '../discord/connection/shards.js';
import { TokenRoutes } from '../discord/delivery/token-routes.js';
import type { LiveStore } from '../hunts/stores/store.js';
import type { Clock } from '../system/clock.js';
import type { Log } from '../system/log.js';
import type { Telemetry } from '../system/telemetry.js';
import type { Parts } from './parts.js';
import type { Settings } from './settings.js';
import { shardsOf } from './shard-settings.js';

/** This process's way to Discord, not yet logged in. */
export interface Connection {
  shards: Shards | undefined;
  budget: RequestBudget;
  client: Client;
  watch: GatewayWatch;
  login: Login;
  tokens: TokenRoutes;
}

export function prepareConnection(
  settings: Settings,
  { store, clock, log, telemetry }: { store: LiveStore; clock: Clock; log: Log; telemetry: Telemetry },
  { keep }: Parts,
): Connection {
  const api = settings.DISCORD_API_URL;
  const shards = shardsOf(settings);
  const budget = new RequestBudget(settings.REQUESTS_PER_SECOND * shareOf(shards));
  const client = createClient({ api, shards, budget, telemetry });
  const watch = new GatewayWatch(client, log);
  const login = keep(new Login(client, { shards, store, clock, log }));
  const tokens = keep(new TokenRoutes(() => client.application?.id ?? '', telemetry, api));
  return { shards, budget, client, watch, login, tokens };
}
