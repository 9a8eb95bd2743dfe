import type { EntityKind } from '../checks/lookups.js';
import type { Interaction, Opening, Outcome } from '../world/interactions.js';
import { channelPayload, memberPayload, messagePayload, rolePayload, userPayload } from '../world/payloads.js';
import { may, statedPermissions } from '../world/permissions.js';
import type { ChannelState, MemberState, StoredFile, Upload } from '../world/state.js';
import type { World } from '../world/world.js';
import { refuse } from './client-refusal.js';

/** What a member can enter: text, a number, a tick, a file, or a member, role or channel (or its id). */
export type Value = string | number | boolean | Upload | { id: string };

function appPermissions(channel: ChannelState): string {
  const bot = channel.guild.members.get(channel.guild.botId);
  return String(bot ? statedPermissions(bot, channel) : 0n);
}

/** Gathers the `resolved` part of an interaction while its values are checked. */
export class Resolved {
  readonly uploads: StoredFile[] = [];
  readonly #tables: Record<string, Record<string, object>> = {};

  constructor(
    private readonly world: World,
    private readonly member: MemberState,
    private readonly channel: ChannelState,
  ) {}

  get payload(): object | undefined {
    return Object.keys(this.#tables).length > 0 ? this.#tables : undefined;
  }

  entity(value: Value, kinds: readonly EntityKind[], channelTypes?: number[] | null): string {
    const id = typeof value === 'object' && 'id' in value ? value.id : String(value);
    const { guild } = this.member;
    const member = kinds.includes('user') && guild.members.get(id);
    const role = kinds.includes('role') && guild.roles.get(id);
    const channel = kinds.includes('channel') && guild.channels.get(id);
    if (member) {
      const permissions = String(statedPermissions(member, this.channel));
      this.#add('users', id, userPayload(member.user));
      this.#add('members', id, { ...memberPayload(member), user: undefined, permissions });
    } else if (role) {
      this.#add('roles', id, rolePayload(role, guild));
    } else if (channel && may(this.member, channel, 'ViewChannel')) {
      if (channelTypes?.length && !channelTypes.includes(channel.type))
        refuse(`#${channel.name} is the wrong kind of channel.`);
      const permissions = String(statedPermissions(this.member, channel));
      this.#add('channels', id, { ...channelPayload(channel), permissions, app_permissions: appPermissions(channel) });
    } else refuse(`This server has no ${kinds.join(' or ')} ${id}.`);
    return id;
  }

  upload(value: Value): string {
    if (typeof value !== 'object' || !('data' in value)) refuse('Expected a file, as { name, data }.');
    const { fileBytes } = this.world.limits;
    if (value.data.length > fileBytes) refuse(`${value.name} is over the upload limit of ${fileBytes} bytes.`);
    const file = this.world.cdn.describe({ ...value, data: Buffer.from(value.data) }, this.channel.id);
    this.uploads.push(file);
    this.#add('attachments', file.id, { ...this.world.cdn.payload(file), ephemeral: true });
    return file.id;
  }

  #add(table: string, id: string, payload: object): void {
    this.#tables[table] = { ...this.#tables[table], [id]: payload };
  }
}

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
