import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { MEMORY_LIMIT } from '../../src/archive/memories.js';
import { parseRecord } from '../../src/archive/records.js';
import { SETTINGS_LOG_LIMIT } from '../../src/archive/settings.js';
import { crew, evidence, memory, newGuild, OPENED_AT, onBothDatabases, result } from './archives.js';

onBothDatabases((opened) => {
  const reportPath = (name = '') => join(opened.dataDir, 'reports', name);

  it('takes evidence while a hunt runs, and then its result', async () => {
    const { archive } = opened;
    const guild = newGuild();
    const found = [
      evidence(guild, 'h1', 1, { finding: 'Here', details: { question: 'here', category: 'common' } }),
      evidence(guild, 'h1', 2, { details: { question: 'friendly' } }),
      evidence(guild, 'h1', 10, { tool: 'thermal', finding: 'Deep cold', details: { celsius: -2.3 } }),
    ];
    await archive.save(found.toReversed());
    expect(await archive.hunt(guild, 'h1')).toStrictEqual({ evidence: found });

    const ended = result(guild, 'h1', { truth: 'The lodger', daily: '2026-10-31', players: crew('m2', 'm1') });
    await archive.save([ended]);
    expect(await archive.hunt(guild, 'h1')).toStrictEqual({ evidence: found, result: ended });
    expect(readFileSync(reportPath('20261031201005UTC_Harrow-House-h1_(Lantern).md'), 'utf8')).toBe(ended.report.text);
  });

  it("counts a member's veiled hunts on one server, and none from a dev hunt or an older record", async () => {
    const { archive } = opened;
    const guild = newGuild();
    const { veiled: _, ...older } = result(guild, 'older');
    await archive.save([
      parseRecord(JSON.stringify(older)),
      result(guild, 'novice'),
      result(guild, 'won', { veiled: true, players: crew('m1', 'm2') }),
      result(guild, 'drove', { veiled: true, ghost: 'Shade', won: false, ending: 'drove-away' }),
      result(guild, 'staged', { veiled: true, dev: true }),
      result(newGuild(), 'elsewhere', { veiled: true }),
    ]);
    expect(await archive.trackRecord(guild, 'm1')).toMatchObject({ hunts: 4, veiledHunts: 2, collected: ['wraith'] });
    expect((await archive.trackRecord(guild, 'm2')).veiledHunts).toBe(1);
    await archive.erase.member(guild, 'm1', OPENED_AT + 1);
    expect(await archive.trackRecord(guild, 'm1')).toMatchObject({
      hunts: 0,
      veiledHunts: 0,
      collected: [],
      points: 0,
    });
  });

  it('counts towards a rank only the points of ranked hunts that were won on a set difficulty', async () => {
    const { archive } = opened;
    const guild = newGuild();
    await archive.save([
      result(guild, 'first', { score: 700 }),
      result(guild, 'second', { score: 1500, ghost: 'Shade' }),
      result(guild, 'stopped', { score: 450, won: false, ending: 'stopped' }),
      result(guild, 'easy', { score: 900, difficulty: 'custom' }),
      result(guild, 'staged', { score: 900, dev: true }),
    ]);
    expect((await archive.trackRecord(guild, 'm1')).points).toBe(2200);
  });

  it('saves each record once, however it is repeated', async () => {
    const { archive } = opened;
    const guild = newGuild();
    const records = [evidence(guild, 'twice', 1), memory(guild, 'twice', 2), result(guild, 'twice')];
    await Promise.all([archive.save([...records, ...records]), archive.save(records), archive.save(records)]);
    await archive.save([]);
    await archive.save([evidence(guild, 'twice', 1, { room: 'Attic' }), evidence(guild, 'twice', 3)]);
    expect((await archive.hunt(guild, 'twice'))?.evidence.map(({ room }) => room)).toEqual(['Pantry', 'Pantry']);
    expect(await archive.memberStats(guild, 'm1')).toMatchObject({ hunts: 1, score: 100 });
    expect(await archive.memories.list(guild)).toHaveLength(1);
    expect(readdirSync(reportPath()).filter((name) => name.includes('twice'))).toHaveLength(1);
  });

  it("does not let one caller's failure undo another's save", async () => {
    const [guild, other] = [newGuild(), newGuild()];
    const outcomes = await Promise.allSettled([
      opened.archive.save([evidence(other, 'bad', 1), result(other, 'bad', { site: undefined })]),
      opened.archive.save([evidence(guild, 'good', 1)]),
    ]);
    expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'fulfilled']);
    expect(await opened.archive.hunt(other, 'bad')).toBeUndefined();
    expect((await opened.archive.hunt(guild, 'good'))?.evidence).toHaveLength(1);
  });

  it('saves a result whose report cannot be written, and writes it when it is delivered again', async () => {
    const ended = result(newGuild(), 'blocked');
    const path = reportPath('20261031201005UTC_Harrow-House-blocked_(Lantern).md');
    mkdirSync(path);
    await opened.archive.save([ended]);
    expect((await opened.archive.hunt(ended.guildId, 'blocked'))?.result).toEqual(ended);
    rmSync(path, { recursive: true });
    await opened.archive.save([ended]);
    expect(readFileSync(path, 'utf8')).toBe(ended.report.text);
  });

  it('copes with awkward text, fractions and a member seated twice', async () => {
    const guild = newGuild();
    const report = { title: `../${'幽'.repeat(300)}/..\\ odd`, author: '<>:"|?*', text: "'); --\0\ud800👻" };
    await opened.archive.save([result(guild, 'odd', { report, durationMs: 1.6, players: crew('m1', 'm1') })]);
    expect((await opened.archive.hunt(guild, 'odd'))?.result).toMatchObject({
      durationMs: 2,
      players: [{ memberId: 'm1', callSign: 'Moth' }],
      report: { text: "'); --\uFFFD\uFFFD👻" },
    });
    expect(readdirSync(reportPath())).toContainEqual(expect.stringMatching(/^\d{14}UTC_幽+-odd_\(untitled\)\.md$/));
    expect(await opened.archive.hunt(guild, 'odd\0')).toBeUndefined();
  });

  it('collects ghosts by winning and truths by solving, outside dev hunts', async () => {
    const { archive } = opened;
    const guild = newGuild();
    await archive.save([result(guild, 'dev', { dev: true, ghost: 'Echo', truth: 'Dev' })]);
    expect(await archive.hasPlayed(guild, 'm1')).toBe(false);
    expect((await archive.hunt(guild, 'dev'))?.result?.dev).toBe(true);
    await archive.save([
      result(guild, 'a'),
      result(guild, 'b', { truth: 'The lodger' }),
      result(guild, 'c', { ghost: 'Onyx', won: false, truth: 'The fire' }),
      result(guild, 'd', { ghost: 'Shade', players: crew('m2') }),
    ]);
    expect(await archive.hasPlayed(guild, 'm1')).toBe(true);
    expect(await archive.memberStats(guild, 'm1')).toMatchObject({
      ghosts: ['Wraith'],
      truths: ['The fire', 'The lodger'],
    });
  });

  it('shows nothing of one server in another, which may use the same hunt id', async () => {
    const { archive } = opened;
    const [guild, other] = [newGuild(), newGuild()];
    await archive.save([evidence(guild, 'same', 1), memory(guild, 'same', 2), result(guild, 'same')]);
    expect(await archive.hunt(other, 'same')).toBeUndefined();
    expect(await archive.hasPlayed(other, 'm1')).toBe(false);
    expect([await archive.searchHunts(other, 'same'), await archive.memories.list(other)]).toEqual([[], []]);
    await archive.save([result(other, 'same', { ghost: 'Onyx' })]);
    expect(await archive.hunt(other, 'same')).toMatchObject({ evidence: [], result: { ghost: 'Onyx' } });
    expect((await archive.memberStats(other, 'm1')).ghosts).toEqual(['Onyx']);
  });

  it('finds the newest 25 hunts that match every word, in any case', async () => {
    const guild = newGuild();
    const many = Array.from({ length: 27 }, (_, n) => result(guild, `n${n}`, { endedAt: OPENED_AT + n }));
    await opened.archive.save([
      ...many,
      result(guild, 'Xy7', { site: 'École', ghost: 'Onyx', endedAt: Date.UTC(2026, 0, 2) }),
    ]);
    const ids = async (typed) => (await opened.archive.searchHunts(guild, typed)).map(({ huntId }) => huntId);
    expect(await ids('')).toEqual(
      many
        .map(({ huntId }) => huntId)
        .reverse()
        .slice(0, 25),
    );
    for (const typed of ['xY7', 'ÉCOLE ony', '2026-01-02', 'onyx\0']) expect(await ids(typed)).toEqual(['Xy7']);
    expect(await ids('onyx harrow')).toEqual([]);
  });

  it('keeps the newest memories, with their embeddings', async () => {
    const { archive } = opened;
    const guild = newGuild();
    const embedding = { model: 'small', vector: [0.5, -0.25, 1] };
    const records = Array.from({ length: MEMORY_LIMIT + 5 }, (_, n) =>
      memory(guild, 'm', n, n === 9 ? { embedding } : {}),
    );
    await archive.save(records);
    await archive.save(records.slice(0, 3));
    await archive.memories.embed(guild, { huntId: 'm', sequence: 7 }, { model: 'large', vector: [2] });
    await archive.memories.embed(newGuild(), { huntId: 'm', sequence: 8 }, embedding);

    const kept = await archive.memories.list(guild);
    expect(kept.map(({ sequence }) => sequence)).toEqual(
      records
        .slice(5)
        .map(({ sequence }) => sequence)
        .reverse(),
    );
    expect(kept.filter((each) => each.embedding)).toEqual([
      { huntId: 'm', sequence: 9, ...records[9].memory },
      { huntId: 'm', sequence: 7, ...records[7].memory, embedding: { model: 'large', vector: [2] } },
    ]);
  });

  it('changes settings one revision at a time, with a log and an uploaded pack', async () => {
    const { settings } = opened.archive;
    const guild = newGuild();
    const change = (revision, parts = {}) =>
      settings.change(guild, {
        revision,
        json: `[${revision}]`,
        at: OPENED_AT,
        memberId: 'm1',
        summary: 'Voice off',
        ...parts,
      });
    const pack = { name: 'attic.yaml', text: 'ghosts: []' };

    const racers = await Promise.all([change(0, { pack }), change(0, { pack })]);
    expect(racers.map(({ kind }) => kind).sort()).toEqual(['conflict', 'saved']);
    expect(await change(0, { pack: null })).toEqual({ kind: 'conflict' });
    await change(1, { subjectId: 'm2', summary: 'Barred' });
    expect([await settings.read(guild), await settings.pack(guild)]).toEqual([{ revision: 2, json: '[1]' }, pack]);
    expect(await settings.log(guild)).toEqual([
      { revision: 2, at: OPENED_AT, memberId: 'm1', subjectId: 'm2', summary: 'Barred' },
      { revision: 1, at: OPENED_AT, memberId: 'm1', summary: 'Voice off' },
    ]);
    const other = newGuild();
    expect([await settings.read(other), await settings.pack(other), await settings.log(other)]).toEqual([
      undefined,
      undefined,
      [],
    ]);

    await change(2, { pack: null });
    expect(await settings.pack(guild)).toBeUndefined();
    await opened.client.serverSettings.update({ where: { guildId: guild }, data: { revision: SETTINGS_LOG_LIMIT } });
    await change(SETTINGS_LOG_LIMIT);
    expect((await settings.log(guild)).map(({ revision }) => revision)).toEqual([SETTINGS_LOG_LIMIT + 1, 3, 2]);
  });
});
