import { describe, expect, it, vi } from 'vitest';
import { eraseServer } from '../../src/cli/erase.js';
import { readSettings } from '../../src/cli/settings.js';
import {
  breakArchive,
  everythingKept,
  filed,
  filesOf,
  huntOf,
  quickHunt,
  reportFiles,
  say,
  set,
  start,
  stop,
  upload,
} from '../servers/office.js';
import { checkEachPackOnce } from '../support/known-checks.js';
import { type Member, shown } from '../support/stand-in.mjs';
import { storePairs } from '../support/stores.js';
import { startWire, type Wire } from '../support/wire.js';

checkEachPackOnce();

function comfortOf(wire: Wire, member: Member) {
  return huntOf(wire, member).chat.seats.find(({ memberId }) => memberId === member.id).comfort;
}

async function choosePlainText(member: Member, panel) {
  await shown(member.press(panel, 'Comfort'));
  await shown(member.press(panel, 'Plain text: off'));
}

async function exported(wire: Wire, member: Member, channel = wire.channel) {
  const message = await shown(member.run(channel, '/privacy export'));
  expect(message.private).toBe(true);
  return Object.fromEntries(Object.entries(filesOf(message)).map(([name, text]) => [name, JSON.parse(text)]));
}

async function confirm(wire: Wire, member: Member, command: string, label: string, values = {}) {
  const question = await shown(member.run(wire.channel, command, values));
  return (await shown(member.press(question, label))).text;
}

/** The moderator has a finished hunt, a cooldown, a live hunt, Comfort settings and a line in the change log. */
async function livedIn(pair = storePairs[0]) {
  const wire = await startWire({ stores: await pair.create() });
  const { moderator, kit, noor } = wire;
  const saves = vi.spyOn(wire.services.archive, 'save');
  await set(wire, 'Cooldown', 'Cooldown', '1 hour');
  const past = await quickHunt(wire, [moderator, kit]);
  const live = await start(wire, noor);
  await choosePlainText(moderator, await shown(moderator.press(wire.board(), 'Join')));
  await shown(noor.press(live.panel, 'Begin'));
  const stored = () => wire.services.archive.comforts.read(wire.guild.id, moderator.id);
  await vi.waitFor(async () => expect(await stored()).toBeDefined());
  const records = saves.mock.calls.flatMap(([batch]) => batch);
  const chosenAt = wire.clock.now();
  await wire.pass(1000);
  const retryLate = async () => {
    await wire.services.archive.save(records.flatMap((record) => [record, { ...record, huntId: `${record.huntId}x` }]));
    await wire.services.archive.comforts.write(wire.guild.id, moderator.id, '{}', chosenAt);
  };
  return { wire, past, live, records, retryLate };
}

describe('Comfort', () => {
  it('follows a member to their next hunt on that server, as host or guest, across an outage and a restart', async () => {
    const wire = await startWire();
    const { ash, kit, guild } = wire;
    const mend = breakArchive(wire);
    await choosePlainText(ash, (await start(wire, ash)).panel);
    await stop(wire, ash);
    await start(wire, ash);
    expect(comfortOf(wire, ash).plainText).toBe(true);
    await stop(wire, ash);
    mend();
    await wire.pass(10_000, 10_000);
    await vi.waitFor(async () => expect(await wire.services.archive.comforts.read(guild.id, ash.id)).toBeDefined());
    await wire.restart();
    await start(wire, kit);
    await shown(ash.press(wire.board(), 'Join'));
    expect([ash, kit].map((member) => comfortOf(wire, member).plainText)).toEqual([true, false]);
    const elsewhere = wire.addServer();
    const twin = elsewhere.guild.addMember('ash', { id: ash.id });
    await start(wire, twin, {}, elsewhere.channel);
    expect(comfortOf(wire, twin).plainText).toBe(false);
  });
});

describe('/privacy export', () => {
  it("gives all that is kept of a member, with nobody else's id and no token", async () => {
    const { wire, past, live } = await livedIn();
    const { moderator, kit, noor, ash, admin, guild } = wire;
    await set(wire, 'Barred members', 'Bar a member…', ash);
    const files = await exported(wire, moderator);
    expect(files).toMatchObject({
      'about-me.json': {
        memberId: moderator.id,
        barred: false,
        comfort: { plainText: true },
        cooldownEndsAt: '2026-10-31T21:00:00.000Z',
      },
      'my-live-hunts-1.json': [{ huntId: past.huntId }, { huntId: live.huntId, callSign: 'Moth', view: { seat: 1 } }],
      'my-hunts-1.json': [{ huntId: past.huntId, callSign: 'Lantern' }],
      'my-settings-changes-1.json': [{ summary: 'Cooldown: 1 hour', madeByMe: true }, { summary: 'Barred a member' }],
    });
    const { token } = huntOf(wire, moderator).chat.seats[1].panel;
    for (const secret of [kit.id, noor.id, ash.id, token]) expect(JSON.stringify(files)).not.toContain(secret);
    expect(await exported(wire, ash)).toMatchObject({
      'about-me.json': { barred: true },
      'my-settings-changes-1.json': [{ aboutMe: true, madeByMe: false }],
    });
    const nothing = {
      serverId: guild.id,
      memberId: admin.id,
      barred: false,
      comfort: null,
      cooldownEndsAt: null,
      agreedToSpeakAt: null,
    };
    expect(await exported(wire, admin)).toEqual({
      'about-me.json': { ...nothing, honours: {}, triedTodaysHunt: false },
    });
    for (const { id } of guild.members) expect(wire.logged.join()).not.toContain(id);
    wire.expectCleanWire();
  });
});

describe('/privacy forget', () => {
  it("keeps a bar and says so, and leaves the member's data on other servers", async () => {
    const wire = await startWire();
    const { ash, channel } = wire;
    const elsewhere = wire.addServer();
    const twin = elsewhere.guild.addMember('ash', { id: ash.id });
    await quickHunt(wire, [twin], elsewhere.channel);
    await set(wire, 'Barred members', 'Bar a member…', ash);
    expect(await confirm(wire, ash, '/privacy forget', 'Forget me')).toContain("moderator's bar");
    expect(await say(ash, channel, '/hunt start')).toContain('barred you');
    expect(Object.keys(await exported(wire, ash))).toEqual(['about-me.json']);
    expect(await say(twin, elsewhere.channel, '/stats me')).toContain('1 hunt');
    expect(await confirm(wire, wire.admin, '/privacy forget', 'Forget me')).toContain('keep nothing');
  });
});

for (const pair of storePairs) {
  describe.skipIf(pair.missing)(`erasing from ${pair.name}`, () => {
    it('forgets a member everywhere, keeps the rest, and is not undone by a late retry', async () => {
      const { wire, past, retryLate } = await livedIn(pair);
      const { moderator, kit, noor, channel } = wire;
      const reports = reportFiles(wire);
      const kitsRecord = await say(kit, channel, '/stats me');
      expect(await confirm(wire, moderator, '/privacy forget', 'Cancel')).toContain('Nothing was deleted');
      expect(await everythingKept(wire)).toContain(moderator.id);

      // While they serve, the change log would keep their name.
      moderator.state.roles.pop();
      expect(await confirm(wire, moderator, '/privacy forget', 'Forget me')).toContain('out of 2 hunts');
      expect(await everythingKept(wire)).not.toContain(moderator.id);
      expect(reportFiles(wire)).toEqual(reports);
      expect(await say(kit, channel, '/stats me')).toBe(kitsRecord);
      expect(await say(kit, wire.other, '/hunt start')).toContain('rest between hunts');
      expect(await wire.services.archive.hunt(wire.guild.id, past.huntId)).toBeDefined();
      await stop(wire, noor);
      await retryLate();
      expect(await everythingKept(wire)).not.toContain(moderator.id);
      await wire.pass(3_600_000, 3_600_000);
      await start(wire, moderator);
      expect(comfortOf(wire, moderator).plainText).toBe(false);
      wire.expectCleanWire();
    });

    it('deletes one hunt, finished or live, and no other', async () => {
      const { wire, past, live, records } = await livedIn(pair);
      const { admin, ash, other } = wire;
      const kept = await quickHunt(wire, [ash], other);
      await confirm(wire, admin, '/admin delete', 'Cancel', { hunt: past.huntId });
      for (const { huntId } of [past, live]) {
        expect(await everythingKept(wire)).toContain(huntId);
        expect(await confirm(wire, admin, '/admin delete', 'Delete this hunt', { hunt: huntId })).toContain(
          'is deleted',
        );
        await wire.services.archive.save(records);
        await filed(wire);
        expect((await everythingKept(wire)).replaceAll(`Deleted hunt ${huntId}`, '')).not.toContain(huntId);
      }
      expect(wire.board().offers('Play again')).toBe(true);
      expect(Object.keys(reportFiles(wire))).toEqual([expect.stringContaining(kept.huntId)]);
      expect(await say(admin, other, '/admin stats')).toContain('Hunts: **1**');
      wire.expectCleanWire();
    });

    const ways = {
      'an admin': async (wire: Wire) => void (await confirm(wire, wire.admin, '/admin delete', 'Delete everything')),
      'the operator': (wire: Wire) =>
        wire.restart(() => eraseServer(readSettings(wire.stores.env, ''), wire.guild.id, wire.clock)),
    };
    it.each(Object.keys(ways))('erases a server for %s, and leaves the next one whole', async (who) => {
      const { wire, past, live, retryLate } = await livedIn(pair);
      const { guild, channel, ash, moderator } = wire;
      await upload(wire);
      await quickHunt(wire, [wire.admin], guild.addTextChannel('uploads'));
      const { hash } = await wire.services.servers.content(guild.id);
      expect(await wire.services.store.loadPack(hash)).toContain('Nether Halt');
      await set(wire, 'Barred members', 'Bar a member…', ash);
      const elsewhere = wire.addServer();
      const kept = await quickHunt(wire, [elsewhere.ash], elsewhere.channel);
      await start(wire, elsewhere.kit, {}, elsewhere.channel);

      await ways[who](wire);
      await retryLate();
      expect(await wire.services.store.loadPack(hash)).toBeUndefined();
      const left = await everythingKept(wire);
      const traces = [
        guild.id,
        channel.id,
        past.huntId,
        live.huntId,
        'Nether Halt',
        ...guild.members.map(({ id }) => id),
      ];
      const logged =
        who === 'an admin' ? [{ memberId: wire.admin.id, summary: expect.stringContaining('Deleted all') }] : [];
      expect(await wire.services.archive.settings.log(guild.id)).toMatchObject(logged);
      expect(traces.filter((trace) => left.includes(trace))).toEqual(
        logged.length > 0 ? [guild.id, wire.admin.id] : [],
      );
      expect(Object.keys(reportFiles(wire))).toEqual([expect.stringContaining(kept.huntId)]);
      expect(huntOf(wire, elsewhere.kit)).toBeDefined();
      await wire.pass(1000);
      await quickHunt(wire, [ash]);
      expect(await say(ash, channel, '/stats me')).toContain('1 hunt');
      await start(wire, moderator);
      expect(comfortOf(wire, moderator).plainText).toBe(false);
    });
  });
}

it("refuses the operator's erasure of something that is no server's id", async () => {
  await expect(eraseServer(readSettings({}, ''), 'My server')).rejects.toThrow(/Copy Server ID/);
});
