import type { EntityKind } from '../checks/lookups.js';
import { attachmentPayload, channelPayload, memberPayload, rolePayload, userPayload } from '../world/payloads.js';
import { may, statedPermissions } from '../world/permissions.js';
import type { ChannelState, MemberState, StoredFile, Upload } from '../world/state.js';
import type { World } from '../world/world.js';
import { refuse } from './client-refusal.js';

/** What a member can enter: text, a number, a tick, a file, or a member, role or channel (or its id). */
export type Value = string | number | boolean | Upload | { id: string };

export function appPermissions(channel: ChannelState): string {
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
    this.#add('attachments', file.id, { ...attachmentPayload(this.world, file), ephemeral: true });
    return file.id;
  }

  #add(table: string, id: string, payload: object): void {
    this.#tables[table] = { ...this.#tables[table], [id]: payload };
  }
}
