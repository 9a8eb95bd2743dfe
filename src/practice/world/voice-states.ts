import { ChannelType } from 'discord-api-types/v10';
import { VoiceCloseCodes } from 'discord-api-types/voice/v8';
import { voiceStatePayload } from './payloads.js';
import { may } from './permissions.js';
import type { ChannelState, MemberState, VoiceState } from './state.js';
import type { World } from './world.js';

export const isStage = (channel: ChannelState): boolean => channel.type === ChannelType.GuildStageVoice;
export const isVoice = (channel: ChannelState): boolean => channel.type === ChannelType.GuildVoice || isStage(channel);

export function whyNotJoin(member: MemberState, channel: ChannelState): string | undefined {
  if (!isVoice(channel)) return `${channel.name} is not a voice channel.`;
  if (!may(member, channel, 'ViewChannel', 'Connect')) return `${member.user.name} may not join ${channel.name}.`;
  const present = [...channel.guild.voiceStates.values()].filter((each) => each.channel === channel);
  const others = present.filter((each) => each.member !== member);
  const full = channel.userLimit > 0 && others.length >= channel.userLimit;
  return full && !may(member, channel, 'MoveMembers') ? `${channel.name} is full.` : undefined;
}

export function setVoiceState(world: World, state: VoiceState): void {
  const { guild } = state.channel;
  guild.voiceStates.set(state.member.user.id, state);
  world.announce(guild, 'VOICE_STATE_UPDATE', () => voiceStatePayload(state));
}

export function joinVoice(world: World, joining: Omit<VoiceState, 'suppress' | 'requestedToSpeakAt'>): void {
  const { member, channel } = joining;
  const suppress = isStage(channel) || channel.id === channel.guild.afkChannelId || !may(member, channel, 'Speak');
  setVoiceState(world, { ...joining, suppress, requestedToSpeakAt: null });
  if (member.user.bot) giveVoiceServer(world, joining);
}

export function giveVoiceServer(
  world: World,
  { member, channel, sessionId }: Pick<VoiceState, 'member' | 'channel' | 'sessionId'>,
): void {
  const { guild } = channel;
  const present = [...guild.voiceStates.values()].filter((each) => each.channel === channel);
  const session = { guildId: guild.id, channelId: channel.id, userId: member.user.id, sessionId };
  const token = world.voice?.admit({ ...session, stage: isStage(channel), newGroup: present.length <= 2 }) ?? '';
  const endpoint = world.voice?.endpoint ?? null;
  world.dispatch(guild, 'VOICE_SERVER_UPDATE', () => ({ guild_id: guild.id, token, endpoint }));
}

export function leaveVoice(world: World, { guild, user }: MemberState): void {
  const state = guild.voiceStates.get(user.id);
  if (!state) return;
  guild.voiceStates.delete(user.id);
  world.announce(guild, 'VOICE_STATE_UPDATE', () => ({ ...voiceStatePayload(state), channel_id: null }));
  if (user.bot) world.voice?.disconnect(guild.id, VoiceCloseCodes.Disconnected);
}
