import { addMonths, FIRST_DAY, isDay, lastDays, utcDay, utcMonth } from '../../archive/days.js';
import type { Leaderboard } from '../../archive/leaderboard.js';
import { monthInWords } from '../../text/dates.js';
import { countdown, type Markup, mention, raw, stars } from '../../text/format.js';
import type { Context } from '../interactions/context.js';
import { button, COLOURS, card, menu, type Part } from '../panel/layout.js';
import { type Paging, pager } from './paging.js';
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

export const placeMark = (rank: number): Markup => raw(MEDALS[rank - 1] ?? `${rank}\\.`);

type Board<Row> = Paging & { rows: Row[]; own?: Row & { page: number } };

/** A page, with the reader's own row wherever it falls. `name` is what the ids of its pages call it. */
async function pageParts<Row extends { memberId: string }>(
  { call, answer: { t }, services }: Context,
  { rows, own, ...paging }: Board<Row>,
  { name, empty, line }: { name: string; empty: string; line(row: Row): string },
): Promise<Part[]> {
  const lines = rows.map((row) => (row.memberId === call.user.id ? `${line(row)} ${t('leaderboard.you')}` : line(row)));
  const elsewhere = own?.page === paging.page ? undefined : own;
  if (elsewhere) {
    const mine = `${line(elsewhere)} ${t('leaderboard.you')}`;
    if (elsewhere.page < paging.page) lines.unshift(mine, '⋯');
    else lines.push('⋯', mine);
  }
  const off = !own && (await services.archive.strikes.has(call.guildId, 'member', call.user.id));
  return [
    lines.join('\n') || empty,
    off ? t('leaderboard.off') : !own && rows.length > 0 && t('leaderboard.absent'),
    ...pager(
      t,
      paging,
      (to) => `stats:board:${name}:${to}`,
      elsewhere && button(`stats:board:${name}:${elsewhere.page}:own`, t.plain('leaderboard.own-page')),
    ),
  ];
}

function standings(context: Context, board: Leaderboard, name: string, empty: string): Promise<Part[]> {
  return pageParts(context, board, {
    name,
    empty,
    line: ({ rank, memberId, ...row }) =>
      context.answer.t('leaderboard.row', { place: placeMark(rank), member: mention(memberId), ...row }),
  });
}

async function seasonParts(context: Context, month: string, page: number): Promise<Part[]> {
  const [{ guildId }, { t }, { archive, clock }] = [context.call, context.answer, context.services];
  const [earlier, later, isOver] = [addMonths(month, -1), addMonths(month, 1), month < utcMonth(clock.now())];
  const [board, last] = await Promise.all([
    archive.leaderboard(guildId, { season: month, page, readerId: context.call.user.id }),
    archive.leaderboard(guildId, { season: earlier }),
  ]);
  const champions = last.rows.filter(({ rank }) => rank === 1).map(({ memberId }) => mention(memberId).text);
  return [
    t('season', { month: monthInWords(t, month) }),
    isOver ? t('season.over') : t('season.running', { ends: countdown(Date.parse(`${later}-01`)) }),
    ...(await standings(context, board, month, t(isOver ? 'season.empty' : 'leaderboard.empty'))),
    champions.length > 0 &&
      t('season.champions', { month: monthInWords(t, earlier), members: raw(t.allOf(champions)) }),
    [
      button(`stats:board:${earlier}:1`, t.plain('season.earlier')),
      isOver && button(`stats:board:${later}:1`, t.plain('season.later')),
    ],
  ];
}

async function puzzleParts(context: Context, page: number): Promise<Part[]> {
  const [{ guildId, user }, { t }, { archive, clock }] = [context.call, context.answer, context.services];
  const day = utcDay(clock.now());
  const { solved, finished } = await archive.puzzles.standings(guildId, day);
  const parts = await pageParts(context, await archive.puzzles.board(guildId, day, { page, readerId: user.id }), {
    name: 'puzzle',
    empty: t('leaderboard.empty-puzzle'),
    line: (row) => `${placeMark(row.rank).text} ${stars(row.stars)} ${mention(row.memberId).text}`,
  });
  return [...parts, solved > 0 && t('leaderboard.solved', { solved, finished })];
}

async function partsFor(context: Context, scope: Scope, month: string, page: number): Promise<Part[]> {
  if (scope === 'season') return seasonParts(context, month, page);
  if (scope === 'puzzle') return puzzleParts(context, page);
  const { call, answer, services } = context;
  const now = services.clock.now();
  const days = {
    all: {},
    month: { period: lastDays(30, now) },
    week: { period: lastDays(7, now) },
    daily: { daily: utcDay(now) },
  };
  const board = await services.archive.leaderboard(call.guildId, { ...days[scope], page, readerId: call.user.id });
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
