import { MessageFlags } from 'discord-api-types/v10';
import { isLoading } from '../world/messages.js';
import type { ChannelState, MemberState, MessageState } from '../world/state.js';
import { isVoice } from '../world/voice-states.js';
import type { ChannelView, MemberView, MessageView } from './protocol.js';

export function memberView({ user, roles, guild }: MemberState): MemberView {
  const role = roles.findLast(({ colour }) => colour);
  const voiceChannelId = guild.voiceStates.get(user.id)?.channel.id;
  return { ...user, role: role?.name, colour: role?.colour, voiceChannelId };
}

export function channelView(channel: ChannelState): ChannelView {
  const { id, name, type, thread } = channel;
  if (thread) return { id, name, type, kind: 'thread', parentId: thread.parent.id };
  return { id, name, type, kind: isVoice(channel) ? 'voice' : 'text' };
}

export function messageView(message: MessageState): MessageView {
  const { id, author, createdAt, edits, origin, content, embeds, components, attachments, flags } = message;
  return {
    id,
    authorId: author.id,
    createdAt,
    edits,
    private: message.onlyFor !== undefined,
    loading: isLoading(message),
    v2: (flags & MessageFlags.IsComponentsV2) !== 0,
    usedBy: origin?.command ? { memberId: origin.user.id, command: origin.command } : undefined,
    content,
    embeds,
    components,
    files: attachments.map(({ id, name, data, contentType, description, width, height }) => {
      return { name, url: `/files/${id}/${name}`, size: data.length, contentType, description, width, height };
    }),
  };
}
