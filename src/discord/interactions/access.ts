import { type Client, type Guild, PermissionFlagsBits } from 'discord.js';
import { raw } from '../../text/format.js';
import { type Named, type Text, textFor } from '../../text/messages.js';
import type { Call } from './call.js';

export type Place = Pick<Call, 'appPermissions' | 'channel'>;
/** What any interaction says of where it came from. */
export type Origin = Place & Pick<Call, 'guildId'> & { channelId: string | null };

/** What a call from this channel would say, going by the gateway's cache. */
export function permissionsIn(client: Client, channelId: string): Place | undefined {
  const channel = client.channels.cache.get(channelId);
  if (!channel?.isTextBased() || channel.isDMBased() || !client.user) return undefined;
  const appPermissions = channel.permissionsFor(client.user);
  return appPermissions ? { appPermissions, channel } : undefined;
}

export function missingPermissions(place: Place, t: Text, needed: Named<'permission'>[]): string | undefined {
  const missing = needed.filter((name) => !place.appPermissions.has(PermissionFlagsBits[name]));
  const names = raw(t.allOf(missing.map((name) => `**${t(`permission-${name}`)}**`)));
  return missing.length > 0 ? t('trouble-missing-permissions', { names }) : undefined;
}

/** When a moderator's time-out of the bot ends, or ended. It shows in no permission. */
export function timedOutUntil(guild: Guild | undefined): number {
  return guild?.members.me?.communicationDisabledUntilTimestamp ?? 0;
}

/** Commands arrive even from channels where the bot cannot post. This names what it lacks there. */
export function whyCannotPost(place: Place, t = textFor()): string | undefined {
  const thread = place.channel?.isThread() ? place.channel : undefined;
  const locked = thread?.locked && !place.appPermissions.has(PermissionFlagsBits.ManageThreads);
  const missing = missingPermissions(place, t, ['ViewChannel', thread ? 'SendMessagesInThreads' : 'SendMessages']);
  return missing ?? (locked ? t('trouble-locked-thread') : undefined);
}
