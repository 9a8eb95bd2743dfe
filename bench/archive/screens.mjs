// What each staff screen and leaderboard page reads. The rest of a screen's cost, which is the same on any server, is left out.
import { lastDays, utcDay } from '../../dist/src/archive/days.js';
import { readCareer } from '../../dist/src/discord/career/read.js';
import { GUILD, memberOf, REGULAR } from './seed.mjs';

/** Late in a month, when the most days are left over from whole months. */
export const NOW = Date.UTC(2026, 11, 30, 23);
const TODAY = utcDay(NOW);

export const PERIODS = {
  today: lastDays(1, NOW),
  '7 days': lastDays(7, NOW),
  '30 days': lastDays(30, NOW),
  '90 days': lastDays(90, NOW),
  'a year': lastDays(365, NOW),
  'all time': { to: TODAY },
  'typed days': { from: '2026-02-02', to: '2026-06-29' },
};

const BOARDS = {
  'all time': {},
  season: { season: '2026-12' },
  'an old season': { season: '2026-03' },
  '30 days': { period: PERIODS['30 days'] },
  '7 days': { period: PERIODS['7 days'] },
  daily: { daily: TODAY },
};

/** The first, the middle and the last page, each read by someone from the middle of the board. */
async function pagesOf(label, read) {
  const { pages } = await read({});
  const middle = Math.ceil(pages / 2);
  const readerId = (await read({ page: middle })).rows.at(-1).memberId;
  const wanted = Object.entries({ first: 1, middle, last: pages });
  return wanted.map(([name, page]) => [`Leaderboard, ${label}, ${name} page`, () => read({ page, readerId })]);
}

export async function screensOf(archive, hunts) {
  const member = (memberId) => async () => {
    await archive.huntsOf(GUILD, memberId, 1);
    await archive.leaderboard(GUILD, { readerId: memberId });
    await archive.strikes.has(GUILD, 'member', memberId);
  };
  const record = (memberId) => async () => {
    await archive.memberStats(GUILD, memberId);
    await archive.daily.standing(GUILD, memberId, TODAY);
    await readCareer(archive, GUILD, memberId);
    await archive.careers.season(GUILD, memberId, '2026-12');
    await archive.puzzles.streak({ guildId: GUILD, memberId, day: TODAY });
  };
  const searches = { nothing: '', 'an id': 'h4321', 'no such id': 'zq7', 'a day': '2025-09-01', words: 'site wrong' };
  const boards = [];
  for (const [label, board] of Object.entries(BOARDS))
    boards.push(...(await pagesOf(label, (request) => archive.leaderboard(GUILD, { ...board, ...request }))));
  const puzzle = (request) =>
    archive.puzzles.standings(GUILD, TODAY).then(() => archive.puzzles.board(GUILD, TODAY, request));
  return Object.fromEntries([
    ...Object.entries(PERIODS).map(([label, period]) => [`Stats, ${label}`, () => archive.serverStats(GUILD, period)]),
    ...boards,
    ...(await pagesOf('puzzle', puzzle)),
    ['/stats me', record(memberOf(hunts / 10))],
    ['/stats me, a regular', record(REGULAR)],
    ['/admin member', member(memberOf(hunts / 10))],
    ['/admin member, a regular', member(REGULAR)],
    ['/admin hunt', () => archive.hunt(GUILD, 'h4321').then(() => archive.strikes.has(GUILD, 'hunt', 'h4321'))],
    ...Object.entries(searches).map(([label, typed]) => [`Search, ${label}`, () => archive.searchHunts(GUILD, typed)]),
    ['/admin retention', () => archive.erase.countBefore(GUILD, '2026-06-29')],
    ['/config and its log', () => archive.settings.read(GUILD).then(() => archive.settings.log(GUILD))],
  ]);
}
