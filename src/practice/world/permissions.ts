import { PermissionFlagsBits as Bits, ChannelType } from 'discord-api-types/v10';
import type { ChannelState, MemberState, Overwrite } from './state.js';

export type Permission = keyof typeof Bits;

export function bitsOf(permissions: readonly Permission[]): bigint {
  return permissions.reduce((bits, name) => bits | Bits[name], 0n);
}

const EVERYTHING = Object.values(Bits).reduce((bits, bit) => bits | bit, 0n);
const NEED_SENDING = bitsOf(['AttachFiles', 'EmbedLinks', 'MentionEveryone', 'SendTTSMessages']);
const NEED_CONNECTING = bitsOf(['Speak', 'MuteMembers', 'DeafenMembers', 'MoveMembers', 'RequestToSpeak']);

export function guildPermissions({ guild, roles, user }: MemberState): bigint {
  const bits = roles.reduce((sum, role) => sum | role.permissions, guild.everyone.permissions);
  return bits & Bits.Administrator || user.id === guild.ownerId ? EVERYTHING : bits;
}

function overwritten(bits: bigint, overwrites: (Overwrite | undefined)[]): bigint {
  const sum = (side: keyof Overwrite): bigint => overwrites.reduce((all, one) => all | (one?.[side] ?? 0n), 0n);
  return (bits & ~sum('deny')) | sum('allow');
}

/** Roles and overwrites only. This is what Discord reports, so a bot must work out the implied denials itself. */
export function statedPermissions(member: MemberState, channel: ChannelState): bigint {
  const base = guildPermissions(member);
  if (base === EVERYTHING) return base;
  const { overwrites } = channel.thread?.parent ?? channel;
  const layers = [[member.guild.everyone], member.roles, [member.user]];
  return layers.map((layer) => layer.map(({ id }) => overwrites.get(id))).reduce(overwritten, base);
}

function effectivePermissions(member: MemberState, channel: ChannelState): bigint {
  let bits = statedPermissions(member, channel);
  if (!(bits & Bits.ViewChannel)) return 0n;
  if (member.timeOut?.lapsed === false) bits &= Bits.ViewChannel | Bits.ReadMessageHistory;
  const invited = channel.thread?.memberIds.has(member.user.id) || bits & Bits.ManageThreads;
  if (channel.type === ChannelType.PrivateThread && !invited) return 0n;
  if (channel.thread) bits = bits & Bits.SendMessagesInThreads ? bits | Bits.SendMessages : bits & ~Bits.SendMessages;
  if (!(bits & Bits.SendMessages)) bits &= ~NEED_SENDING;
  if (!(bits & Bits.Connect)) bits &= ~NEED_CONNECTING;
  return bits;
}

/** In a thread, `SendMessages` stands for `SendMessagesInThreads`. */
export function may(member: MemberState | undefined, channel: ChannelState, ...permissions: Permission[]): boolean {
  const wanted = bitsOf(permissions);
  return member !== undefined && (effectivePermissions(member, channel) & wanted) === wanted;
}

export function botMay(channel: ChannelState, permission: Permission): boolean {
  return may(channel.guild.members.get(channel.guild.botId), channel, permission);
}

export function botSees(channel: ChannelState): boolean {
  return channel.guild.status !== 'removed' && botMay(channel, 'ViewChannel');
}
