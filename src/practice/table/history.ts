// What Discord would still have after the bot restarted: the server's threads and messages, and the tokens that edit them.
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { addThread, updateThread } from '../world/channels.js';
import type { Interaction } from '../world/interactions.js';
import type { ChannelState, GuildState, MessageState, StoredFile, ThreadState } from '../world/state.js';
import type { World } from '../world/world.js';

const INDEX = 'channels.json';
const SAVE_WITHIN_MS = 1000;

type KeptToken = Pick<Interaction, 'id' | 'token' | 'type' | 'createdAt'> & { memberId: string; messageId: string };

interface KeptMessage extends Omit<MessageState, 'channel' | 'attachments'> {
  channelId: string;
  attachments: Omit<StoredFile, 'data'>[];
}

interface KeptThread extends Pick<ChannelState, 'id' | 'name' | 'type'>, Omit<ThreadState, 'parent' | 'memberIds'> {
  parentId: string;
  memberIds: string[];
}

interface History {
  /** The bot has a new id each time. */
  botId: string;
  threads: KeptThread[];
  messages: KeptMessage[];
  tokens: KeptToken[];
}

function messagesOf({ channels }: GuildState): MessageState[] {
  return [...channels.values()].flatMap(({ messages }) => [...messages.values()]).filter(({ dismissed }) => !dismissed);
}

function historyOf(world: World, guild: GuildState): History {
  const threads = [...guild.channels.values()].flatMap(({ id, name, type, thread }) =>
    thread
      ? { ...thread, id, name, type, parent: undefined, parentId: thread.parent.id, memberIds: [...thread.memberIds] }
      : [],
  );
  const messages = messagesOf(guild).map((message) => ({
    ...message,
    channel: undefined,
    picked: undefined,
    channelId: message.channel.id,
    attachments: message.attachments.map((file) => ({ ...file, data: undefined })),
  }));
  const tokens = world.interactions.all.flatMap(({ id, token, type, createdAt, member, outcome }) =>
    outcome && 'message' in outcome
      ? { id, token, type, createdAt, memberId: member.user.id, messageId: outcome.message.id }
      : [],
  );
  return { botId: world.bot.id, threads, messages, tokens };
}

/** Each attachment is a file of its own, written once. */
function save(world: World, guild: GuildState, folder: string): void {
  mkdirSync(folder, { recursive: true });
  const files = new Map(messagesOf(guild).flatMap(({ attachments }) => attachments.map(({ id, data }) => [id, data])));
  const onDisk = new Set(readdirSync(folder).filter((name) => /^\d+$/.test(name)));
  for (const [id, data] of files) if (!onDisk.delete(id)) writeFileSync(join(folder, id), data);
  writeFileSync(join(folder, `${INDEX}.new`), JSON.stringify(historyOf(world, guild)));
  renameSync(join(folder, `${INDEX}.new`), join(folder, INDEX));
  for (const id of onDisk) rmSync(join(folder, id));
}

function restore(world: World, guild: GuildState, folder: string): void {
  const { botId, threads, messages, tokens }: History = JSON.parse(readFileSync(join(folder, INDEX), 'utf8'));
  const now = (id: string): string => (id === botId ? world.bot.id : id);
  // Read first, so that a missing file leaves nothing half restored.
  const whole = messages.map((message) => ({
    ...message,
    author: message.author.id === botId ? world.bot : message.author,
    attachments: message.attachments.map((file) => ({ ...file, data: readFileSync(join(folder, file.id)) })),
  }));
  for (const { parentId, archived, locked, memberIds, ...plan } of threads) {
    const parent = guild.channels.get(parentId);
    if (!parent) continue;
    const thread = addThread(world, parent, { ...plan, ownerId: now(plan.ownerId) });
    thread.type = plan.type;
    updateThread(world, thread, { archived, locked, memberIds: new Set(memberIds.map(now)) });
  }
  for (const { channelId, ...message } of whole) {
    const channel = guild.channels.get(channelId);
    channel?.messages.set(message.id, { ...message, channel });
    world.cdn.replace([], message.attachments);
  }
  const byId = new Map(messagesOf(guild).map((message) => [message.id, message]));
  for (const { memberId, messageId, ...token } of tokens) {
    const [member, message] = [guild.members.get(memberId), byId.get(messageId)];
    if (!member || !message) continue;
    world.interactions.restore({ ...token, member, channel: message.channel, outcome: { status: 'updated', message } });
  }
}

/** Restores what the folder holds, and keeps it up to date. The function that it gives saves once more, and stops. */
export function keepHistory(world: World, guild: GuildState, folder: string): () => void {
  try {
    if (existsSync(join(folder, INDEX))) restore(world, guild, folder);
  } catch (error) {
    console.warn(`${join(folder, INDEX)} cannot be read, so the channels start empty. (${(error as Error).message})`);
  }
  let due: NodeJS.Timeout | undefined;
  let failing = false;
  const flush = (): void => {
    if (!due) return;
    clearTimeout(due);
    due = undefined;
    try {
      save(world, guild, folder);
      failing = false;
    } catch (error) {
      if (!failing) console.warn(`The table's messages cannot be saved in ${folder}. (${(error as Error).message})`);
      failing = true;
    }
  };
  const stopWatching = world.changes.listen(() => {
    due ??= setTimeout(flush, SAVE_WITHIN_MS);
  });
  process.on('exit', flush);
  return () => {
    stopWatching();
    process.off('exit', flush);
    flush();
  };
}
