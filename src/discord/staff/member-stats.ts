import { lastDays, utcDay } from '../../archive/days.js';
import type { LeaderboardRequest } from '../../archive/members.js';
import { STANDINGS, STATS, type Standings } from '../../text/stats.js';
import { button, COLOURS, menu } from '../panel/layout.js';
import { pager, type Visit, withRecords } from './desk.js';

const SCOPES: Record<Standings, (now: number) => LeaderboardRequest> = {
  all: () => ({}),
  month: (now) => ({ period: lastDays(30, now) }),
  week: (now) => ({ period: lastDays(7, now) }),
  daily: (now) => ({ daily: utcDay(now) }),
};

export function showRecord(visit: Visit): Promise<void> {
  const { guildId, user } = visit.call;
  const { archive, servers, clock } = visit.services;
  return withRecords(
    visit,
    () =>
      Promise.all([
        archive.memberStats(guildId, user.id),
        archive.daily.standing(guildId, user.id, utcDay(clock.now())),
        servers.content(guildId),
      ]),
    ([stats, daily, { pack }]) => {
      const truths = pack.cases.flatMap((each) => each.truths.map(({ title }) => title));
      const ghosts = pack.ghosts.map(({ name }) => name);
      const record = [
        STATS.record(stats),
        STATS.daily(daily),
        STATS.ghosts(stats.ghosts, ghosts),
        STATS.truths(stats.truths, truths),
      ];
      return visit.answer.show({
        accent: COLOURS.phosphor,
        parts: [
          STATS.title,
          ...(stats.hunts > 0 || daily.firstTry ? record : [STATS.empty]),
          [button('stats:board:all:1', STATS.leaderboard)],
        ],
      });
    },
  );
}

export function showLeaderboard(visit: Visit, wanted = 'all', page = 1): Promise<void> {
  const { call, answer, services } = visit;
  const standings = Object.hasOwn(SCOPES, wanted) ? (wanted as Standings) : 'all';
  const periods = Object.entries(STANDINGS).map(([value, label]) => ({ value, label, chosen: value === standings }));
  return withRecords(
    visit,
    () => services.archive.leaderboard(call.guildId, { ...SCOPES[standings](services.clock.now()), page }),
    ({ rows, ...paging }) =>
      answer.show({
        accent: COLOURS.phosphor,
        parts: [
          STATS.leaderboardTitle,
          rows.map((row) => STATS.row(row, row.memberId === call.user.id)).join('\n') || STATS.nobody(standings),
          ...pager(paging, (to) => `stats:board:${standings}:${to}`),
          [menu('stats:board', STATS.periodMenu, periods)],
          [button('stats:me', STATS.mine)],
        ],
      }),
  );
}
