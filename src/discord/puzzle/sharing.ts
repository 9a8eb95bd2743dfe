import { hash } from 'node:crypto';
import { PermissionFlagsBits } from 'discord.js';
import { type Finished, shareCard } from '../../puzzle/result-screens.js';
import { allowsHuntsIn } from '../../servers/house-rules.js';
import { orNothing } from '../../system/or-nothing.js';
import { textFor } from '../../text/messages.js';
import { ChannelPosts } from '../delivery/channel-posts.js';
import { textOnly } from '../delivery/outgoing.js';
import { whyCannotPost } from '../interactions/access.js';
import { placeOf } from '../interactions/admission.js';
import type { Context } from '../interactions/context.js';
import { keyOf } from './sittings.js';

const POST_TIMEOUT_MS = 15_000;

/** The bot speaks for a member only where they could have spoken, and where the server wants the game. */
async function mayPostHere({ call, services }: Context): Promise<boolean> {
  const { SendMessages, SendMessagesInThreads } = PermissionFlagsBits;
  const maySpeak = call.memberPermissions.has(call.channel?.isThread() ? SendMessagesInThreads : SendMessages);
  return maySpeak && !whyCannotPost(call) && allowsHuntsIn(await services.servers.rules(call.guildId), placeOf(call));
}

/** Posts a finished try in the channel, once. */
export async function share(context: Context, finished: Finished): Promise<{ shared: boolean; reason?: string }> {
  const { call, answer, services } = context;
  const [{ puzzles }, key, now] = [services.archive, keyOf(context, finished.day), services.clock.now()];
  const { channelId } = call;
  if (!channelId || !(await mayPostHere(context))) return { shared: false, reason: answer.t('puzzle-share.elsewhere') };
  const card = shareCard(textFor(call.guildLocale), call.user.id, finished, (await puzzles.streak(key)).streak);
  if (!(await puzzles.claimShare(key, now))) return { shared: true, reason: answer.t('puzzle-share.done') };
  // The same nonce each time, in case a post that seemed to fail had landed.
  const posts = new ChannelPosts(services, { id: hash('sha1', JSON.stringify(key)), channelId, openedAt: now });
  if (await orNothing(services, POST_TIMEOUT_MS, () => posts.post('share', textOnly(card)))) return { shared: true };
  await puzzles.releaseShare(key);
  return { shared: false, reason: answer.t('puzzle-share.failed') };
}
