import { guildCreatePayload, rolePayload } from './payloads.js';
import { bitsOf, type Permission } from './permissions.js';
import type { GuildState, MemberState, Role, User } from './state.js';
import type { World } from './world.js';

const TAKING_PART: Permission[] = [
  'ViewChannel',
  'SendMessages',
  'SendMessagesInThreads',
  'CreatePublicThreads',
  'ReadMessageHistory',
  'AttachFiles',
  'EmbedLinks',
  'Connect',
  'Speak',
];

export function newRole(id: string, name: string, permissions: Permission[], colour = 0): Role {
  return { id, name, permissions: bitsOf(permissions), colour, mentionable: true };
}

/** `@everyone` grants nothing, so the bot has exactly the permissions that it is given. */
export function addGuild(world: World, id: string, name: string, locale = 'en-GB'): GuildState {
  const everyone = newRole(id, '@everyone', []);
  const memberRole = newRole(world.nextId(), 'Members', [...TAKING_PART, 'UseApplicationCommands']);
  const botRole = newRole(world.nextId(), world.bot.name, TAKING_PART);
  const guild: GuildState = {
    id,
    name,
    ownerId: world.nextId(),
    botId: world.bot.id,
    locale,
    status: 'available',
    everyone,
    memberRole,
    roles: new Map([everyone, memberRole, botRole].map((role) => [role.id, role])),
    members: new Map(),
    channels: new Map(),
    voiceStates: new Map(),
    commandOverrides: new Map(),
  };
  guild.members.set(world.bot.id, { user: world.bot, guild, roles: [botRole] });
  world.guilds.set(id, guild);
  world.announce(guild, 'GUILD_CREATE', () => guildCreatePayload(guild));
  return guild;
}

/** Creates the role, or announces a change to it. */
export function setRole(world: World, guild: GuildState, role: Role): Role {
  const event = guild.roles.has(role.id) ? 'GUILD_ROLE_UPDATE' : 'GUILD_ROLE_CREATE';
  guild.roles.set(role.id, role);
  world.announce(guild, event, () => ({ guild_id: guild.id, role: rolePayload(role, guild) }));
  return role;
}

export function addMember(world: World, guild: GuildState, user: Omit<User, 'bot'>, roles: Role[]): MemberState {
  const member = { user: { ...user, bot: false }, guild, roles: [guild.memberRole, ...roles] };
  guild.members.set(user.id, member);
  world.changes.emit();
  return member;
}
