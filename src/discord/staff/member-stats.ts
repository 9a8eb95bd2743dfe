import type { DailyStanding } from '../../archive/daily.js';
import { utcDay, utcMonth } from '../../archive/days.js';
import type { PuzzleStreak } from '../../archive/puzzles.js';
import { RANKS, rankOf } from '../../features/career/ranks.js';
import { rankProgress } from '../../features/career/screens.js';
import { plain, raw, splitLines, stars } from '../../text/format.js';
import type { Text } from '../../text/messages.js';
import { tally } from '../career/commendations.js';
import { readCareer, type WholeCareer } from '../career/read.js';
import type { Context } from '../interactions/context.js';
import { button, COLOURS, type Control } from '../panel/layout.js';
import { percentOf } from './figures.js';
import { pageOf, pager } from './paging.js';
import { readArchive } from './read-archive.js';

/** For one collection on one page. Two fit in a message beside the totals, however short the names. */
const NAMES_CHARACTERS = 800;

function streakText(t: Text, { firstTry, streak, bestStreak }: DailyStanding): string {
  const today = firstTry?.ranked
    ? t('my-streak.ranked', { won: firstTry.won, score: firstTry.score })
    : t(firstTry ? 'my-streak.unranked' : 'my-streak.waiting');
  const best = bestStreak > streak ? ` ${t('my-streak.best', { days: bestStreak })}` : '';
  return `${t('my-streak', { days: streak })}\n${today}${best}`;
}

function puzzleText(t: Text, { streak, bestStreak, stars: earned }: PuzzleStreak): string {
  const today = earned === undefined ? t('my-puzzles.waiting') : t('my-puzzles.done', { stars: stars(earned) });
  const best = bestStreak > streak ? ` ${t('my-streak.best', { days: bestStreak })}` : '';
  return `${t('my-puzzles', { days: streak })}\n${today}${best}`;
}

function rankText(t: Text, points: number): string {
  const { id, level } = rankOf(points);
  return t('my-rank', { rank: t(`rank-${id}`), level, levels: RANKS.length, progress: raw(rankProgress(t, points)) });
}

function careerButtons(t: Text, { career }: WholeCareer): Control[] {
  return [
    button('stats:ahead:1', t.plain('label-commendations', tally(career.progress))),
    button('stats:album:1', t.plain('label-album', { found: Object.keys(career.album).length })),
    button('stats:honours', t.plain('label-honours')),
  ];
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
        readCareer(archive, guildId, user.id),
        archive.careers.season(guildId, user.id, utcMonth(clock.now())),
        archive.puzzles.streak({ guildId, memberId: user.id, day: utcDay(clock.now()) }),
      ]),
    ([stats, daily, { pack }, whole, season, puzzles]) => {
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
        t('my-season', { place: 0, ...season }),
        streakText(t, daily),
        puzzleText(t, puzzles),
        ghostPages[paging.skipped],
        truthPages[paging.skipped],
        ...pager(t, paging, (to) => `stats:me:${to}`),
      ];
      const body = hunts > 0 || daily.firstTry ? record : [t('my-record.empty'), puzzleText(t, puzzles)];
      const parts = [
        t('my-record.title'),
        ...body,
        rankText(t, whole.points),
        [...careerButtons(t, whole), button('stats:board:all:1', t.plain('leaderboard'))],
      ];
      return context.answer.show({ accent: COLOURS.phosphor, parts });
    },
  );
}
