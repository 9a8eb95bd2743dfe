import { MessageFlags } from 'discord-api-types/v10';
import { keepAwake } from './channels.js';
import { messagePayload } from './payloads.js';
import { botSees } from './permissions.js';
import type { ChannelState, MessageContent, MessageState } from './state.js';
import type { World } from './world.js';

type Sender = Pick<MessageState, 'author' | 'origin' | 'onlyFor'>;

export const BLANK: MessageContent = { content: '', embeds: [], components: [], attachments: [], flags: 0 };

export const exists = (message: MessageState): boolean => message.channel.messages.has(message.id);
export const isLoading = (message: MessageState): boolean => (message.flags & MessageFlags.Loading) !== 0;

function publish(world: World, what: 'CREATE' | 'UPDATE' | 'DELETE', message: MessageState): void {
  const { guild } = message.channel;
  if (!message.onlyFor && botSees(message.channel)) {
    world.dispatch(guild, `MESSAGE_${what}`, () => ({ ...messagePayload(world, message), guild_id: guild.id }));
  }
  if (what !== 'DELETE') world.writes.emit(message);
  world.changes.emit();
}

export function postMessage(world: World, channel: ChannelState, content: MessageContent, from: Sender): MessageState {
  const message = { ...content, ...from, id: world.nextId(), channel, createdAt: world.clock.now(), edits: 0 };
  channel.messages.set(message.id, message);
  world.cdn.replace([], message.attachments);
  if (!message.onlyFor) keepAwake(world, channel);
  publish(world, 'CREATE', message);
  const [oldest] = channel.messages.values();
  if (oldest && channel.messages.size > world.limits.messagesPerChannel) deleteMessage(world, oldest);
  return message;
}

export function editMessage(world: World, message: MessageState, content: MessageContent): void {
  world.cdn.replace(message.attachments, content.attachments);
  if (!isLoading(message)) message.editedAt = world.clock.now();
  Object.assign(message, content, { edits: message.edits + 1, picked: undefined });
  publish(world, 'UPDATE', message);
}

export function deleteMessage(world: World, message: MessageState): void {
  if (!message.channel.messages.delete(message.id)) return;
  world.cdn.replace(message.attachments, []);
  publish(world, 'DELETE', message);
}
