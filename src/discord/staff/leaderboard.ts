import { addMonths, FIRST_DAY, isDay, lastDays, utcDay, utcMonth } from '../../archive/days.js';
import type { Leaderboard, LeaderboardRow } from '../../archive/members.js';
import { monthInWords } from '../../text/dates.js';
import { countdown, mention, raw, stars } from '../../text/format.js';
import type { Text } from '../../text/messages.js';
import type { Context } from '../interactions/context.js';
import { button, COLOURS, card, menu, type Part } from '../panel/layout.js';
import { pager } from './paging.js';
import { readArchive } from './read-archive.js';

const MEDALS = ['🥇', '🥈', '🥉'];
const SCOPES = ['all', 'season', 'month', 'week', 'daily', 'puzzle'] as const;
type Scope = (typeof SCOPES)[number];
const SCOPE_LABELS = {
  all: 'period-all',
  season: 'leaderboard.season',
  month: 'period-30',
  week: 'period-7',
  daily: 'leaderboard.daily',
  puzzle: 'leaderboard.puzzle',
} as const;

function leaderboardLine(t: Text, { rank, memberId, score, hunts, wins }: LeaderboardRow, readerId: string): string {
  const place = raw(MEDALS[rank - 1] ?? `${rank}\\.`);
  const line = t('leaderboard.row', { place, member: mention(memberId), score, wins, hunts });
  return memberId === readerId ? `${line} ${t('leaderboard.you')}` : line;
}

/** `name` is what the ids of its pages call it. */
function standings(
  { call, answer: { t } }: Context,
  { rows, ...paging }: Leaderboard,
  name: string,
  empty: string,
): Part[] {
  return [
    rows.map((row) => leaderboardLine(t, row, call.user.id)).join('\n') || empty,
    ...pager(t, paging, (to) => `stats:board:${name}:${to}`),
  ];
}

async function seasonParts(context: Context, month: string, page: number): Promise<Part[]> {
  const [{ guildId }, { t }, { archive, clock }] = [context.call, context.answer, context.services];
  const [earlier, later, isOver] = [addMonths(month, -1), addMonths(month, 1), month < utcMonth(clock.now())];
  const [board, last] = await Promise.all([
    archive.leaderboard(guildId, { season: month, page }),
    archive.leaderboard(guildId, { season: earlier }),
  ]);
  const champions = last.rows.filter(({ rank }) => rank === 1).map(({ memberId }) => mention(memberId).text);
  return [
    t('season', { month: monthInWords(t, month) }),
    isOver ? t('season.over') : t('season.running', { ends: countdown(Date.parse(`${later}-01`)) }),
    ...standings(context, board, month, t(isOver ? 'season.empty' : 'leaderboard.empty')),
    champions.length > 0 &&
      t('season.champions', { month: monthInWords(t, earlier), members: raw(t.allOf(champions)) }),
    [
      button(`stats:board:${earlier}:1`, t.plain('season.earlier')),
      isOver && button(`stats:board:${later}:1`, t.plain('season.later')),
    ],
  ];
}

async function puzzleParts({ call, answer: { t }, services }: Context): Promise<Part[]> {
  const { best, solved, finished } = await services.archive.puzzles.standings(
    call.guildId,
    utcDay(services.clock.now()),
  );
  const lines = best.map(({ memberId, stars: earned }) => {
    const line = `${stars(earned)} ${mention(memberId).text}`;
    return memberId === call.user.id ? `${line} ${t('leaderboard.you')}` : line;
  });
  return lines.length > 0 ? [...lines, t('leaderboard.solved', { solved, finished })] : [t('leaderboard.empty-puzzle')];
}

async function partsFor(context: Context, scope: Scope, month: string, page: number): Promise<Part[]> {
  if (scope === 'season') return seasonParts(context, month, page);
  if (scope === 'puzzle') return puzzleParts(context);
  const { call, answer, services } = context;
  const now = services.clock.now();
  const days = {
    all: {},
    month: { period: lastDays(30, now) },
    week: { period: lastDays(7, now) },
    daily: { daily: utcDay(now) },
  };
  const board = await services.archive.leaderboard(call.guildId, { ...days[scope], page });
  return standings(
    context,
    board,
    scope,
    answer.t(scope === 'daily' ? 'leaderboard.empty-daily' : 'leaderboard.empty'),
  );
}

/** `wanted` is a scope, or a season's month as YYYY-MM. */
export function showLeaderboard(context: Context, wanted = '', page = 1): Promise<void> {
  const [{ t }, thisMonth] = [context.answer, utcMonth(context.services.clock.now())];
  const isSeason = isDay(`${wanted}-01`) && `${wanted}-01` > FIRST_DAY && wanted <= thisMonth;
  const scope = isSeason ? 'season' : (SCOPES.find((known) => known === wanted) ?? 'all');
  const scopes = SCOPES.map((value) => ({ value, label: t.plain(SCOPE_LABELS[value]), chosen: value === scope }));
  return readArchive(
    context,
    () => partsFor(context, scope, isSeason ? wanted : thisMonth, page),
    (parts) =>
      context.answer.show(
        card(COLOURS.phosphor, [
          scope !== 'season' && `## ${t('leaderboard')}`,
          ...parts,
          [menu('stats:board', t.plain('period-menu'), scopes)],
          [button('stats:me', t.plain('my-record'))],
        ]),
      ),
  );
}
