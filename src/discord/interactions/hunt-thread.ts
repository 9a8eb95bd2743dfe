import {
  ChannelType,
  PermissionFlagsBits,
  type TextChannel,
  ThreadAutoArchiveDuration,
  type ThreadChannel,
} from 'discord.js';
import type { HouseRules } from '../../servers/house-rules.js';
import { orNothing } from '../../system/or-nothing.js';
import { TROUBLE } from '../../text/refusals.js';
import type { Call } from './command.js';
import type { Services } from './services.js';

const THREAD_PATIENCE_MS = 15_000;
const NEEDED: [bigint, string][] = [
  [PermissionFlagsBits.ViewChannel, 'View Channel'],
  [PermissionFlagsBits.CreatePublicThreads, 'Create Public Threads'],
  [PermissionFlagsBits.SendMessagesInThreads, 'Send Messages in Threads'],
];

/** The channel under which this hunt gets a thread. One started in a thread, or a voice channel's chat, stays there. */
export function threadParent({ channel }: Call, { threads }: HouseRules): TextChannel | undefined {
  return threads && channel?.type === ChannelType.GuildText ? channel : undefined;
}

export function whyNoThread({ appPermissions }: Call): string | undefined {
  const missing = NEEDED.filter(([permission]) => !appPermissions.has(permission)).map(([, name]) => name);
  return missing.length > 0 ? TROUBLE.missingPermissions(missing) : undefined;
}

export function openThread(services: Services, parent: TextChannel, name: string): Promise<ThreadChannel | undefined> {
  return orNothing(services, THREAD_PATIENCE_MS, () =>
    parent.threads.create({
      name,
      type: ChannelType.PublicThread,
      autoArchiveDuration: ThreadAutoArchiveDuration.OneHour,
    }),
  );
}

/** Puts the thread in the host's channel list. */
export async function addToThread(services: Services, thread: ThreadChannel, memberId: string): Promise<void> {
  await orNothing(services, THREAD_PATIENCE_MS, () => thread.members.add(memberId));
}

/** For a thread whose hunt never opened. Deleting it would need Manage Threads. */
export async function shelveThread(services: Services, thread: ThreadChannel): Promise<void> {
  await orNothing(services, THREAD_PATIENCE_MS, () => thread.setArchived());
}
