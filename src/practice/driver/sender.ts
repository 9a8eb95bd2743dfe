import type { Interaction, Opening, Outcome } from '../world/interactions.js';
import { channelPayload, memberPayload, messagePayload } from '../world/payloads.js';
import { statedPermissions } from '../world/permissions.js';
import type { World } from '../world/world.js';
import { appPermissions, Resolved } from './resolved.js';

export interface Sent {
  interaction: Interaction;
  payload: object;
  /** The bot's first answer. */
  outcome: Promise<Outcome>;
}

/** Sends an interaction to the bot, without asking whether the client would. `fill` gives its `data`. */
export function sendInteraction(world: World, opening: Opening, fill: (resolved: Resolved) => object): Sent {
  const { type, member, channel, source } = opening;
  const { guild } = member;
  const resolved = new Resolved(world, member, channel);
  const data = fill(resolved);
  const interaction = world.interactions.open(world.nextId(), opening, resolved.uploads);
  const outcome = new Promise<Outcome>((resolve) => interaction.settled.listen(resolve));
  const permissions = String(statedPermissions(member, channel));
  const payload = {
    id: interaction.id,
    token: interaction.token,
    type,
    data,
    version: 1,
    application_id: world.bot.id,
    guild_id: guild.id,
    guild: { id: guild.id, locale: guild.locale, features: [] },
    channel_id: channel.id,
    channel: { ...channelPayload(channel), permissions },
    member: { ...memberPayload(member), permissions },
    message: source && messagePayload(world, source),
    app_permissions: appPermissions(channel),
    attachment_size_limit: world.limits.fileBytes,
    locale: member.user.locale ?? 'en-GB',
    guild_locale: guild.locale,
    context: 0,
    authorizing_integration_owners: { 0: guild.id },
    entitlements: [],
  };
  const heard = world.dispatch(guild, 'INTERACTION_CREATE', () => payload);
  if (!heard) world.interactions.fail(interaction.id, 'The bot is not connected.');
  return { interaction, payload, outcome };
}
