import { ChannelType, type TextChannel, ThreadAutoArchiveDuration, type ThreadChannel } from 'discord.js';
import type { HouseRules } from '../../servers/house-rules.js';
import { orNothing } from '../../system/or-nothing.js';
import type { Text } from '../../text/messages.js';
import { missingPermissions } from './access.js';
import type { Call } from './call.js';
import type { Services } from './services.js';

const THREAD_TIMEOUT_MS = 15_000;

/** The channel under which this hunt gets a thread. One started in a thread, or a voice channel's chat, stays there. */
export function threadParent({ channel }: Call, { threads }: HouseRules): TextChannel | undefined {
  return threads && channel?.type === ChannelType.GuildText ? channel : undefined;
}

export function whyNoThread(call: Call, t: Text): string | undefined {
  return missingPermissions(call, t, ['ViewChannel', 'CreatePublicThreads', 'SendMessagesInThreads']);
}

export function openThread(services: Services, parent: TextChannel, name: string): Promise<ThreadChannel | undefined> {
  return orNothing(services, THREAD_TIMEOUT_MS, () =>
    parent.threads.create({
      name,
      type: ChannelType.PublicThread,
      autoArchiveDuration: ThreadAutoArchiveDuration.OneHour,
    }),
  );
}

/** Puts the thread in the host's channel list. */
export async function addToThread(services: Services, thread: ThreadChannel, memberId: string): Promise<void> {
  await orNothing(services, THREAD_TIMEOUT_MS, () => thread.members.add(memberId));
}

/** For a thread whose hunt never opened. Deleting it would need Manage Threads. */
export async function archiveThread(services: Services, thread: ThreadChannel): Promise<void> {
  await orNothing(services, THREAD_TIMEOUT_MS, () => thread.setArchived());
}
