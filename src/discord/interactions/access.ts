import { type Client, PermissionFlagsBits } from 'discord.js';
import { TROUBLE } from '../../text/refusals.js';
import type { Call } from './command.js';

const { ViewChannel, SendMessages, SendMessagesInThreads, ManageThreads } = PermissionFlagsBits;

type Place = Pick<Call, 'appPermissions' | 'channel'>;

/** What a call from this channel would say, going by the gateway's cache. */
export function permissionsIn(client: Client, channelId: string): Place | undefined {
  const channel = client.channels.cache.get(channelId);
  if (!channel?.isTextBased() || channel.isDMBased() || !client.user) return undefined;
  const appPermissions = channel.permissionsFor(client.user);
  return appPermissions ? { appPermissions, channel } : undefined;
}

/** Commands arrive even from channels where the bot cannot post. This names what it lacks there. */
export function whyCannotPost({ appPermissions, channel }: Place): string | undefined {
  const thread = channel?.isThread() ? channel : undefined;
  const needed: [bigint, string][] = [
    [ViewChannel, 'View Channel'],
    thread ? [SendMessagesInThreads, 'Send Messages in Threads'] : [SendMessages, 'Send Messages'],
  ];
  const missing = needed.filter(([permission]) => !appPermissions.has(permission)).map(([, name]) => name);
  if (missing.length > 0) return TROUBLE.missingPermissions(missing);
  return thread?.locked && !appPermissions.has(ManageThreads) ? TROUBLE.lockedThread : undefined;
}
