import { describe, expect, it } from 'vitest';
import { crew, result } from '../archive/archives.js';
import { EXAMPLE_PACK, say, section, set, upload } from '../servers/office.js';
import { checkEachPackOnce } from '../support/known-checks.js';
import { shown } from '../support/stand-in.mjs';
import { startWire } from '../support/wire.js';

checkEachPackOnce();

const DAY = 86_400_000;
const fileOf = (text: string) => ({ name: 'new.yaml', data: Buffer.from(text) });

describe('two moderators', () => {
  it('undo nothing of each other, from a form or from a list of channels', async () => {
    const wire = await startWire();
    const { moderator, admin, guild, channel, other, attic } = wire;
    const rules = () => wire.services.servers.rules(guild.id);
    const [mine, theirs] = [await section(wire, 'Custom mix'), await section(wire, 'Custom mix', admin)];
    const form = await moderator.press(mine, 'Change these numbers');
    await shown(admin.submit(await admin.press(theirs, 'Change these numbers'), { Film: '17' }));
    await shown(moderator.submit(form, { 'Time limit': '9' }));
    expect.soft((await rules()).mix).toMatchObject({ film: 17, minutes: 9 });

    const stale = await set(wire, 'Channels and threads', 'Allowed channels', channel);
    await shown(admin.pick(await section(wire, 'Channels and threads', admin), 'Allowed channels', channel, other));
    await shown(moderator.pick(stale, 'Allowed channels', attic));
    expect((await rules()).channels).toEqual([other.id, attic.id]);
    wire.expectCleanWire();
  });
});

describe('staff', () => {
  it('bar only those below them, by the order of roles', async () => {
    const wire = await startWire();
    const { moderator, admin, ash, guild } = wire;
    const peer = guild.addMember('peer', { roles: moderator.state.roles.slice(-1) });
    const owner = guild.addMember('owner', { id: guild.state.ownerId });
    const bar = async (by, whom) =>
      (await shown(by.pick(await section(wire, 'Barred members', by), 'Bar a member…', whom))).text;
    for (const whom of [admin, peer, owner]) expect(await bar(moderator, whom)).toContain('not below you');
    expect(await bar(moderator, moderator)).toContain('yourself');
    await bar(moderator, ash);
    await bar(owner, admin);
    guild.raiseRole(moderator.state.roles.at(-1));
    await bar(moderator, guild.addMember('second', { id: '77', roles: admin.state.roles.slice(-1) }));
    expect((await wire.services.servers.rules(guild.id)).barred).toEqual([ash.id, admin.id, '77']);
    wire.expectCleanWire();
  });

  it('cannot lift their own bar, from the list, by Reset or by deleting everything', async () => {
    const wire = await startWire();
    const { admin, ash, guild, channel, services } = wire;
    await services.servers.amend(guild.id, '1', () => ({ rules: { barred: [admin.id, ash.id] }, summary: 'Two' }));
    const panel = await section(wire, 'Barred members', admin);
    expect((await shown(admin.pick(panel, 'Lift a bar…', admin.id))).text).toContain('your own bar');
    await shown(admin.forge.press(panel, 'config:reset:1'));
    const question = await shown(admin.run(channel, '/admin stats'));
    expect((await shown(admin.forge.press(question, 'admin:delete-server'))).text).toContain('your own bar');
    expect((await services.servers.rules(guild.id)).barred).toEqual([admin.id]);
  });

  it('keep their name on their acts for as long as they serve, by permission or by override', async () => {
    const wire = await startWire();
    const { moderator, admin, kit, guild, channel } = wire;
    guild.overrideCommand('config', kit, true);
    await set(wire, 'Voice and horror', 'Voice: on');
    await shown(kit.press(await section(wire, 'Voice and horror', kit), 'Voice: off'));
    const forget = async (member) =>
      (await shown(member.press(await shown(member.run(channel, '/privacy forget')), 'Forget me'))).text;
    const log = async () => (await shown(admin.press(await shown(admin.run(channel, '/config')), 'Change log'))).text;
    for (const member of [moderator, kit]) expect(await forget(member)).toContain('while you are on its staff');
    expect((await log()).match(/(?<=by <@)\d+/g)).toEqual([kit.id, moderator.id]);
    moderator.state.roles.pop();
    guild.overrideCommand('config', kit, false);
    for (const member of [moderator, kit]) expect(await forget(member)).not.toContain('staff');
    expect((await log()).match(/since forgotten/g)).toHaveLength(2);
    wire.expectCleanWire();
  });
});

it('charts a long period by weeks or by months, with their years', async () => {
  const wire = await startWire();
  const { admin, channel, guild, clock } = wire;
  const hunts = Array.from({ length: 101 }, (_, n) =>
    result(guild.id, `h${n}`, { endedAt: clock.now() - n * 5 * DAY, players: crew(String(n % 4)) }),
  );
  await wire.services.archive.save(hunts);
  const all = await say(admin, channel, '/admin stats', { period: 'all' });
  expect(all).toContain('October 2026: 7 hunts, 4 players');
  expect(all).toContain('Page 1 of 3');
  expect(await say(admin, channel, '/admin stats', { period: '90' })).toContain(
    'Week of 2026-10-26: 2 hunts, 2 players',
  );
  expect(await say(admin, channel, '/admin stats', { period: '30' })).toContain('2026-10-31: 1 hunt, 1 player');
});

describe('a pack', () => {
  it('has each of its unrelated mistakes shown, and none that only follows from another', async () => {
    const wire = await startWire();
    const text = String(EXAMPLE_PACK.data).replace('camera: face', 'camera: fcae').replace('van: van', 'van: vann');
    const errors = (await upload(wire, fileOf(text))).text.match(/Error, line.*/g);
    expect(errors).toEqual([expect.stringContaining('fcae'), expect.stringContaining('no room "vann"')]);
  });

  it('is refused if it adds nothing, and the one before it stays', async () => {
    const wire = await startWire();
    await upload(wire);
    for (const text of ['name: Nothing', 'ghosts: []\naddWords: {}']) {
      const panel = await upload(wire, fileOf(text));
      expect(panel.text).toContain('adds nothing');
      expect(panel.text).toContain('**last-train.yaml** is in use');
    }
  });

  it('is removed only after a question, and only if it is the one that was asked about', async () => {
    const wire = await startWire();
    const { moderator, guild } = wire;
    const stored = async () => (await wire.services.archive.settings.pack(guild.id))?.name;
    await upload(wire);
    const question = await set(wire, 'Content pack', 'Remove it');
    expect(await stored()).toBe('last-train.yaml');
    await upload(wire, fileOf('addWords: { common: [Sorry] }'));
    expect((await shown(moderator.press(question, 'Remove the pack'))).text).toContain('has been replaced');
    expect(await stored()).toBe('new.yaml');
    await shown(moderator.press(await set(wire, 'Content pack', 'Remove it'), 'Remove the pack'));
    expect(await stored()).toBeUndefined();
  });
});
