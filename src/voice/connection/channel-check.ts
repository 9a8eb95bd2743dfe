import { BaseGuildVoiceChannel, ChannelType, type Guild, PermissionFlagsBits as May } from 'discord.js';
import type { SilenceReason } from '../contract.js';

/** Why the bot cannot usefully be in a channel, by the gateway's cache. Once `inChannel`, it needs no right to join. */
export function checkChannel(guild: Guild, channelId: string, inChannel: boolean): SilenceReason | undefined {
  const channel = guild.channels.cache.get(channelId);
  const me = guild.members.me;
  if (!(channel instanceof BaseGuildVoiceChannel) || !me) return 'no-permission';

  const permissions = channel.permissionsFor(me);
  const stage = channel.type === ChannelType.GuildStageVoice;
  if (!inChannel && !permissions.has([May.ViewChannel, May.Connect])) return 'no-permission';
  if (!stage && !permissions.has(May.Speak)) return 'no-permission';
  if (stage && !inChannel && !permissions.any([May.MuteMembers, May.RequestToSpeak])) return 'no-floor';

  const others = guild.voiceStates.cache.filter((state) => state.channelId === channelId && state.id !== me.id);
  if (others.every((state) => state.member?.user.bot === true)) return 'channel-empty';
  const full = channel.userLimit > 0 && others.size >= channel.userLimit;
  return full && !inChannel && !permissions.has(May.MoveMembers) ? 'channel-full' : undefined;
}
