import { parse } from 'csv-parse/sync';
import { beforeAll, expect, it } from 'vitest';
import { csv, JSON_ARRAY, PartWriter } from '../../src/archive/export-parts.js';
import { crew, evidence, gather, newGuild, OPENED_AT, onBothDatabases, result } from './archives.js';

const MEMBER = '1234567890123456789';
const rowsOf = (parts, table) =>
  parts.filter(({ name }) => name.startsWith(table)).flatMap(({ data }) => parse(data, { bom: true, columns: true }));
const itemsOf = (parts) => parts.flatMap(({ data }) => JSON.parse(data.toString()));

function written(format, rows, maxBytes) {
  const writer = new PartWriter('test', format, maxBytes);
  return [...writer.add(rows), ...writer.finish()];
}

it.each(['=1+1', '+1', '-1', '@SUM(A1)', ' =1', '\t1', '＝1', MEMBER, '12e5'])('keeps %j as text in CSV', (text) => {
  expect(rowsOf(written(csv(['text']), [{ text }], 100), 'test')).toEqual([{ text: `'${text}` }]);
});

it('writes CSV with a byte order mark, CRLF, quotes and plain numbers', () => {
  const [{ data }] = written(csv(['a', 'b', 'c', 'd', 'e']), [{ a: 'É "x",\ny', b: -2.5, c: true, e: 'x;=1' }], 100);
  expect(data.toString()).toBe('\uFEFFa,b,c,d,e\r\n"É ""x"",\ny",-2.5,TRUE,,"x;=1"\r\n');
});

it('fills parts to the byte and never beyond', () => {
  const rows = Array.from({ length: 9 }, (_, n) => ({ text: '幽'.repeat(n % 4) }));
  for (let maxBytes = 25; maxBytes < 170; maxBytes++) {
    const parts = written(JSON_ARRAY, rows, maxBytes);
    expect(itemsOf(parts)).toEqual(rows);
    expect(Math.max(...parts.map(({ data }) => data.length))).toBeLessThanOrEqual(maxBytes);
  }
  expect(() => written(JSON_ARRAY, rows, 24)).toThrow(/does not fit in a file of 24 bytes/);
});

onBothDatabases((opened) => {
  const guild = newGuild();
  // More than a page, with a run of equal times across the page's edge.
  const ids = Array.from({ length: 104 }, (_, n) => `h${100 + n}`);
  const midnight = Date.UTC(2026, 10, 1);
  beforeAll(async () => {
    await opened.archive.save([
      ...ids.map((id, n) =>
        result(guild, id, {
          endedAt: n < 102 ? midnight - 1 : midnight,
          players: n > 0 ? [] : crew(MEMBER, 'other'),
          site: '=Mill',
        }),
      ),
      evidence(guild, 'h100', 1, { tool: 'thermal', details: { celsius: -2 } }),
      evidence(guild, 'h100', 2, { callSign: 'Moth', finding: 'Run', details: { category: 'personality' } }),
      result(newGuild(), 'foreign', { players: crew(MEMBER) }),
    ]);
  });
  const exported = (request) => gather(opened.archive.exportServer(guild, request));

  it('exports three CSV tables in parts that each open alone', async () => {
    const parts = await exported({ format: 'csv', maxBytes: 4000 });
    expect(parts.map(({ name }) => name)).toEqual(
      expect.arrayContaining(['hunts-1.csv', 'hunts-4.csv', 'players-1.csv']),
    );
    for (const { data } of parts) expect(data.length).toBeLessThanOrEqual(4000);
    expect(rowsOf(parts, 'hunts').map(({ huntId }) => huntId)).toEqual(ids);
    expect(rowsOf(parts, 'hunts')[0]).toMatchObject({ site: "'=Mill", endedAt: '2026-10-31 23:59:59', won: 'TRUE' });
    expect(rowsOf(parts, 'players').map(({ memberId }) => memberId)).toEqual([`'${MEMBER}`, 'other']);
    expect(rowsOf(parts, 'evidence')).toMatchObject([{ huntId: 'h100', celsius: '-2' }, { category: 'personality' }]);
  });

  it('exports whole hunts as JSON, for a period', async () => {
    const october = itemsOf(await exported({ format: 'json', maxBytes: 9000, period: { to: '2026-10-31' } }));
    expect(october.map(({ huntId }) => huntId)).toEqual(ids.slice(0, 102));
    expect(october[0]).toMatchObject({
      site: '=Mill',
      players: crew(MEMBER, 'other'),
      evidence: [{ atMs: 1000, celsius: -2 }, { finding: 'Run' }],
      report: { text: '# Report on h100\n' },
    });
    const period = { from: '2026-11-01', to: '2026-11-01' };
    expect(itemsOf(await exported({ format: 'json', maxBytes: 9000, period }))).toHaveLength(2);
    expect(await gather(opened.archive.exportServer(newGuild(), { format: 'csv', maxBytes: 9000 }))).toEqual([]);
  });

  it("exports a new tool's details, even one that has a column's name", async () => {
    const here = newGuild();
    const details = { room: 'Attic', metres: 2.5 };
    await opened.archive.save([evidence(here, 'h1', 1, { tool: 'tripwire', details }), result(here, 'h1')]);
    const parts = (format) => gather(opened.archive.exportServer(here, { format, maxBytes: 9000 }));
    const found = { tool: 'tripwire', room: 'Pantry' };
    expect(rowsOf(await parts('csv'), 'evidence')).toMatchObject([{ ...found, details: JSON.stringify(details) }]);
    for (const files of [await parts('json'), await gather(opened.archive.exportMember(here, 'm1', 9000))])
      expect(itemsOf(files)).toMatchObject([{ evidence: [{ ...found, details }] }]);
  });

  it('exports a loss of points as a number, and the veil after every older field', async () => {
    const here = newGuild();
    await opened.archive.save([result(here, 'h1', { ending: 'drove-away', won: false, score: -375, veiled: true })]);
    const parts = (format) => gather(opened.archive.exportServer(here, { format, maxBytes: 9000 }));
    const [row] = rowsOf(await parts('csv'), 'hunts');
    expect(row).toMatchObject({ ending: 'drove-away', score: '-375', veiled: 'TRUE' });
    const [[hunt], [mine]] = [await parts('json'), await gather(opened.archive.exportMember(here, 'm1', 9000))].map(
      itemsOf,
    );
    expect([hunt, mine]).toMatchObject([
      { score: -375, veiled: true },
      { score: -375, veiled: true },
    ]);
    for (const each of [row, hunt, mine]) expect(Object.keys(each).join()).toMatch(/,score,.*,ghostId,(\w+Id,)*veiled/);
  });

  it("gives a member their own data, and nobody else's", async () => {
    const change = { json: '{}', at: OPENED_AT, memberId: 'other' };
    await opened.archive.settings.change(guild, { ...change, revision: 0, subjectId: MEMBER, summary: 'Barred' });
    await opened.archive.settings.change(guild, { ...change, revision: 1, summary: 'Voice off' });
    const parts = await gather(opened.archive.exportMember(guild, MEMBER, 9000));
    expect(itemsOf(parts)).toMatchObject([
      { huntId: 'h100', memberId: MEMBER, callSign: 'Lantern', evidence: [{ celsius: -2 }] },
      { summary: 'Barred', madeByMe: false, aboutMe: true },
    ]);
    expect(parts.map(({ data }) => data).join()).not.toContain('other');
  });
});

onBothDatabases((opened) => {
  it('keeps a post in stats, and at the end of each export', async () => {
    const [guild, { archive }] = [newGuild(), opened];
    const [field, desk] = crew('field', MEMBER);
    await archive.save([
      result(guild, 'h1', { won: true, score: 700, players: [field, { ...desk, post: 'dispatch' }] }),
    ]);
    expect((await archive.memberStats(guild, MEMBER)).posts).toEqual({ dispatch: 1 });
    expect((await archive.memberStats(guild, 'field')).posts).toBeUndefined();
    const rows = rowsOf(await gather(archive.exportServer(guild, { format: 'csv', maxBytes: 1e6 })), 'players');
    expect(rows.map((row) => Object.values(row).slice(5, 8))).toEqual([
      ['', 'TRUE', '700'],
      ['dispatch', 'TRUE', '700'],
    ]);
    const [mine] = itemsOf(await gather(archive.exportMember(guild, MEMBER, 1e6)));
    expect(Object.entries(mine).at(-1)).toEqual(['post', 'dispatch']);
  });
});
