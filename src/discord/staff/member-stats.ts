import type { DailyStanding } from '../../archive/daily.js';
import { lastDays, utcDay } from '../../archive/days.js';
import type { LeaderboardRow } from '../../archive/members.js';
import { mention, plain, raw, splitLines } from '../../text/format.js';
import type { Text } from '../../text/messages.js';
import type { Context } from '../interactions/context.js';
import { button, COLOURS, card, menu } from '../panel/layout.js';
import { pageOf, pager } from './paging.js';
import { readArchive } from './read-archive.js';
import { percentOf } from './server-stats.js';

/** For one collection on one page. Two fit in a message beside the totals, however short the names. */
const NAMES_CHARACTERS = 800;
const MEDALS = ['🥇', '🥈', '🥉'];
const SCOPES = ['all', 'month', 'week', 'daily'] as const;
const SCOPE_LABELS = { all: 'period-all', month: 'period-30', week: 'period-7', daily: 'leaderboard.daily' } as const;

function streakText(t: Text, { firstTry, streak, bestStreak }: DailyStanding): string {
  const today = firstTry?.ranked
    ? t('my-streak.ranked', { won: firstTry.won, score: firstTry.score })
    : t(firstTry ? 'my-streak.unranked' : 'my-streak.waiting');
  const best = bestStreak > streak ? ` ${t('my-streak.best', { days: bestStreak })}` : '';
  return `${t('my-streak', { days: streak })}\n${today}${best}`;
}

/** Each page of a collection. `known` has a name for each id in the packs. What came from a pack that has gone still counts. */
function collection(t: Text, id: 'my-ghosts' | 'my-truths', found: string[], known: string[]): string[] {
  const total = known.length + found.filter((name) => !known.includes(name)).length;
  if (total === 0) return [];
  const lists = splitLines(found.map(plain).join('\n'), NAMES_CHARACTERS);
  return lists.map(
    (names) => `${t(id, { found: found.length, total })}\n${names.replaceAll('\n', ' · ') || t(`${id}.none`)}`,
  );
}

export function showRecord(context: Context, wanted = 1): Promise<void> {
  const { guildId, user } = context.call;
  const { archive, servers, clock } = context.services;
  const { t } = context.answer;
  return readArchive(
    context,
    () =>
      Promise.all([
        archive.memberStats(guildId, user.id),
        archive.daily.standing(guildId, user.id, utcDay(clock.now())),
        servers.content(guildId),
      ]),
    ([stats, daily, { pack }]) => {
      const { hunts, wins, survived, score, bestScore, rank = 0 } = stats;
      const truths = pack.cases.flatMap((each) => each.truths.map(({ title }) => title));
      const ghosts = pack.ghosts.map(({ name }) => name);
      const ghostPages = collection(t, 'my-ghosts', stats.ghosts, ghosts);
      const truthPages = collection(t, 'my-truths', stats.truths, truths);
      const paging = pageOf(ghostPages.length > truthPages.length ? ghostPages : truthPages, wanted, 1);
      const record = [
        t('my-record.totals', { score, rank, hunts, wins, percent: percentOf(wins, hunts), survived, bestScore }),
        ...Object.entries(stats.posts ?? {}).map(([post, times]) =>
          t('my-record.post', { post: t.nameOf('post', post), times }),
        ),
        streakText(t, daily),
        ghostPages[paging.skipped],
        truthPages[paging.skipped],
        ...pager(t, paging, (to) => `stats:me:${to}`),
      ];
      const body = hunts > 0 || daily.firstTry ? record : [t('my-record.empty')];
      const parts = [t('my-record.title'), ...body, [button('stats:board:all:1', t.plain('leaderboard'))]];
      return context.answer.show({ accent: COLOURS.phosphor, parts });
    },
  );
}

function leaderboardLine(t: Text, { rank, memberId, score, hunts, wins }: LeaderboardRow, readerId: string): string {
  const place = raw(MEDALS[rank - 1] ?? `${rank}\\.`);
  const line = t('leaderboard.row', { place, member: mention(memberId), score, wins, hunts });
  return memberId === readerId ? `${line} ${t('leaderboard.you')}` : line;
}

export function showLeaderboard(context: Context, wanted?: string, page = 1): Promise<void> {
  const { call, answer, services } = context;
  const [{ t }, now] = [answer, services.clock.now()];
  const scope = SCOPES.find((known) => known === wanted) ?? 'all';
  const days = {
    all: {},
    month: { period: lastDays(30, now) },
    week: { period: lastDays(7, now) },
    daily: { daily: utcDay(now) },
  };
  const scopes = SCOPES.map((value) => ({ value, label: t.plain(SCOPE_LABELS[value]), chosen: value === scope }));
  return readArchive(
    context,
    () => services.archive.leaderboard(call.guildId, { ...days[scope], page }),
    ({ rows, ...paging }) =>
      answer.show(
        card(COLOURS.phosphor, [
          `## ${t('leaderboard')}`,
          rows.map((row) => leaderboardLine(t, row, call.user.id)).join('\n') ||
            t(scope === 'daily' ? 'leaderboard.empty-daily' : 'leaderboard.empty'),
          ...pager(t, paging, (to) => `stats:board:${scope}:${to}`),
          [menu('stats:board', t.plain('period-menu'), scopes)],
          [button('stats:me', t.plain('my-record'))],
        ]),
      ),
  );
}
