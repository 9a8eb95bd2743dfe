import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { Composer } from 'yaml';
import { WORST_PACKS } from '../../bench/isolation/worst-packs.mjs';
import { PRESETS } from '../../src/engine/settings.js';
import { compactPack } from '../../src/packs/compact.js';
import { USUAL_RULES } from '../../src/servers/house-rules.js';
import { EXAMPLE_PACK, say, section, set, start, stop, upload } from '../servers/office.js';
import { shown } from '../support/stand-in.mjs';
import { startWire } from '../support/wire.js';

const LAPSED = /no longer open to you/;

describe('who may use /config', () => {
  it('opens privately for a moderator and an admin, and is not offered to a member', async () => {
    const wire = await startWire();
    await expect(wire.ash.run(wire.channel, '/config')).rejects.toThrow(/may not run/);
    for (const member of [wire.moderator, wire.admin]) {
      const panel = await shown(member.run(wire.channel, '/config'));
      expect(panel.private).toBe(true);
      expect(panel.text).toContain('**Difficulty:** Automatic');
      for (const { label } of panel.menu('Change a setting…').options) {
        expect((await shown(member.pick(panel, 'Change a setting…', label))).text).toContain(label);
        await shown(member.press(panel, 'Back'));
      }
      expect((await shown(member.press(panel, 'Change log'))).text).toContain('Nothing has been changed yet');
    }
    wire.expectCleanWire();
  });

  it('takes no forged control, and no value that a menu does not offer', async () => {
    const wire = await startWire();
    const { ash, moderator, admin, guild } = wire;
    const elsewhere = wire.addServer();
    const panel = await section(wire, 'Voice and horror');
    guild.overrideCommand('config', admin, false);
    const twin = elsewhere.guild.addMember('moderator', { id: moderator.id });
    for (const forger of [ash, admin, elsewhere.admin, twin]) {
      expect((await shown(forger.forge.press(panel, 'config:voice:0'))).text).toMatch(LAPSED);
    }
    const odd = [
      ['config:horror', '9'],
      ['config:cooldown', '-5'],
      ['config:difficulty', 'constructor'],
      ['config:open', '__proto__'],
      ['config:channels', elsewhere.channel.id],
      [`config:place:${elsewhere.channel.id}`, 'novice'],
      ['config:bar', ash.id],
      ['config:pack', 'x'],
    ];
    for (const [id, value] of odd) {
      expect((await shown(moderator.forge.pick(panel, id, value))).text, id).toContain('do not recognise');
    }
    for (const { id } of [guild, elsewhere.guild])
      expect(await wire.services.archive.settings.read(id)).toBeUndefined();
  });

  it('shuts an open panel and an open form once the permission is gone', async () => {
    const wire = await startWire();
    const { moderator } = wire;
    const panel = await section(wire, 'Custom mix');
    const form = await moderator.press(panel, 'Change these numbers');
    moderator.state.roles.at(-1).permissions = 0n;
    expect((await shown(moderator.press(panel, /Hints/))).text).toMatch(LAPSED);
    expect((await shown(moderator.submit(form, { 'Time limit': '9' }))).text).toMatch(LAPSED);
    expect(await wire.services.archive.settings.read(wire.guild.id)).toBeUndefined();
  });

  it("honours the server's override, until a role goes or 15 minutes pass", async () => {
    const wire = await startWire();
    const helper = wire.guild.addMember('helper', { roles: [wire.guild.addRole('Game hosts')] });
    wire.guild.overrideCommand('config', helper, true);
    const panel = await section(wire, 'Voice and horror', helper);
    await wire.clock.advance(14 * 60_000);
    expect((await shown(helper.press(panel, 'Voice: on'))).offers('Voice: off')).toBe(true);
    await wire.clock.advance(61_000);
    expect((await shown(helper.press(panel, 'Voice: off'))).text).toMatch(LAPSED);
    const again = await section(wire, 'Voice and horror', helper);
    helper.state.roles.pop();
    expect((await shown(helper.press(again, 'Voice: off'))).text).toMatch(LAPSED);
    expect((await wire.services.servers.rules(wire.guild.id)).voice).toBe(false);
  });
});

describe('difficulty', () => {
  it("takes the channel's default over the server's, in its threads too, and from the next hunt", async () => {
    const wire = await startWire();
    const { ash, kit, noor, admin, moderator, other } = wire;
    const running = await start(wire, ash);
    await set(wire, 'Difficulty', 'Default difficulty', 'Nightmare');
    const panel = await set(wire, 'Difficulty by channel', 'Choose a channel…', other);
    await shown(moderator.pick(panel, 'Default in this channel', 'Standard'));
    expect(panel.text).toContain(`<#${other.id}>: **Standard**`);
    await wire.restart();
    expect(wire.services.hunts.snapshot(running.hunt.key).board.settings.difficulty).toBe('novice');
    await stop(wire, ash);
    expect((await start(wire, kit)).settings).toMatchObject({ ...PRESETS.nightmare, difficulty: 'nightmare' });
    expect((await start(wire, noor, {}, other)).settings.difficulty).toBe('standard');
    expect((await start(wire, admin, {}, other.addThread('side'))).settings.difficulty).toBe('standard');
    const elsewhere = wire.addServer();
    await wire.standIn.botReady();
    expect((await start(wire, elsewhere.ash, {}, elsewhere.channel)).settings.difficulty).toBe('novice');
    wire.expectCleanWire();
  });

  it('lets only those named choose another', async () => {
    const wire = await startWire();
    const { ash, moderator, admin, channel, other } = wire;
    await set(wire, 'Difficulty', 'Default difficulty', 'Standard');
    await set(wire, 'Difficulty', 'Who may pick another', 'Moderators only');
    expect(await say(ash, channel, '/hunt start', { difficulty: 'Novice' })).toMatch(/Standard.*only a moderator/);
    expect((await start(wire, moderator, { difficulty: 'Nightmare' })).settings.difficulty).toBe('nightmare');
    await set(wire, 'Difficulty', 'Who may pick another', 'Nobody');
    expect(await say(admin, other, '/hunt start', { difficulty: 'Novice' })).toContain('nobody can');
    expect((await start(wire, ash, { difficulty: 'Standard' }, other)).hunt).toBeDefined();
  });

  it('plays a custom mix, and keeps the good numbers of a form that has bad ones', async () => {
    const wire = await startWire();
    const { ash, kit, moderator, channel } = wire;
    expect(await say(ash, channel, '/hunt start', { difficulty: 'Custom' })).toContain('no custom mix yet');
    const panel = await set(wire, 'Custom mix', 'Copy a difficulty…', 'Novice');
    const typed = {
      'Time limit': '15 min',
      'Agitation rate': '999',
      'Stalk warning': '6s',
      'Stalk length': '@everyone',
      Film: '4',
    };
    await shown(moderator.submit(await moderator.press(panel, 'Change these numbers'), typed));
    expect(panel.text).toContain('Agitation rate takes a whole number from **25 to 300%**');
    expect(panel.text).toContain('**10 to 90 seconds**');
    await shown(moderator.press(panel, 'Signal drift: off'));
    await shown(moderator.press(panel, 'Hints: on'));
    await shown(moderator.pick(panel, 'Crew size', 'One player only'));
    await shown(moderator.press(panel, 'Make it the default'));
    await set(wire, 'Voice and horror', 'Horror ceiling', 'Mild');
    const mine = { minutes: 15, warningSeconds: 6, film: 4, drift: true, hints: false, crewSize: 1, horror: 1 };
    expect((await start(wire, ash)).settings).toMatchObject({ ...PRESETS.novice, ...mine, difficulty: 'custom' });
    expect((await shown(kit.press(wire.board(), 'Join'))).text).toContain('full');
    wire.expectCleanWire();
  });
});

describe('the veil in a custom mix', () => {
  it('is off in a mix that was saved before it, until a moderator turns it on', async () => {
    const wire = await startWire();
    const { ash, kit, moderator, guild, other } = wire;
    expect((await section(wire, 'Custom mix')).offers('Veil: on')).toBe(true);
    const { veil: _, ...mix } = PRESETS.standard;
    await wire.services.servers.amend(guild.id, moderator.id, () => ({ rules: { mix }, summary: 'An older mix' }));
    expect((await start(wire, ash, { difficulty: 'Custom' })).hunt.board.veil).toBeUndefined();
    const panel = await set(wire, 'Custom mix', 'Veil: off');
    expect((await start(wire, kit, { difficulty: 'Custom' }, other)).hunt.board.veil).toBeDefined();
    await shown(moderator.press(panel, 'Back'));
    expect((await shown(moderator.press(panel, 'Change log'))).text).toContain('Custom mix: the veil on');
    wire.expectCleanWire();
  });
});

describe('an uploaded pack', () => {
  it('reaches hunts, suggestions and the guide on its own server alone, until it is removed', async () => {
    const wire = await startWire();
    const elsewhere = wire.addServer();
    const sites = async ({ ash, channel }) => JSON.stringify(await ash.autocomplete(channel, '/hunt start', 'site'));
    const ghosts = ({ ash, channel }) => say(ash, channel, '/guide', { topic: 'ghosts' });
    const utf16 = { ...EXAMPLE_PACK, data: Buffer.from(`\ufeff${EXAMPLE_PACK.data}`, 'utf16le') };
    expect((await upload(wire, utf16)).text).toContain('**last-train.yaml** is in use');
    await wire.restart();
    expect(await sites(wire)).toContain('Nether Halt');
    expect(await ghosts(wire)).toContain('Commuter');
    expect(await sites(elsewhere)).not.toContain('Nether Halt');
    expect(await ghosts(elsewhere)).not.toContain('Commuter');
    expect(await say(elsewhere.ash, elsewhere.channel, '/hunt start', { site: 'nether-halt' })).toContain('no site');

    const { hunt } = await start(wire, wire.ash, { site: 'Nether Halt' });
    await shown(wire.moderator.press(await set(wire, 'Content pack', 'Remove it'), 'Remove the pack'));
    expect(await sites(wire)).not.toContain('Nether Halt');
    expect(await wire.services.archive.settings.pack(wire.guild.id)).toBeUndefined();
    expect(wire.services.hunts.snapshot(hunt.key).board.site.name).toBe('Nether Halt');
    wire.expectCleanWire();
  });

  it('is refused with its line and cause, and the one before it stays', async () => {
    const wire = await startWire();
    await upload(wire);
    const broken = EXAMPLE_PACK.data.toString().replace('camera: face', 'camera: "@everyone ```"');
    const line = broken.split('\n').findIndex((text) => text.includes('@everyone')) + 1;
    const refusals = [
      [Buffer.from(broken), `Error, line ${line}:`],
      [Buffer.alloc(300 * 1024, '#'), 'at most 256 KB'],
      [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0]), 'not a text file'],
    ] as const;
    for (const [data, cause] of refusals) {
      const { text } = await upload(wire, { name: 'new.yaml', data });
      expect(text).toContain(cause);
      expect(text).toContain('**last-train.yaml** is in use');
    }
    wire.expectCleanWire();
  });
});

describe('a costly pack', () => {
  const fileOf = (name) => ({ name: 'new.yaml', data: Buffer.from(WORST_PACKS[name].text()) });

  it('is never read on the main thread, has its errors capped, and is stored without its repeats', async () => {
    const wire = await startWire();
    const wide = fileOf('the most text once aliases and truths are spelt out');
    const overflowing = fileOf('every line overflows for every witness');
    const readYaml = vi.spyOn(Composer.prototype, 'compose');
    onTestFinished(() => readYaml.mockRestore());
    await upload(wire, { ...wide, name: 'wide.yaml' });
    const { text } = await upload(wire, overflowing);
    expect(text).toContain('And over 92 more');
    expect(text).toContain('**wide.yaml** is in use');
    expect(readYaml).not.toHaveBeenCalled();

    const { hunt } = await start(wire, wire.ash);
    const { pack } = await wire.services.servers.content(wire.guild.id);
    expect(JSON.stringify(pack).length).toBeGreaterThan(4_000_000);
    const stored = await wire.services.store.loadPack(hunt.chat.packHash);
    expect(stored.length - compactPack(wire.services.packs.current().pack).length).toBeLessThan(300_000);
    await wire.restart();
    readYaml.mockClear();
    expect((await wire.services.hunts.find(hunt.key)).ended).toBe(false);
    expect(await wire.services.archive.memberStats(wire.guild.id, wire.kit.id)).toMatchObject({ hunts: 0 });
    expect((await wire.services.servers.content(wire.guild.id)).pack).toEqual(pack);
    expect(readYaml).not.toHaveBeenCalled();
  });

  it('is refused with the limit that it passed', async () => {
    const wire = await startWire();
    const check = vi.spyOn(wire.services.packs.uploads, 'check');
    for (const [reason, limit] of Object.entries({ time: 'over 10 seconds', memory: 'over 128 MB' })) {
      check.mockResolvedValueOnce({ status: 'unchecked', reason });
      expect((await upload(wire)).text).toMatch(new RegExp(`${limit}.*Nothing was changed`));
    }
    expect(await wire.services.archive.settings.pack(wire.guild.id)).toBeUndefined();
  });
});

describe('the change log and Reset', () => {
  it('says who changed what, newest first, and leaves out a change that changed nothing', async () => {
    const wire = await startWire();
    const { moderator, admin, ash } = wire;
    const stale = await section(wire, 'Voice and horror', admin);
    await set(wire, 'Voice and horror', 'Voice: on');
    await shown(admin.press(stale, 'Voice: on'));
    const cooldown = await section(wire, 'Cooldown', admin);
    for (const { value } of cooldown.menu('Cooldown').options.slice(1))
      await shown(admin.pick(cooldown, 'Cooldown', value));
    const panel = await set(wire, 'Barred members', 'Bar a member…', ash);
    await shown(moderator.press(panel, 'Back'));
    await shown(moderator.press(panel, 'Change log'));
    expect(panel.text).toMatch(
      new RegExp(`Barred a member: <@${ash.id}>\n-# by <@${moderator.id}>.*\nCooldown: 2 hours\n-# by <@${admin.id}>`),
    );
    await shown(moderator.press(panel, 'Next'));
    expect(panel.text).toMatch(new RegExp(`Voice: off\n-# by <@${moderator.id}> .*\n-# Page 2 of 2$`));
    const log = await wire.services.archive.settings.log(wire.guild.id);
    expect(log).toHaveLength(10);
    expect(log.map(({ summary }) => summary).join()).not.toContain(ash.id);
    wire.expectCleanWire();
  });

  it('asks before it resets, and lifts bars only when told to', async () => {
    const wire = await startWire();
    const { moderator, ash, guild, services } = wire;
    await upload(wire);
    await set(wire, 'Difficulty', 'Default difficulty', 'Nightmare');
    await set(wire, 'Custom mix', 'Hints: off');
    await set(wire, 'Barred members', 'Bar a member…', ash);
    const panel = await shown(moderator.run(wire.channel, '/config'));
    const reset = async (choice: string) => {
      await shown(moderator.press(panel, 'Reset'));
      await shown(moderator.press(panel, choice));
      return services.servers.rules(guild.id);
    };
    expect((await reset('Cancel')).difficulty).toBe('nightmare');
    expect(await reset('Reset, but keep bars')).toEqual({ ...USUAL_RULES, barred: [ash.id] });
    expect(await services.archive.settings.pack(guild.id)).toBeUndefined();
    expect(await reset('Reset and lift bars')).toEqual(USUAL_RULES);
  });

  it('fits every screen with the most that it can hold', async () => {
    const wire = await startWire();
    const { moderator, guild } = wire;
    const channels = Array.from({ length: 26 }, (_, index) => guild.addTextChannel(`room-${index}`));
    const ids = channels.slice(1).map(({ id }) => id);
    await wire.services.servers.amend(guild.id, moderator.id, () => ({
      summary: 'Filled',
      rules: {
        channels: ids,
        channelDifficulties: Object.fromEntries(ids.map((id) => [id, 'nightmare'])),
        barred: Array.from({ length: 500 }, (_, index) => String(10n ** 18n + BigInt(index))),
      },
    }));
    const bars = await set(wire, 'Barred members', 'Bar a member…', wire.ash);
    expect(bars.text).toContain('At most 500');
    await shown(moderator.press(bars, 'Next'));
    await shown(moderator.pick(bars, 'Lift a bar…', /^16\./));
    expect(bars.text).toContain(`Lifted a bar: <@${10n ** 18n + 15n}>`);
    const places = await set(wire, 'Difficulty by channel', 'Choose a channel…', channels[0]);
    expect((await shown(moderator.pick(places, 'Default in this channel', 'Novice'))).text).toContain('At most 25');
    expect((await set(wire, 'Channels and threads', 'Allow any channel')).text).toContain('any channel');
    wire.expectCleanWire();
  });
});
