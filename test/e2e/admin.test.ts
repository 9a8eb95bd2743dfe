import { describe, expect, it, vi } from 'vitest';
import { textFor } from '../../src/text/messages.js';
import { crew, evidence, result } from '../archive/archives.js';
import { breakArchive, filed, filesOf, huntOf, quickHunt, reportFiles, say, start, stop } from '../servers/office.js';
import { beginCrew, forceLock, wordOn } from '../support/crew.js';
import { shown } from '../support/stand-in.mjs';
import { startWire } from '../support/wire.js';

const SUBCOMMANDS = ['stats', 'hunt', 'export', 'delete'];

describe('who may use /admin', () => {
  it('is offered to an admin alone, and takes no control from anyone else', async () => {
    const wire = await startWire();
    const { ash, moderator, admin, channel } = wire;
    const { huntId } = await quickHunt(wire, [ash]);
    const question = await shown(admin.run(channel, '/admin delete'));
    await shown(moderator.run(channel, '/config'));
    const controls = ['delete-server', `delete-hunt:${huntId}`, `hunt:${huntId}`, 'period:days:all'];
    for (const member of [ash, moderator]) {
      for (const name of SUBCOMMANDS)
        await expect(member.run(channel, `/admin ${name}`)).rejects.toThrow(/may not run/);
      for (const id of controls)
        expect((await shown(member.forge.press(question, `admin:${id}`))).text).toContain('no longer open');
    }
    admin.state.roles.at(-1).permissions = 0n;
    expect((await shown(admin.press(question, 'Delete everything'))).text).toContain('no longer open');
    expect(await wire.services.archive.hunt(wire.guild.id, huntId)).toBeDefined();
  });

  it("reaches nothing of another server's, whatever id is typed or forged", async () => {
    const wire = await startWire();
    const { admin, channel } = wire.addServer();
    const { huntId: past } = await quickHunt(wire, [wire.ash]);
    const { huntId: live } = await start(wire, wire.ash);
    const panel = await shown(admin.run(channel, '/admin stats'));
    expect(panel.text).toContain('No hunts ended');
    expect(await say(admin, channel, '/admin export')).toContain('nothing to export');
    for (const hunt of [past, live, "' OR 1=1 --", '%', '@everyone']) {
      expect(await admin.autocomplete(channel, '/admin hunt', 'hunt', { hunt })).toMatchObject({ choices: [] });
      for (const name of ['hunt', 'delete'])
        expect(await say(admin, channel, `/admin ${name}`, { hunt })).toContain('has no hunt');
      for (const intent of ['hunt', 'stop', 'delete-hunt']) {
        expect((await shown(admin.forge.press(panel, `admin:${intent}:${hunt}`))).text).toMatch(/has no hunt|is over/);
      }
    }
    await shown(wire.ash.press(wire.board(), 'Begin'));
    await stop(wire, wire.ash);
    expect(await wire.services.archive.searchHunts(wire.guild.id, '')).toHaveLength(2);
    wire.expectCleanWire();
  });

  it('says so when the archive is down, and stops no hunt for a deletion that cannot happen', async () => {
    const wire = await startWire();
    const { admin, channel } = wire;
    const { huntId } = await start(wire, wire.ash);
    const mend = breakArchive(wire);
    expect(await say(admin, channel, '/admin stats')).toContain('cannot reach my records');
    expect(await admin.autocomplete(channel, '/admin hunt', 'hunt')).toMatchObject({ choices: [{ value: huntId }] });
    const question = await shown(admin.run(channel, '/admin delete'));
    expect((await shown(admin.press(question, 'Delete everything'))).text).toContain('could not finish');
    expect(huntOf(wire, wire.ash)).toBeDefined();
    mend();
  });
});

describe('/admin hunt and reports', () => {
  it('follows a live hunt, stops it, and shows the same report as the channel, the archive and the folder', async () => {
    const wire = await startWire();
    const { ash, admin, channel, guild } = wire;
    const [hand] = await beginCrew(wire, [ash]);
    const { huntId } = hand.key;
    await forceLock(wire, hand);
    await hand.press('Force Response');
    const word = new RegExp(`\\*\\*${wordOn(hand.panel)}\\*\\*.*\n-# Lantern`, 'i');
    const suggested = await admin.autocomplete(channel, '/admin hunt', 'hunt', { hunt: 'live' });
    expect(suggested).toMatchObject({ choices: [{ value: huntId }] });
    const panel = await shown(admin.run(channel, '/admin hunt', { hunt: ` Hunt ${huntId.toUpperCase()}` }));
    expect(panel.text).toMatch(word);
    expect(panel.text).not.toMatch(/Common|Personality|Unique/);

    await shown(admin.press(panel, 'Stop the hunt'));
    await shown(admin.press(panel, 'Report'));
    await filed(wire);
    const { text } = (await wire.services.archive.hunt(guild.id, huntId)).result.report;
    expect(text).toContain('**Stopped.**');
    expect(text).not.toContain(ash.id);
    expect(channel.messages.at(-2).text).toBe(text);
    expect(panel.text).toContain(text);
    expect(Object.entries(reportFiles(wire))).toEqual([
      [expect.stringMatching(`^\\d{14}UTC_.+-${huntId}_\\(Lantern\\)\\.md$`), text],
    ]);
    await shown(admin.press(panel, 'Evidence log'));
    expect(panel.text).toMatch(word);
    expect(panel.text).toMatch(/\((Common|Personality|Unique)\)/);
    wire.expectCleanWire();
  });

  it('words a test and a peek as the crew saw them, and names no habit or tell beyond that', async () => {
    const wire = await startWire();
    const [{ key }] = await beginCrew(wire, [wire.admin]);
    const entries = [
      { tool: 'kit', details: { test: 'flour' } },
      { tool: 'kit', finding: 'throws-book', details: { test: 'book' } },
      { tool: 'peek', finding: 'slow-and-wet', details: {} },
    ].map((entry) => JSON.stringify({ at: 0, seat: 0, room: 'Hall', ...entry }));
    vi.spyOn(wire.services.store, 'readLog').mockResolvedValue(entries);
    const text = await say(wire.admin, wire.channel, '/admin hunt', { hunt: key.huntId });
    expect(text.match(/(?<=`0:00` ).*/g)).toEqual([
      '🌾 Flour: crossed, with prints',
      '📖 Book: **thrown**',
      `👀 ${textFor()('tell-slow-and-wet.seen')}`,
    ]);
  });

  it('splits a long report across messages, and pages it and its log, losing nothing', async () => {
    const wire = await startWire();
    const { ash, admin, channel, guild, services } = wire;
    const [{ key }] = await beginCrew(wire, [ash]);
    const photos = Array.from({ length: 200 }, (_, index) => ({
      at: index * 1000,
      seat: 0,
      room: `Room ${index}`,
      tool: 'camera',
    }));
    vi.spyOn(services.store, 'readLog').mockResolvedValue(photos.map((photo) => JSON.stringify(photo)));
    await stop(wire, ash);
    await services.archive.save(photos.map((photo, index) => evidence(guild.id, key.huntId, index + 10, photo)));
    const { text } = (await services.archive.hunt(guild.id, key.huntId)).result.report;
    const posts = channel.messages.slice(0, -1).map((message) => message.text);
    expect(posts.length).toBeGreaterThan(1);
    expect(posts.join('\n')).toBe(text);
    expect(Object.values(reportFiles(wire))).toEqual([text]);

    const panel = await shown(admin.run(channel, '/admin hunt', { hunt: key.huntId }));
    const roomsOnEveryPage = async () => {
      let read = panel.text;
      while (panel.offers('Next')) read += (await shown(admin.press(panel, 'Next'))).text;
      return read.match(/Room \d+/g);
    };
    expect(await roomsOnEveryPage()).toEqual(photos.map(({ room }) => room));
    await shown(admin.press(panel, 'Evidence log'));
    expect(await roomsOnEveryPage()).toEqual(photos.map(({ room }) => room));
    wire.expectCleanWire();
  });
});

describe('/admin export', () => {
  it('splits CSV and JSON to fit the upload limit, and keeps a formula as text', async () => {
    const wire = await startWire({ limits: { fileBytes: 4000 } });
    const { admin, channel, guild, services, clock } = wire;
    const huntIds = Array.from({ length: 60 }, (_, index) => `h${100 + index}`);
    const parts = { site: '=HYPERLINK("x")', ghost: '@ghost', players: crew(wire.ash.id), endedAt: clock.now() };
    await services.archive.save(huntIds.map((huntId) => result(guild.id, huntId, parts)));
    const download = async (format: string) => {
      const before = admin.sees(channel).length;
      await admin.run(channel, '/admin export', { format });
      await vi.waitFor(
        () => expect(admin.sees(channel).slice(before).at(-1).text).toMatch(/^That is all \d+ files/),
        20_000,
      );
      return Object.entries(filesOf(...admin.sees(channel).slice(before)));
    };
    const tables = await download('CSV');
    const rows = (table: string) =>
      tables.filter(([name]) => name.startsWith(table)).flatMap(([, text]) => text.split('\r\n').slice(1, -1));
    expect(tables.length).toBeGreaterThan(3);
    expect(tables.every(([, text]) => text.startsWith('\ufeffhuntId,'))).toBe(true);
    expect(rows('hunts').map((row) => row.split(',')[0])).toEqual(huntIds);
    expect(rows('hunts')[0]).toMatch(/,"'=HYPERLINK\(""x""\)",.*,'@ghost,/);
    expect(rows('players')[0]).toContain(`,'${wire.ash.id},`);
    const hunts = (await download('JSON')).flatMap(([, text]) => JSON.parse(text));
    expect(hunts.map(({ huntId, site }) => [huntId, site])).toEqual(huntIds.map((huntId) => [huntId, parts.site]));
    expect(channel.messages).toEqual([]);
    wire.expectCleanWire();

    wire.standIn.faults.fail('followUp', 40005);
    await admin.run(channel, '/admin export');
    await vi.waitFor(() => expect(admin.sees(channel).at(-1).text).toContain('**incomplete**'), 20_000);
  });

  /** A server whose JSON export is `parts` files, each just under the limit. */
  async function withParts(parts: number, fileBytes: number) {
    const wire = await startWire({ limits: { fileBytes } });
    const { admin, channel, guild, clock } = wire;
    const report = { title: 'Long', author: 'Lantern', text: 'x'.repeat(fileBytes - 1000) };
    const hunts = Array.from({ length: parts }, (_, n) => result(guild.id, `h${n}`, { report, endedAt: clock.now() }));
    await wire.services.archive.save(hunts);
    return {
      ...wire,
      ask: () => admin.run(channel, '/admin export', { format: 'JSON' }),
      texts: () => admin.sees(channel).map(({ text }) => text),
      names: () => admin.sees(channel).flatMap(({ attachments }) => attachments.map(({ name }) => name)),
    };
  }

  it('defers first, and gives the largest file as long as a slow uplink needs', async () => {
    const { standIn, ask, names, expectCleanWire } = await withParts(1, 2 ** 20);
    // Counted as they begin: an upload that the bot gave up on still arrives, and before its retry does.
    const uploads = [];
    standIn.faults.hold(({ files }) => void uploads.push(...files));
    standIn.faults.slowUplink(2 ** 20 / 5.5);
    expect((await ask()).status).toBe('deferred');
    expect((await shown(ask())).text).toContain('still sending');
    await expect.poll(names, { timeout: 40_000 }).toEqual(['hunts-1.json']);
    expect(uploads).toHaveLength(1);
    expectCleanWire();
  });

  it('sends each file once, though the reply to every upload is lost', async () => {
    const { standIn, ask, names, texts } = await withParts(3, 4000);
    for (const n of [1, 2, 3])
      standIn.faults.fail(({ files }) => files[0]?.name === `hunts-${n}.json`, 502, { applied: true });
    await ask();
    await expect.poll(() => texts().at(-1)).toContain('That is all 3 files');
    expect(names()).toEqual(['hunts-1.json', 'hunts-2.json', 'hunts-3.json']);
  });

  it('says that it is incomplete while it still can', async () => {
    const { standIn, clock, ask, names, texts } = await withParts(3, 4000);
    const second = standIn.faults.hold(({ files }) => files[0]?.name === 'hunts-2.json');
    await ask();
    await second.arrived();
    await clock.advance(13 * 60_000);
    second.release();
    await expect.poll(() => texts().at(-1)).toMatch(/incomplete.*shorter period/);
    expect(names()).toEqual(['hunts-1.json', 'hunts-2.json']);
  });

  it('blames the upload limit, not the archive, for a hunt that fits in no file', async () => {
    const { admin, channel, guild, services, clock } = await startWire({ limits: { fileBytes: 4096 } });
    const report = { title: 'Long', author: 'Lantern', text: 'x'.repeat(5000) };
    await services.archive.save([result(guild.id, 'long', { report, endedAt: clock.now() })]);
    const text = await say(admin, channel, '/admin export', { format: 'JSON' });
    expect(text).toContain('larger than the 4 KB that I can send');
  });
});
