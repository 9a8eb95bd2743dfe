import fc from 'fast-check';
import { expect, it } from 'vitest';
import { addDays, lastDays, utcDay } from '../../src/archive/days.js';
import { EVERY_ROW } from '../../src/archive/totals/sql.js';
import { tallyHunts, tallyMembers, tallyPuzzles } from '../../src/archive/totals/tallies.js';
import { crew, evidence, newGuild, onBothDatabases, result } from './archives.js';

const DAY = 86_400_000;
const NOW = Date.UTC(2028, 2, 3, 12);
const TODAY = utcDay(NOW);
const MEMBERS = Array.from({ length: 26 }, (_, n) => String(100 + n));
const member = fc.constantFrom(...MEMBERS);
const daysAgo = fc.constantFrom(0, 0, 1, 2, 6, 7, 29, 30, 40, 70);
const step = fc.oneof(
  {
    weight: 14,
    arbitrary: fc.record({
      kind: fc.constant('save'),
      daysAgo,
      members: fc.shuffledSubarray(MEMBERS, { minLength: 1, maxLength: 4 }),
      score: fc.constantFrom(-300, -250, 0, 0, 249, 250, 700, 13_000),
      won: fc.boolean(),
      dev: fc.constantFrom(true, false, false, false, false, false),
      daily: fc.boolean(),
    }),
  },
  {
    weight: 3,
    arbitrary: fc.record({ kind: fc.constant('puzzle'), daysAgo, member, stars: fc.constantFrom(-1, 0, 3) }),
  },
  {
    weight: 4,
    arbitrary: fc.record({
      kind: fc.constantFrom('delete', 'strikeHunt', 'strikeMember', 'forget'),
      member,
      hunt: fc.nat(8),
      off: fc.constantFrom(true, true, false),
    }),
  },
  { weight: 1, arbitrary: fc.record({ kind: fc.constantFrom('keep', 'expire') }) },
);

onBothDatabases((opened) => {
  async function tryPuzzle(guildId, memberId, day, stars, at = NOW) {
    await opened.archive.puzzles.begin({ guildId, memberId, day }, at);
    if (stars >= 0) await opened.archive.puzzles.name({ guildId, memberId, day }, [], { named: 'onyx', stars }, at);
  }

  /** From the rows, in plain arrays. */
  async function expectedBoard(guildId, { period = { from: '', to: '9' }, daily, season }) {
    const off = (await opened.client.strike.findMany({ where: { guildId } })).map(({ id }) => id);
    const parts = (await opened.client.player.findMany({ where: { guildId, ranked: true } }))
      .filter(({ huntId, memberId }) => !off.includes(huntId) && !off.includes(memberId))
      .filter((part) => part.day >= period.from && part.day <= period.to && part.day.startsWith(season ?? ''))
      .filter((part) => !daily || part.daily === daily);
    const rows = MEMBERS.map((memberId) => {
      const own = parts.filter((part) => part.memberId === memberId);
      const score = own.reduce((sum, part) => sum + (season ? part.points : part.score), 0);
      return { memberId, score, hunts: own.length, wins: own.filter(({ won }) => won).length };
    }).filter(({ hunts, score }) => (season ? score > 0 : hunts > 0));
    const ranked = rows.map((row) => ({ ...row, rank: 1 + rows.filter(({ score }) => score > row.score).length }));
    return ranked.sort((a, b) => a.rank - b.rank);
  }

  it.each([1, 2])('keeps totals and boards true through any saves, erasures, strikes and expiry (%i)', async (seed) => {
    const { archive, client } = opened;
    const guildId = newGuild();
    const saved: string[] = [];
    const act = {
      save({ kind, daysAgo, members, daily, ...parts }, n) {
        const endedAt = NOW - daysAgo * DAY;
        saved.unshift(`h${n}`);
        const record = result(guildId, `h${n}`, {
          ...parts,
          endedAt,
          openedAt: NOW + n,
          daily: daily ? utcDay(endedAt) : undefined,
          players: crew(...members),
        });
        return archive.save([record, record]);
      },
      puzzle: ({ member, daysAgo, stars }) => tryPuzzle(guildId, member, addDays(TODAY, -daysAgo), stars),
      delete: ({ hunt }) => archive.erase.hunt(guildId, saved[hunt] ?? 'none'),
      strikeHunt: ({ hunt, off }) => archive.strikes.set(guildId, 'hunt', saved[hunt] ?? 'none', off),
      strikeMember: ({ member, off }) => archive.strikes.set(guildId, 'member', member, off),
      forget: ({ member }, n) => archive.erase.member(guildId, member, NOW + n),
      keep: () => archive.keepBoards(guildId, NOW),
      expire: () => archive.erase.before(guildId, addDays(TODAY, -30)),
    };
    for (const [n, each] of fc.sample(step, { seed, numRuns: 70, unbiased: true }).entries()) {
      await act[each.kind](each, n);
      if (n === 15) await archive.keepBoards(guildId, NOW - DAY);
    }

    const boards = [
      {},
      { period: lastDays(7, NOW) },
      { period: lastDays(30, NOW) },
      { daily: TODAY },
      { season: '2028-02' },
    ];
    expect(await client.board.count({ where: { guildId } })).toBeGreaterThan(boards.length);
    for (const request of [...boards, { period: lastDays(3, NOW) }]) {
      const expected = await expectedBoard(guildId, request);
      const pages = Math.ceil(expected.length / 10);
      for (let page = 1; page <= pages; page++) {
        const place = (page * 7) % expected.length;
        expect(await archive.leaderboard(guildId, { ...request, page, readerId: expected[place].memberId })).toEqual({
          ...{ rows: expected.slice(page * 10 - 10, page * 10), page, pages, members: expected.length },
          own: { ...expected[place], page: Math.floor(place / 10) + 1 },
        });
      }
    }
    expect((await archive.leaderboard(guildId)).pages).toBeGreaterThan(1);

    // Taking out everything that is there now must leave nothing, and no total may have been left at nothing before.
    const where = { guildId, kind: { not: 'band' } };
    expect(await client.tally.count({ where: { guildId, count: { lte: 0 } } })).toBe(0);
    for (const tally of [tallyHunts, tallyMembers, tallyPuzzles])
      await client.$executeRaw(tally(guildId, -1, EVERY_ROW));
    expect(await client.tally.findMany({ where: { ...where, NOT: { count: 0, part: 0 } } })).toEqual([]);
  });

  it('says where first-timers gave up, and counts modes, twists and puzzles', async () => {
    const guild = newGuild();
    const quit = { ending: 'stopped', won: false, named: undefined };
    await opened.archive.save([
      evidence(guild, 'a', 1),
      result(guild, 'dev', { dev: true, players: crew('1') }),
      result(guild, 'a', { ...quit, players: crew('1', '2'), twist: 'storm' }),
      result(guild, 'b', { ...quit, named: 'Onyx', players: crew('3', '1'), mode: 'possessed' }),
      result(guild, 'left', { players: [{ ...crew('5')[0], departure: 'left' }] }),
      result(guild, 'c', { players: [{ ...crew('4')[0], won: false }], mode: 'possessed' }),
    ]);
    for (const [n, stars] of [-1, 0, 3, 3].entries()) await tryPuzzle(guild, String(n), '2026-10-31', stars);
    const stats = await opened.archive.serverStats(guild, { to: '2026-10-31' });
    expect(stats.debuts.map(({ reached, members, lost }) => `${reached} ${lost}/${members}`)).toEqual([
      'before-evidence 2/2',
      'after-name 1/1',
      'solved 1/1',
      'before-name 0/1',
    ]);
    expect(stats.byMode[1]).toEqual({ name: 'possessed', hunts: 2, wins: 1 });
    expect(stats.byTwist.map(({ name, hunts }) => [name, hunts])).toEqual([
      ['', 3],
      ['storm', 1],
    ]);
    expect(stats.puzzles).toEqual({ open: 1, 0: 1, 3: 2 });
  });

  it("pages a puzzle's board, with the reader's own place and without anyone who is off it", async () => {
    const guild = newGuild();
    for (const [n, memberId] of MEMBERS.slice(0, 17).entries()) await tryPuzzle(guild, memberId, TODAY, n % 4, NOW - n);
    await opened.archive.strikes.set(guild, 'member', '107', true);
    const order = ['115', '111', '103', '114', '110', '106', '102', '113', '109', '105', '101'];
    const [first, second] = await Promise.all(
      [1, 2].map((page) => opened.archive.puzzles.board(guild, TODAY, { page, readerId: '106' })),
    );
    expect([...first.rows, ...second.rows].map(({ rank, memberId }) => [rank, memberId])).toEqual(
      order.map((id, n) => [n + 1, id]),
    );
    expect(second).toMatchObject({ pages: 2, own: { rank: 6, stars: 2, page: 1 } });
  });

  it('lets old records go, the evidence of a hunt that never finished too, and nothing newer', async () => {
    const { archive, client } = opened;
    const guildId = newGuild();
    const edge = Date.UTC(2026, 10, 2);
    const old = Array.from({ length: 51 }, (_, n) => result(guildId, `old${n}`, { endedAt: edge - 1, dev: n === 0 }));
    const running = evidence(guildId, 'running', 1, { openedAt: edge });
    await archive.save([
      ...old,
      evidence(guildId, 'lost', 1),
      evidence(guildId, 'new', 1),
      result(guildId, 'new', { endedAt: edge }),
      running,
    ]);
    for (const day of ['2026-11-01', '2026-11-02']) await tryPuzzle(guildId, 'm1', day, 1);
    expect(await archive.erase.countBefore(guildId, '2026-11-02')).toBe(51);
    expect(await archive.erase.before(guildId, '2026-11-02')).toBe(51);
    const where = { guildId };
    expect((await client.evidence.findMany({ where })).map(({ huntId }) => huntId).sort()).toEqual(['new', 'running']);
    expect([await client.report.count({ where }), await client.puzzleTry.count({ where })]).toEqual([1, 1]);
  });
});
