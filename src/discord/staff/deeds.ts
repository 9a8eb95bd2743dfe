import type { Snapshot } from '../../hunts/snapshot.js';
import { ARCHIVE_PATIENCE_MS } from '../../servers/servers.js';
import { orNothing } from '../../system/or-nothing.js';
import { channelLink } from '../../text/format.js';
import { type Text, textFor } from '../../text/messages.js';
import type { Context } from '../interactions/context.js';

/** Logs what the caller has just done, in the server's language. Their answer waits only a moment for it. */
export async function logDeed(
  { call, services }: Context,
  say: (t: Text) => string,
  subjectId?: string,
): Promise<void> {
  const deed = { summary: say(textFor(call.guildLocale)), subjectId };
  await orNothing(services, ARCHIVE_PATIENCE_MS, () => services.staffLog.recordLate(call.guildId, call.user.id, deed));
}

export function logStop(context: Context, { key: { huntId }, chat }: Snapshot): Promise<void> {
  return logDeed(context, (t) => t('deed-stop', { huntId, channel: channelLink(chat.channelId) }));
}
