import { type GuildMember, PermissionFlagsBits } from 'discord.js';
import type { Context } from '../interactions/context.js';

const { ModerateMembers, ManageGuild } = PermissionFlagsBits;
const STAFF_COMMANDS = ['config', 'admin'];

/** Discord's own rule for acting on a member: the owner is above everyone, and then the highest role decides. */
export function outranks(actor: GuildMember, target: GuildMember): boolean {
  const { ownerId } = actor.guild;
  if (target.id === ownerId) return false;
  return actor.id === ownerId || actor.roles.highest.comparePositionTo(target.roles.highest) > 0;
}

/** Whether the caller is on the server's staff now, by permission or by one of its overrides. */
export async function isServing({ call, services: { client } }: Context): Promise<boolean> {
  if (call.memberPermissions.any([ModerateMembers, ManageGuild])) return true;
  const overrides = await call.guild.commands.permissions.fetch({});
  if (overrides.size === 0) return false;
  const commands = await client.application?.commands.fetch();
  return [...overrides].some(([commandId, entries]) => {
    if (!STAFF_COMMANDS.includes(commands?.get(commandId)?.name ?? '')) return false;
    const own = entries.find(({ id }) => id === call.user.id);
    return own ? own.permission : entries.some(({ id, permission }) => permission && call.member.roles.cache.has(id));
  });
}
