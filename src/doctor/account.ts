import { type APIApplication, type APIGatewayBotInfo, type REST, Routes } from 'discord.js';
import { identifyWaitMs, readGateway } from '../discord/connection/identify-throttler.js';
import { explainLogin } from '../discord/connection/login.js';
import type { Shards } from '../discord/connection/shards.js';
import type { Say } from './findings.js';

function checkLogins(
  { session_start_limit: allowance, shards: advised }: APIGatewayBotInfo,
  shards: Shards | undefined,
  say: Say,
): void {
  const left = `${allowance.remaining} of today's ${allowance.total} logins are left`;
  const waitMs = identifyWaitMs(allowance, shards?.count ?? advised);
  if (waitMs === 0) say.ok(`${left}.`);
  else say.warn(`Only ${left}, so a start waits ${Math.ceil(waitMs / 1000)} s. Look for a crash loop.`);
  if (!shards) return;
  if (shards.count < advised) say.warn(`Discord advises ${advised} shards. Raise SHARD_COUNT from ${shards.count}.`);
  else say.ok(`This process runs ${shards.ids.length} of ${shards.count} shards, and Discord advises ${advised}.`);
}

/** Reads only, and never touches the gateway. `rest` has the token. */
export async function checkAccount(rest: REST, shards: Shards | undefined, say: Say): Promise<void> {
  const refused = (error: unknown): never => {
    throw explainLogin(error, rest.options.api);
  };
  const application = (await rest.get(Routes.currentApplication()).catch(refused)) as APIApplication;
  say.ok(`Discord takes the token, for the application "${application.name}".`);
  if (application.interactions_endpoint_url) {
    say.fail(
      "Discord sends every press to an Interactions Endpoint URL, and none to the bot. Clear it on the application's General Information page.",
    );
  }
  checkLogins(await readGateway(rest).catch(refused), shards, say);

  const isEmpty = async (route: `/${string}`): Promise<boolean> =>
    ((await rest.get(route).catch(refused)) as unknown[]).length === 0;
  if (await isEmpty(Routes.userGuilds()))
    say.warn('The bot is in no server. Open the invite link that `deadair start` prints.');
  if (await isEmpty(Routes.applicationCommands(application.id)))
    say.warn('No slash commands are registered yet. `deadair start` does that, in the process that runs shard 0.');
}
