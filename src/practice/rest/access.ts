import { apiError, found } from '../world/api-error.js';
import { botMay, botSees, type Permission } from '../world/permissions.js';
import type { ChannelState, MessageState } from '../world/state.js';
import type { Call } from './call.js';

export function channelOf({ world, params }: Call): ChannelState {
  const channel = found(world.channels.get(params.channel_id ?? ''), 10003);
  if (!botSees(channel)) throw apiError(50001);
  return channel;
}

/** A private message does not exist as far as channel routes go. */
export function messageOf(call: Call): MessageState {
  const message = channelOf(call).messages.get(call.params.message_id ?? '');
  return found(message?.onlyFor ? undefined : message, 10008);
}

export function demand(channel: ChannelState, permission: Permission): void {
  if (!botMay(channel, permission)) throw apiError(50013);
}

export function demandUnlocked(channel: ChannelState): void {
  if (channel.thread?.locked && !botMay(channel, 'ManageThreads')) throw apiError(160005);
}

export function demandUnarchived(channel: ChannelState): void {
  if (channel.thread?.archived) throw apiError(50083);
}
