import { type Component, flatten, type Media, mapComponents, picturesOf, textsOf } from '../checks/components.js';
import { referencedFile } from '../checks/lookups.js';
import { botMay, botSees } from './permissions.js';
import type { ChannelState, GuildState, MemberState, MessageState, Role, User, VoiceState } from './state.js';
import { createdAt, type World } from './world.js';

const HIDDEN_CHANNEL = 1 << 17;
const PLAIN_ROLE = { hoist: false, managed: false, flags: 0 };
const PLAIN_MEMBER = { nick: null, deaf: false, mute: false, flags: 0 };
const iso = (ms: number): string => new Date(ms).toISOString();

export function userPayload({ id, name, bot }: User): object {
  return { id, username: name, global_name: bot ? null : name, discriminator: '0', avatar: null, bot };
}

export function rolePayload({ id, name, permissions, colour, mentionable }: Role, guild: GuildState): object {
  const position = [...guild.roles.keys()].indexOf(id);
  const colors = { primary_color: colour, secondary_color: null, tertiary_color: null };
  return { id, name, permissions: String(permissions), position, color: colour, colors, mentionable, ...PLAIN_ROLE };
}

export function memberPayload({ user, roles, guild, timeOut }: MemberState): object {
  const joined_at = iso(createdAt(guild.id));
  const dates = { joined_at, communication_disabled_until: timeOut ? iso(timeOut.until) : null };
  return { user: userPayload(user), roles: roles.map(({ id }) => id), ...dates, ...PLAIN_MEMBER };
}

export function channelPayload({ id, guild, type, name, thread, overwrites, userLimit }: ChannelState): object {
  const common = { id, guild_id: guild.id, type, name, flags: 0, parent_id: thread?.parent.id ?? null };
  if (thread) {
    const { archived, locked, idleMinutes, ownerId } = thread;
    const archive_timestamp = iso(createdAt(id));
    const thread_metadata = { archived, locked, auto_archive_duration: idleMinutes, archive_timestamp };
    return { ...common, owner_id: ownerId, thread_metadata };
  }
  const permission_overwrites = [...overwrites].map(([target, { allow, deny }]) => ({
    id: target,
    type: guild.roles.has(target) ? 0 : 1,
    allow: String(allow),
    deny: String(deny),
  }));
  return { ...common, position: 0, user_limit: userLimit, permission_overwrites };
}

/** The gateway masks a channel that the bot cannot view. */
export function gatewayChannelPayload(channel: ChannelState): object {
  const mask = !botSees(channel) && { name: '___hidden___', flags: HIDDEN_CHANNEL };
  return { ...channelPayload(channel), ...mask };
}

export function voiceStatePayload(state: VoiceState): object {
  return {
    guild_id: state.channel.guild.id,
    channel_id: state.channel.id,
    user_id: state.member.user.id,
    member: memberPayload(state.member),
    session_id: state.sessionId,
    deaf: state.member.serverDeafened ?? false,
    mute: state.member.serverMuted ?? false,
    self_deaf: state.selfDeaf,
    self_mute: state.selfMute,
    self_video: false,
    suppress: state.suppress,
    request_to_speak_timestamp: state.requestedToSpeakAt,
  };
}

export function guildPayload(guild: GuildState): object {
  return {
    id: guild.id,
    name: guild.name,
    icon: null,
    owner_id: guild.ownerId,
    preferred_locale: guild.locale,
    afk_channel_id: guild.afkChannelId ?? null,
    premium_tier: 0,
    features: [],
    emojis: [],
    stickers: [],
    roles: [...guild.roles.values()].map((role) => rolePayload(role, guild)),
  };
}

export function guildCreatePayload(guild: GuildState): object {
  const channels = [...guild.channels.values()];
  // Without the privileged intents, the only members sent are the bot and whoever is in voice.
  const members = [...guild.members.values()].filter(({ user }) => user.bot || guild.voiceStates.has(user.id));
  return {
    ...guildPayload(guild),
    unavailable: false,
    large: false,
    joined_at: iso(createdAt(guild.id)),
    member_count: guild.members.size,
    members: members.map(memberPayload),
    channels: channels.filter(({ thread }) => !thread).map(gatewayChannelPayload),
    threads: channels.filter((each) => each.thread?.archived === false && botSees(each)).map(channelPayload),
    voice_states: [...guild.voiceStates.values()].map(voiceStatePayload),
    presences: [],
    stage_instances: [],
    guild_scheduled_events: [],
    soundboard_sounds: [],
  };
}

function resolveMedia(world: World, message: MessageState, component: Component): Component {
  const resolve = (media: Media): Media => {
    const file = referencedFile(media.url, message.attachments);
    if (!file) return media;
    const url = world.cdn.link(file);
    const { id: attachment_id, contentType: content_type, width, height } = file;
    return Object.assign({ url }, { proxy_url: url, attachment_id, content_type, width, height });
  };
  if (component.type === 11) return { ...component, media: resolve(component.media) };
  if (component.type === 12) {
    return { ...component, items: component.items.map((item) => ({ ...item, media: resolve(item.media) })) };
  }
  if (component.type !== 13) return component;
  const file = referencedFile(component.file.url, message.attachments);
  return Object.assign({ name: file?.name, size: file?.data.length }, component, { file: resolve(component.file) });
}

/** A role is pinged if it is mentioned, the message allows that, and either the role or the bot's permissions do. */
function pingedRoles({ content, components, allowedMentions: allowed, channel }: MessageState): string[] {
  const text = [content, ...textsOf(components)].join('\n');
  return [...channel.guild.roles.values()]
    .filter(
      ({ id }) => (allowed?.parse?.includes('roles') || allowed?.roles?.includes(id)) && text.includes(`<@&${id}>`),
    )
    .filter(({ mentionable }) => mentionable || botMay(channel, 'MentionEveryone'))
    .map(({ id }) => id);
}

export function messagePayload(world: World, message: MessageState): object {
  const { origin } = message;
  const user = origin && userPayload(origin.user);
  const owners = { 0: message.channel.guild.id };
  // A file that a component shows is described there, and left out of `attachments`.
  const shown = flatten(message.components)
    .flatMap(({ component }) => picturesOf(component))
    .map(({ media }) => referencedFile(media.url, message.attachments));
  return {
    id: message.id,
    type: origin?.command ? 20 : 0,
    channel_id: message.channel.id,
    author: userPayload(message.author),
    content: message.content,
    embeds: message.embeds,
    components: mapComponents(message.components, (component) => resolveMedia(world, message, component)),
    attachments: message.attachments.filter((file) => !shown.includes(file)).map((file) => world.cdn.payload(file)),
    flags: message.flags,
    timestamp: iso(message.createdAt),
    edited_timestamp: message.editedAt === undefined ? null : iso(message.editedAt),
    tts: false,
    pinned: false,
    mention_everyone: false,
    mentions: [],
    mention_roles: pingedRoles(message),
    ...(origin && {
      webhook_id: world.bot.id,
      application_id: world.bot.id,
      interaction_metadata: { id: origin.id, type: origin.type, user, authorizing_integration_owners: owners },
    }),
  };
}
