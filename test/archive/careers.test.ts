import { describe, expect, it, onTestFinished } from 'vitest';
import { restore } from '../../src/archive/backup/backup.js';
import { addDays } from '../../src/archive/days.js';
import { openArchive } from '../../src/archive/open.js';
import { readCareer } from '../../src/discord/career/read.js';
import { silentLog } from '../../src/system/log.js';
import { folderFor, SETS, saved } from '../formats/sets.js';
import { storePairs } from '../support/stores.js';
import { crew, evidence, gather, newGuild, OPENED_AT, onBothDatabases, result } from './archives.js';

const DAY = '2026-10-31';
const listOf = (id: string) => ({
  instrument: 'camera' as const,
  suspects: [{ id, name: id, personality: 'shy' as const, reading: 'face', habits: [] }],
});

onBothDatabases((opened) => {
  const finish = async (key, stars: number, at = OPENED_AT) => {
    await opened.archive.puzzles.begin(key, at);
    await opened.archive.puzzles.name(key, [], { named: 'wraith', stars }, at);
  };

  it('reads commendations and photographs from the log of a hunt that carried no facts', async () => {
    const { archive, client } = opened;
    const guild = newGuild();
    const asked = [0, 1, 2].map((sequence) => evidence(guild, 'old', sequence, { details: { category: 'unique' } }));
    await archive.save([
      ...asked,
      evidence(guild, 'old', 3, { tool: 'camera', callSign: 'Moth', finding: 'face', room: 'Attic' }),
      result(guild, 'old', { players: crew('m1', 'm2'), truth: 'The flood' }),
      result(guild, 'lost', { won: false, ending: 'wrong' }),
    ]);
    const [first, second] = [await readCareer(archive, guild, 'm1'), await readCareer(archive, guild, 'm2')];
    expect(first.career.progress).toMatchObject({
      'night-shift': 1,
      'few-words': 1,
      'next-of-kin': 1,
      'not-fooled': 1,
    });
    expect([first.career.album, second.career.album]).toEqual([{}, { wraith: 1 }]);
    await client.evidence.deleteMany({ where: { guildId: guild } });
    expect(await readCareer(archive, guild, 'm2')).toEqual(second);
    await archive.erase.hunt(guild, 'old');
    expect(await readCareer(archive, guild, 'm2')).toMatchObject({ points: 0, outings: [] });
  });

  it('keeps each player’s own result, and counts no second try at a daily hunt', async () => {
    const { archive } = opened;
    const guild = newGuild();
    const [loyal, possessed] = crew('m1', 'm2');
    const players = [loyal, { ...possessed, won: true, score: 700, points: 700, facts: { possessed: true } }];
    await archive.save([result(guild, 'h', { won: false, ending: 'wrong', score: 0, players })]);
    for (const huntId of ['first', 'second']) await archive.save([result(guild, huntId, { daily: DAY })]);
    const careers = await Promise.all(['m1', 'm2'].map((member) => readCareer(archive, guild, member)));
    expect(careers.map(({ points }) => points)).toEqual([100, 700]);
    expect(careers[1].career.progress).toEqual({ 'straight-face': 1 });
    expect((await archive.trackRecord(guild, 'm2')).points).toBe(700);
  });

  it('ranks a season by the wins of its calendar month', async () => {
    const { archive } = opened;
    const guild = newGuild();
    const november = Date.UTC(2026, 10);
    await archive.save([
      result(guild, 'last', { endedAt: november - 1, score: 900 }),
      result(guild, 'first', { endedAt: november, score: 300 }),
      result(guild, 'better', { endedAt: november, score: 400, players: crew('m2') }),
      result(guild, 'stopped', { endedAt: november, score: 450, won: false, players: crew('m1', 'm3') }),
      result(guild, 'easy', { endedAt: november, score: 999, difficulty: 'custom', players: crew('m3') }),
    ]);
    const season = async (month) =>
      (await archive.leaderboard(guild, { season: month })).rows.map((row) => [row.memberId, row.score]);
    expect(await season('2026-10')).toEqual([['m1', 900]]);
    expect(await season('2026-11')).toEqual([
      ['m2', 400],
      ['m1', 300],
    ]);
    expect(await archive.careers.season(guild, 'm1', '2026-11')).toEqual({ points: 300, place: 2 });
    expect(await archive.careers.season(guild, 'm3', '2026-11')).toEqual({ points: 0 });
  });

  it('deals a day’s puzzle once, knowing the earlier lists', async () => {
    const { puzzles } = opened.archive;
    const told = [];
    const dealer = (id) => async (earlier) => told.push(earlier) && listOf(id);
    const [first, second] = await Promise.all(['a', 'b'].map((id) => puzzles.publish(DAY, dealer(id))));
    expect([second, await puzzles.publish(DAY, dealer('c'))]).toEqual([first, first]);
    await puzzles.publish(addDays(DAY, 1), dealer('d'));
    expect(told.at(-1)).toEqual([first.suspects[0].id]);
  });

  it('takes one of two moves, names or shares that are made at once', async () => {
    const { puzzles } = opened.archive;
    const key = { guildId: newGuild(), memberId: 'm1', day: DAY };
    await Promise.all([puzzles.begin(key, OPENED_AT), puzzles.begin(key, OPENED_AT)]);
    const ofTwo = async (make) =>
      expect((await Promise.all([make('box'), make('bell')])).sort()).toEqual([false, true]);
    await ofTwo((move) => puzzles.move(key, [], move));
    const { moves } = await puzzles.find(key);
    await ofTwo((named) => puzzles.name(key, moves, { named, stars: 1 }, OPENED_AT));
    await ofTwo(() => puzzles.claimShare(key, OPENED_AT));
    expect(await puzzles.move(key, moves, 'doll')).toBe(false);
    expect(await puzzles.begin(key, OPENED_AT)).toMatchObject({ moves, stars: 1, shared: true });
  });

  it('keeps a puzzle streak until a day is lost or can no longer be played', async () => {
    const { puzzles } = opened.archive;
    const guildId = newGuild();
    const on = (days: number) => ({ guildId, memberId: 'm1', day: addDays(DAY, days) });
    const streaks = (...days) => Promise.all(days.map(async (day) => (await puzzles.streak(on(day))).streak));
    for (const day of [0, 1]) await finish(on(day), 1);
    expect(await streaks(1, 2, 3)).toEqual([2, 2, 0]);
    await puzzles.begin(on(2), OPENED_AT);
    expect(await streaks(3, 4)).toEqual([2, 0]);
    await finish(on(2), 3);
    await finish(on(3), 0);
    expect(await puzzles.streak(on(3))).toMatchObject({ streak: 0, bestStreak: 3 });
  });

  it('gives a day’s best at the puzzle by stars, and then by who finished first', async () => {
    const guildId = newGuild();
    for (const [memberId, stars, at] of [
      ['a', 2, 1],
      ['b', 3, 9],
      ['c', 3, 5],
      ['d', 0, 2],
    ] as const)
      await finish({ guildId, memberId, day: DAY }, stars, OPENED_AT + at);
    await opened.archive.puzzles.begin({ guildId, memberId: 'e', day: DAY }, OPENED_AT);
    const { best, ...counts } = await opened.archive.puzzles.standings(guildId, DAY);
    expect([best.map(({ memberId }) => memberId).join(), counts]).toEqual([
      'c,b,a',
      { begun: 5, finished: 4, solved: 3 },
    ]);
  });

  it.each(['member', 'server'])('exports a career and its puzzles, and erases them with the %s', async (what) => {
    const { archive, client } = opened;
    const [guildId, elsewhere] = [newGuild(), newGuild()];
    const facts = { photo: { seed: 7, room: 'Attic', form: 'face' as const } };
    for (const guild of [guildId, elsewhere]) {
      await archive.save([result(guild, 'h', { players: [{ ...crew('m1')[0], points: 100, facts }] })]);
      await archive.careers.choose(guild, 'm1', { title: 'none' }, OPENED_AT);
      await finish({ guildId: guild, memberId: 'm1', day: DAY }, 3);
    }
    const parts = await gather(archive.exportMember(guildId, 'm1', 1e6));
    expect(Object.fromEntries(parts.map(({ name, data }) => [name, JSON.parse(String(data))]))).toMatchObject({
      'my-hunts-1.json': [{ rankPoints: 100, facts }],
      'my-puzzles-1.json': [{ day: DAY, moves: [], named: 'wraith', stars: 3, ranked: true }],
    });

    await (what === 'member'
      ? archive.erase.member(guildId, 'm1', OPENED_AT + 1)
      : archive.erase.server(guildId, OPENED_AT + 1));
    await archive.careers.choose(guildId, 'm1', { title: 'none' }, OPENED_AT);
    const rows = (guild) =>
      Promise.all(
        ['player', 'memberHonours', 'puzzleTry'].map((table) => client[table].count({ where: { guildId: guild } })),
      );
    expect([await rows(guildId), await rows(elsewhere)]).toEqual([
      [0, 0, 0],
      [1, 1, 1],
    ]);
    const again = (day) => archive.puzzles.begin({ guildId, memberId: 'm1', day }, OPENED_AT + 2);
    expect([(await again(DAY)).ranked, (await again(addDays(DAY, 1))).ranked]).toEqual([false, true]);
  });
});

for (const pair of storePairs)
  describe.skipIf(pair.missing)(pair.name, () => {
    it('counts the wins in a backup from the first release towards a rank, commendations and the album', async () => {
      const stores = await pair.create();
      const folder = `${SETS}/001/${folderFor(stores)}`;
      await restore(stores, `${folder}/archive.backup`);
      const archive = await openArchive({ ...stores, log: silentLog });
      onTestFinished(() => archive.close());
      const { subject, archived } = saved(folder, 'state.json.gz');
      const [win] = archived.hunts.filter(({ result }) => result.won);
      const { callSign } = win.evidence.find(({ tool, finding }) => tool === 'camera' && finding);
      const { memberId } = win.result.players.find((player) => player.callSign === callSign) ?? subject;
      const { points, career } = await readCareer(archive, subject.guildId, memberId);
      expect([points, career.progress['first-light']]).toEqual([win.result.score, 1]);
      expect(Object.values(career.album)).toEqual([1]);
    });
  });
