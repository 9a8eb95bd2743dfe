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
  const { member, channel, sessionId } = joining;
  const { guild } = channel;
  const stage = isStage(channel);
  setVoiceState(world, { ...joining, suppress: stage || !may(member, channel, 'Speak'), requestedToSpeakAt: null });
  if (!member.user.bot) return;
  const session = { guildId: guild.id, channelId: channel.id, userId: member.user.id, sessionId, stage };
  const token = world.voice?.admit(session) ?? '';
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
