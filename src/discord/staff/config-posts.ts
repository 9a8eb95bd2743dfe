// The sections of /config that name a role, or a channel for the bot to post in.
import { ChannelType, type Guild, PermissionFlagsBits, time } from 'discord.js';
import { type Change, clockHour } from '../../servers/amendments.js';
import { HOURS, postDueOn } from '../../servers/house-rules.js';
import { STAFF_AMENDMENTS } from '../../servers/staff-amendments.js';
import { channelLink, raw, roleMention } from '../../text/format.js';
import { permissionsIn, whyCannotPost } from '../interactions/access.js';
import type { ControlCall } from '../interactions/call.js';
import type { Context } from '../interactions/context.js';
import { button, menu, type Part } from '../panel/layout.js';
import { type ConfigView, channelMenu, id, type Outcome, refusal, roleMenu, warning } from './config-parts.js';

const { MentionEveryone, SendMessages } = PermissionFlagsBits;
const types = [ChannelType.GuildText, ChannelType.GuildAnnouncement];

export function canPostIn({ client }: Guild, channelId: string): boolean {
  const place = permissionsIn(client, channelId);
  return place !== undefined && !whyCannotPost(place);
}

function canPing(guild: Guild, roleId: string, channelId?: string): boolean {
  const held = channelId ? permissionsIn(guild.client, channelId)?.appPermissions : guild.members.me?.permissions;
  const role = guild.roles.cache.get(roleId);
  return role !== undefined && (role.mentionable || held?.has(MentionEveryone) === true);
}

function channelParts(
  { t, guild, hasChannel }: ConfigView,
  name: string,
  placeholder: string,
  chosen?: string,
): Part[] {
  const shut =
    chosen && !canPostIn(guild, chosen) && warning(t('config-cannot-post', { channel: channelLink(chosen) }));
  return [shut, [channelMenu(name, placeholder, chosen && hasChannel(chosen) ? [chosen] : [], { types })]];
}

export function hostsBody(view: ConfigView): Part[] {
  const {
    t,
    guild,
    rules: { hostRole },
  } = view;
  return [
    hostRole ? t('config-hosts.only', { role: roleMention(hostRole) }) : t('config-hosts.anyone'),
    hostRole && !guild.roles.cache.has(hostRole) && warning(t('config-hosts.gone')),
    [roleMenu(view, 'host-role', t.plain('config-hosts.menu'), hostRole)],
    [hostRole !== undefined && button(id('any-host'), t.plain('config-hosts.allow-anyone'))],
  ];
}

export function logChannelBody(view: ConfigView): Part[] {
  const {
    t,
    rules: { logChannel },
  } = view;
  return [
    logChannel ? t('config-logging.on', { channel: channelLink(logChannel) }) : t('config-logging.off'),
    t('config-logging.note'),
    ...channelParts(view, 'log-channel', t.plain('config-logging.menu'), logChannel),
    [logChannel !== undefined && button(id('no-log'), t.plain('config-logging.stop'))],
  ];
}

export function dailyPostBody(view: ConfigView): Part[] {
  const { t, guild, rules, now } = view;
  const { postChannel, postHour, postRole } = rules;
  const local = raw(time(new Date(postDueOn(rules, now)), 't'));
  const hours = HOURS.map((hour) => ({
    value: String(hour),
    label: t.plain('config-post.hour', { hour: clockHour(hour) }),
    chosen: hour === postHour,
  }));
  return [
    postChannel
      ? t('config-post.on', { channel: channelLink(postChannel), hour: clockHour(postHour), local })
      : t('config-post.off'),
    ...channelParts(view, 'post-channel', t.plain('config-post.channel-menu'), postChannel),
    [menu(id('post-hour'), t.plain('config-post.hour-menu'), hours)],
    postRole ? t('config-post.pings', { role: roleMention(postRole) }) : t('config-post.quiet'),
    postRole &&
      !canPing(guild, postRole, postChannel) &&
      warning(t('config-post.cannot-ping', { role: roleMention(postRole) })),
    [roleMenu(view, 'post-role', t.plain('config-post.role-menu'), postRole)],
    [
      postRole !== undefined && button(id('no-ping'), t.plain('config-post.no-ping')),
      postChannel !== undefined && button(id('no-post'), t.plain('config-post.stop')),
    ],
  ];
}

/** Nobody can have the bot post where they could not. */
export function choosingChannel(
  { call, answer: { t } }: Context<ControlCall>,
  channelId: string,
  change: (channelId: string) => Change,
): Outcome | undefined {
  const channel = call.guild.channels.cache.get(channelId);
  if (!channel || !types.includes(channel.type)) return undefined;
  const about = { channel: channelLink(channelId) };
  if (!channel.permissionsFor(call.member).has([PermissionFlagsBits.ViewChannel, SendMessages]))
    return refusal(t('config-not-yours', about));
  return canPostIn(call.guild, channelId) ? { change: change(channelId) } : refusal(t('config-cannot-post', about));
}

export function choosingHosts({ call }: Context<ControlCall>, roleId: string): Outcome | undefined {
  if (!call.guild.roles.cache.has(roleId)) return undefined;
  return { change: STAFF_AMENDMENTS.hostRole(roleId === call.guildId ? undefined : roleId) };
}

/** Nor have it ping whom they could not. */
export function choosingPing({ call, answer: { t } }: Context<ControlCall>, roleId: string): Outcome | undefined {
  const role = call.guild.roles.cache.get(roleId);
  if (!role) return undefined;
  if (roleId === call.guildId) return refusal(t('config-post.everyone'));
  if (role.mentionable || call.member.permissions.has(MentionEveryone))
    return { change: STAFF_AMENDMENTS.postRole(roleId) };
  return refusal(t('config-post.not-yours', { role: roleMention(roleId) }));
}
