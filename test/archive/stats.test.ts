import fc from 'fast-check';
import { beforeAll, expect, it } from 'vitest';
import { lastDays } from '../../src/archive/days.js';
import { crew, newGuild, onBothDatabases, result } from './archives.js';

const DAY = 86_400_000;
const MEMBERS = Array.from({ length: 23 }, (_, n) => String(100 + n));
const GHOSTS = ['Wraith', 'Onyx', 'Shade'];
const MIDNIGHTS = ['2027-12-31', '2028-01-01', '2028-02-01', '2028-02-29', '2028-03-01'].map(Date.parse);

const seeded = fc
  .sample(
    fc.record({
      endedAt: fc.tuple(fc.constantFrom(...MIDNIGHTS), fc.constantFrom(-1, 0, 1, DAY / 2)).map(([at, off]) => at + off),
      durationMs: fc.integer({ min: 1000, max: 1_800_000 }),
      site: fc.constantFrom('Harrow House', 'The Mill'),
      difficulty: fc.constantFrom('Novice', 'Standard', 'Nightmare'),
      ghost: fc.constantFrom(...GHOSTS),
      named: fc.constantFrom(...GHOSTS, undefined),
      dev: fc.constantFrom(true, false, false, false, false),
      score: fc.constantFrom(-200, 0, 100, 200),
      members: fc.shuffledSubarray(MEMBERS, { maxLength: 3 }),
      survived: fc.boolean(),
    }),
    { seed: 31, numRuns: 70, unbiased: true },
  )
  .map(({ members, survived, ...hunt }) => ({
    ...hunt,
    openedAt: hunt.endedAt - hunt.durationMs,
    won: hunt.named === hunt.ghost,
    ending: hunt.named === undefined ? 'stopped' : hunt.named === hunt.ghost ? 'solved' : 'wrong',
    players: crew(...members).map((player) => ({ ...player, survived })),
  }));

// The count below works on milliseconds and plain arrays, and shares nothing with the archive's queries.
const real = seeded.filter(({ dev }) => !dev);
const within = (from, to) =>
  real.filter(({ endedAt }) => endedAt >= (from ? Date.parse(from) : 0) && endedAt < Date.parse(to) + DAY);
const distinct = (values) => [...new Set(values)];
const membersOf = (hunts) => distinct(hunts.flatMap(({ players }) => players.map(({ memberId }) => memberId)));
const playedBy = (hunts, id) => hunts.filter(({ players }) => players.some(({ memberId }) => memberId === id));
const winsIn = (hunts) => hunts.filter(({ won }) => won).length;
const scoreOf = (hunts) => hunts.reduce((sum, { score }) => sum + score, 0);
const unordered = (rows) => new Set(rows);

function standings(hunts) {
  const rows = membersOf(hunts).map((memberId) => {
    const own = playedBy(hunts, memberId);
    return { memberId, score: scoreOf(own), hunts: own.length, wins: winsIn(own) };
  });
  return rows
    .map((row) => ({ ...row, rank: 1 + rows.filter(({ score }) => score > row.score).length }))
    .sort((a, b) => a.rank - b.rank || Number(a.memberId) - Number(b.memberId));
}

it('counts the last days back across a leap day', () => {
  expect(lastDays(2, Date.UTC(2028, 2, 1, 23, 59))).toEqual({ from: '2028-02-29', to: '2028-03-01' });
});

onBothDatabases((opened) => {
  const guild = newGuild();
  beforeAll(async () => {
    await opened.archive.save(seeded.map((hunt, n) => result(guild, `h${n}`, hunt)));
    const neighbour = newGuild();
    await opened.archive.save(seeded.slice(0, 8).map((hunt, n) => result(neighbour, `h${n}`, { ...hunt, score: 999 })));
  });

  it.each([
    [undefined, '2028-03-02'],
    ['2027-12-31', '2027-12-31'],
    ['2028-01-01', '2028-01-31'],
    ['2028-02-01', '2028-02-29'],
    ['2028-03-01', '2028-03-31'],
  ])('agrees with an independent count from %s to %s', async (from, to) => {
    const stats = await opened.archive.serverStats(guild, { from, to });
    const hunts = within(from, to);
    const where = (column, value) => hunts.filter((hunt) => hunt[column] === value);
    const values = (column) => distinct(hunts.map((hunt) => hunt[column]));
    const rates = (column) =>
      values(column).map((name) => ({ name, hunts: where(column, name).length, wins: winsIn(where(column, name)) }));
    const lengths = hunts.map(({ durationMs }) => durationMs).sort((a, b) => a - b);
    const daysPlayed = (id) =>
      distinct(playedBy(within(undefined, to), id).map(({ endedAt }) => Math.floor(endedAt / DAY)));

    expect(hunts.length).toBeGreaterThan(2);
    expect(stats).toMatchObject({
      hunts: hunts.length,
      wins: winsIn(hunts),
      players: membersOf(hunts).length,
      returningPlayers: membersOf(hunts).filter((id) => daysPlayed(id).length > 1).length,
      medianDurationMs: (lengths[(lengths.length - 1) >> 1] + lengths[lengths.length >> 1]) / 2,
    });
    expect(unordered(stats.byDifficulty)).toEqual(unordered(rates('difficulty')));
    expect(unordered(stats.bySite)).toEqual(unordered(rates('site')));
    expect(unordered(stats.byGhost)).toEqual(unordered(rates('ghost')));
    const endings = values('ending').map((ending) => ({ ending, hunts: where('ending', ending).length }));
    expect(unordered(stats.endings)).toEqual(unordered(endings));
    expect(stats.mistakes.flatMap(({ ghost, named, hunts }) => Array(hunts).fill(`${ghost} ${named}`)).sort()).toEqual(
      where('ending', 'wrong')
        .map(({ ghost, named }) => `${ghost} ${named}`)
        .sort(),
    );

    const start = Date.parse(from ?? '2027-12-30');
    const { step, points } = stats.trend;
    const dayAt = (ms) => new Date(ms).toJSON().slice(0, 10);
    const days = Array.from({ length: (Date.parse(to) - start) / DAY + 1 }, (_, n) => dayAt(start + n * DAY));
    const starts = days.filter((day, n) => days.length <= 45 || n === 0 || new Date(day).getUTCDay() === 1);
    expect(step).toBe(days.length <= 45 ? 'day' : 'week');
    expect(points).toEqual(
      starts.map((day, n) => {
        const played = within(day, starts[n + 1] ? dayAt(Date.parse(starts[n + 1]) - DAY) : to);
        return { day, hunts: played.length, players: membersOf(played).length };
      }),
    );
    const pages = [1, 2, 3].map((page) => opened.archive.leaderboard(guild, { period: { from, to }, page }));
    const byPage = new Map((await Promise.all(pages)).map(({ page, rows }) => [page, rows]));
    expect([...byPage.values()].flat()).toEqual(standings(hunts));
  });

  it('pages the leaderboard, and gives the nearest page to one out of range', async () => {
    const all = standings(real);
    const page = (page) => opened.archive.leaderboard(guild, { page });
    expect(distinct(all.map(({ rank }) => rank)).length).toBeLessThan(all.length);
    expect(await page(2)).toEqual({ rows: all.slice(10, 20), page: 2, pages: 3, members: all.length });
    for (const wanted of [3, 4, 1e30]) expect(await page(wanted)).toMatchObject({ rows: all.slice(20), page: 3 });
    for (const wanted of [1, -1, Number.NaN])
      expect(await page(wanted)).toMatchObject({ rows: all.slice(0, 10), page: 1 });
  });

  it("agrees on each member's own figures", async () => {
    for (const { memberId, ...standing } of standings(real)) {
      const own = playedBy(real, memberId);
      expect(await opened.archive.memberStats(guild, memberId)).toEqual({
        ...standing,
        survived: own.filter(({ players }) => players[0].survived).length,
        bestScore: Math.max(...own.map(({ score }) => score)),
        ghosts: distinct(own.filter(({ won }) => won).map(({ ghost }) => ghost)).sort(),
        truths: [],
      });
    }
  });

  it('counts players on every day of a long period', async () => {
    const here = newGuild();
    const endings = Array.from({ length: 33 }, (_, n) => Date.UTC(2028, 0, 1 + n));
    await opened.archive.save(endings.map((endedAt, n) => result(here, `h${n}`, { endedAt })));
    const { trend } = await opened.archive.serverStats(here, { to: '2028-02-02' });
    expect(trend.points.map(({ players }) => players)).toEqual(Array(33).fill(1));
    const { step, points } = (await opened.archive.serverStats(here, { from: '2000-01-01', to: '2028-02-02' })).trend;
    expect([step, points.length, points.at(-2)]).toEqual(['month', 13, { day: '2028-01-01', hunts: 31, players: 1 }]);
  });

  it('has an empty state', async () => {
    const { archive } = opened;
    const empty = newGuild();
    const lists = {
      byMode: [],
      byTwist: [],
      debuts: [],
      byDifficulty: [],
      bySite: [],
      byGhost: [],
      mistakes: [],
      endings: [],
    };
    expect(await archive.serverStats(empty, { to: '2028-03-01' })).toEqual({
      hunts: 0,
      wins: 0,
      players: 0,
      returningPlayers: 0,
      trend: { step: 'day', points: [] },
      puzzles: {},
      ...lists,
    });
    expect(await archive.leaderboard(empty, { page: 5 })).toEqual({ rows: [], page: 1, pages: 1, members: 0 });
    expect(await archive.memberStats(empty, '100')).toEqual({
      hunts: 0,
      wins: 0,
      survived: 0,
      score: 0,
      bestScore: 0,
      ghosts: [],
      truths: [],
    });
  });

  it.each([{ to: '2027-02-29' }, { to: 'today' }, { from: '2028-01-02', to: '2028-01-01' }])(
    'refuses the period %j',
    async (period) => expect(opened.archive.serverStats(guild, period)).rejects.toThrow(/YYYY-MM-DD|after it ends/),
  );

  it('ranks a first try at the daily hunt, unless the crew holds a repeat player', async () => {
    const { archive } = opened;
    const [here, elsewhere, daily] = [newGuild(), newGuild(), '2026-10-31'];
    await archive.save([
      result(elsewhere, 'away', { daily, players: crew('1') }),
      result(here, 'dev', { daily, dev: true, players: crew('1') }),
      result(here, 'first', { daily, score: 10, players: crew('1') }),
      result(here, 'again', { daily, score: 500, players: crew('1', '2') }),
      result(here, 'spoiled', { daily, score: 600, players: crew('2'), endedAt: Date.UTC(2026, 9, 31, 23) }),
      result(here, 'ordinary', { score: 5, players: crew('1') }),
    ]);
    expect(await archive.daily.repeatPlayers(here, daily, ['3', '2', '1'])).toEqual(['2', '1']);
    expect(await archive.daily.repeatPlayers(here, '2026-11-01', ['1'])).toEqual([]);
    expect((await archive.leaderboard(here, { daily })).rows).toMatchObject([{ memberId: '1', score: 10 }]);
    expect((await archive.leaderboard(here)).rows).toMatchObject([{ memberId: '1', score: 15 }]);
    expect(await archive.daily.standing(here, '1', daily)).toMatchObject({
      firstTry: { ranked: true, score: 10 },
      streak: 1,
    });
    expect(await archive.daily.standing(here, '2', daily)).toMatchObject({
      firstTry: { ranked: false, score: 500 },
      streak: 0,
    });
  });

  it('keeps a streak across the end of a month until a day is lost or missed', async () => {
    const here = newGuild();
    const won = ['2028-02-28', '2028-02-29', '2028-03-01', '2028-03-03', '2028-03-04'];
    await opened.archive.save(won.map((daily) => result(here, daily, { daily })));
    const on = (day) => opened.archive.daily.standing(here, 'm1', day);
    expect(await on('2028-03-01')).toMatchObject({ streak: 3, bestStreak: 3 });
    expect(await on('2028-03-05')).toEqual({ streak: 2, bestStreak: 3 });
    expect(await on('2028-03-06')).toEqual({ streak: 0, bestStreak: 3 });
    await opened.archive.save([result(here, 'lost', { daily: '2028-03-05', won: false })]);
    expect(await on('2028-03-05')).toMatchObject({ streak: 0, bestStreak: 3 });
  });
});
