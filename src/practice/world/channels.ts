import { ChannelType } from 'discord-api-types/v10';
import { channelPayload, gatewayChannelPayload } from './payloads.js';
import { botSees } from './permissions.js';
import type { ChannelState, GuildState, ThreadState } from './state.js';
import { leaveVoice } from './voice-states.js';
import type { World } from './world.js';

type ChannelPlan = Pick<ChannelState, 'name' | 'type'> & Partial<Pick<ChannelState, 'id' | 'userLimit' | 'thread'>>;

export function announceChannel(world: World, channel: ChannelState, what: 'CREATE' | 'UPDATE' | 'DELETE'): void {
  const { guild, thread } = channel;
  const threadPayload = (): object => ({ ...channelPayload(channel), newly_created: what === 'CREATE' });
  if (!thread) world.announce(guild, `CHANNEL_${what}`, () => gatewayChannelPayload(channel));
  else if (botSees(channel)) world.announce(guild, `THREAD_${what}`, threadPayload);
  else world.changes.emit();
}

export function addChannel(world: World, guild: GuildState, plan: ChannelPlan): ChannelState {
  const { id = world.nextId(), userLimit = 0 } = plan;
  const channel: ChannelState = { ...plan, id, userLimit, guild, overwrites: new Map(), messages: new Map() };
  guild.channels.set(channel.id, channel);
  world.channels.set(channel.id, channel);
  announceChannel(world, channel, 'CREATE');
  return channel;
}

export interface ThreadPlan {
  id?: string;
  name: string;
  ownerId: string;
  private?: boolean;
  idleMinutes?: number | null;
}

export function addThread(world: World, parent: ChannelState, plan: ThreadPlan): ChannelState {
  const { id, name, ownerId } = plan;
  const idleMinutes = plan.idleMinutes ?? 1440;
  const thread = { parent, ownerId, idleMinutes, archived: false, locked: false, memberIds: new Set([ownerId]) };
  const type = plan.private ? ChannelType.PrivateThread : ChannelType.PublicThread;
  const channel = addChannel(world, parent.guild, { id, name, type, thread });
  keepAwake(world, channel);
  return channel;
}

export function updateThread(world: World, channel: ChannelState, update: Partial<ThreadState>): void {
  if (!channel.thread) throw new Error(`#${channel.name} is not a thread.`);
  Object.assign(channel.thread, update);
  announceChannel(world, channel, 'UPDATE');
  if (channel.thread.archived) channel.thread.cancelIdleTimer?.();
  else keepAwake(world, channel);
}

/** A new message reopens a thread and restarts its idle timer. An edit does neither. */
export function keepAwake(world: World, channel: ChannelState): void {
  const { thread } = channel;
  if (!thread) return;
  if (thread.archived) updateThread(world, channel, { archived: false });
  thread.cancelIdleTimer?.();
  const archive = (): void => updateThread(world, channel, { archived: true });
  thread.cancelIdleTimer = world.clock.after(thread.idleMinutes * 60_000, archive);
}

function forget(world: World, channel: ChannelState): void {
  channel.thread?.cancelIdleTimer?.();
  for (const message of channel.messages.values()) world.cdn.replace(message.attachments, []);
  channel.messages.clear();
  channel.guild.channels.delete(channel.id);
  world.channels.delete(channel.id);
}

/** A channel's threads go with it, and get no event of their own. */
export function deleteChannel(world: World, channel: ChannelState): void {
  const { guild } = channel;
  for (const state of guild.voiceStates.values()) if (state.channel === channel) leaveVoice(world, state.member);
  for (const other of guild.channels.values()) if (other.thread?.parent === channel) forget(world, other);
  forget(world, channel);
  announceChannel(world, channel, 'DELETE');
}
