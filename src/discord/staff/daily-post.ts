import { hash } from 'node:crypto';
import type { Guild } from 'discord.js';
import { addDays, utcDay } from '../../archive/days.js';
import { type HouseRules, postDueOn } from '../../servers/house-rules.js';
import { dayInWords } from '../../text/dates.js';
import { mention, roleMention, stars } from '../../text/format.js';
import { textFor } from '../../text/messages.js';
import { ChannelPosts } from '../delivery/channel-posts.js';
import { textOnly } from '../delivery/outgoing.js';
import { timedOutUntil } from '../interactions/access.js';
import type { Services } from '../interactions/services.js';
import { button, COLOURS, card, type Layout } from '../panel/layout.js';
import { canPostIn } from './config-posts.js';
import { placeMark } from './leaderboard.js';

const BEST_SHOWN = 3;

async function dailyPost({ archive }: Services, guild: Guild, day: string, roleId?: string): Promise<Layout> {
  const [t, yesterday] = [textFor(guild.preferredLocale), addDays(day, -1)];
  const puzzle = await archive.puzzles.standings(guild.id, yesterday);
  const hunters = (await archive.leaderboard(guild.id, { daily: yesterday })).rows.filter(({ wins }) => wins > 0);
  return card(COLOURS.phosphor, [
    t('daily-post', { day: dayInWords(t, day) }),
    roleId && roleMention(roleId).text,
    puzzle.finished > 0 && t('daily-post.puzzle', puzzle),
    ...puzzle.best.slice(0, BEST_SHOWN).map((row) => `${stars(row.stars)} ${mention(row.memberId).text}`),
    hunters.length > 0 && t('daily-post.hunt'),
    ...hunters
      .slice(0, BEST_SHOWN)
      .map(({ rank, memberId, score }) =>
        t('daily-post.hunter', { place: placeMark(rank), member: mention(memberId), score }),
      ),
    [button('puzzle:open', t.plain('daily-post.play'), { style: 'primary' })],
  ]);
}

/** Whether today's hour has come, and came after it was chosen. */
export function isPostDue(rules: HouseRules, now: number): boolean {
  const due = postDueOn(rules, now);
  return due <= now && due >= (rules.postSince ?? Infinity);
}

/** Gives whether the day's post is now made. One that landed just before a crash is found by its nonce, or in the channel. */
export async function makeDailyPost(
  services: Services,
  guild: Guild,
  rules: HouseRules,
  now: number,
): Promise<boolean> {
  const { settings } = services.archive;
  const [{ postChannel: channelId, postRole }, day] = [rules, utcDay(now)];
  if (!channelId || !canPostIn(guild, channelId) || timedOutUntil(guild) > now) return false;
  if (((await settings.lastDailyPost(guild.id)) ?? '') >= day) return true;
  const roleId = postRole && guild.roles.cache.has(postRole) ? postRole : undefined;
  const { body, files } = textOnly(await dailyPost(services, guild, day, roleId));
  const allowed_mentions = { ...body.allowed_mentions, ...(roleId && { roles: [roleId] }) };
  const posts = new ChannelPosts(services, {
    id: hash('sha1', guild.id + day),
    channelId,
    openedAt: postDueOn(rules, now),
  });
  await posts.post('daily', { body: { ...body, allowed_mentions }, files });
  await settings.noteDailyPost(guild.id, day);
  return true;
}
