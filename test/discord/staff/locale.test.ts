import { describe, expect, it, onTestFinished } from 'vitest';
import { MOST_BARRED, MOST_CHANNELS } from '../../../src/servers/house-rules.js';
import { SOURCES } from '../../../src/text/generated/messages.js';
import { crew, result } from '../../archive/archives.js';
import { breakArchive, EXAMPLE_PACK, filed, start, stop } from '../../servers/office.js';
import { english, PSEUDO, untranslated } from '../../support/pseudo-locale.js';
import { shown } from '../../support/stand-in.mjs';
import { startWire } from '../../support/wire.js';

const DAY = 24 * 60 * 60_000;
/** What the packs, the archive and the members supply, which no translation covers. */
const DATA = [
  'Harrow House',
  'Wraith',
  'Onyx',
  'Lantern',
  'The flood',
  'last-train.yaml',
  'kit',
  /#hunts/,
  /\b[hm]\d+/,
  '/config',
];

/** An admin who reads the pseudo-locale, on a server that is in it too. Whatever they see is checked. */
async function setUp({ limits = {}, locale = PSEUDO } = {}) {
  const wire = await startWire({ limits });
  const { guild, channel } = wire;
  guild.state.locale = locale;
  await wire.restart();
  const admin = guild.addMember('admin', { permissions: ['ManageGuild', 'ModerateMembers'], locale: PSEUDO });
  const data: (string | RegExp)[] = [...DATA];
  const check = (seen: unknown) => expect.soft(untranslated(seen, data), JSON.stringify(seen)).toEqual([]);
  let panel;
  /** Gives the text in English, and remembers the newest message with controls. */
  const see = async (answer) => {
    const message = await shown(answer);
    check(message.payload.components);
    if (message.controls.length > 0) panel = message;
    return english(message.text);
  };
  onTestFinished(() => expect(wire.standIn.pings).toEqual([]));
  return {
    wire,
    admin,
    data,
    check,
    see,
    panel: () => panel,
    run: (command: string, values = {}) => see(admin.run(channel, command, values)),
    press: (id: string) => see(admin.press(panel, id)),
    pick: (id: string, ...values) => see(admin.pick(panel, id, ...values)),
    forge: (id: string) => see(admin.forge.press(panel, id)),
    async fill(id: string, fields: object) {
      const form = await admin.press(panel, id);
      check(form.status === 'modal' ? form.modal.body : 'no form opened');
      return see(admin.submit(form, fields));
    },
    /** Picks each option of a menu in turn. */
    async pickEach(id: string) {
      for (const { value } of panel.menu(id).options) await see(admin.pick(panel, id, value));
    },
    save: (rules: object) => wire.services.servers.amend(guild.id, admin.id, () => ({ rules, summary: '…' })),
  };
}

describe('in a pseudo-locale, no English is left in', () => {
  it('the sections of /config, or what changing each setting says', async () => {
    const { wire, panel, run, press, pick, pickEach, fill } = await setUp();
    const open = async (section: string) => {
      await press('config:home');
      await pick('config:open', section);
    };
    await run('/config');
    expect(await press('config:log:1')).toContain('Nothing has been changed');
    await press('config:home');
    for (const { value } of panel().menu('config:open').options) {
      await pick('config:open', value);
      await press('config:home');
    }
    await pick('config:open', 'mix');
    await fill('config:ask-numbers', {});
    const numbers = { minutes: '9', agitation: '150', warningSeconds: '5', stalkSeconds: '11', film: '1' };
    expect(await fill('config:ask-numbers', numbers)).toContain('film 1 photo');
    expect(await fill('config:ask-numbers', { minutes: '99', film: '*0*' })).toContain('was not saved');
    for (const id of ['drift:1', 'drift:0', 'hints:1', 'hints:0', 'use-mix']) await press(`config:${id}`);
    const menus = {
      mix: ['crew', 'copy'],
      difficulty: ['difficulty', 'choosers'],
      mood: ['horror'],
      cooldown: ['cooldown'],
    };
    for (const [section, ids] of Object.entries(menus)) {
      await open(section);
      for (const id of ids) await pickEach(`config:${id}`);
    }
    await open('mood');
    await press('config:voice:0');
    for (const channel of [wire.channel, wire.other]) {
      await open('places');
      for (const value of ['novice', 'unset', 'custom']) {
        await pick('config:open:places', channel);
        await pick(`config:place:${channel.id}`, value);
      }
    }
    const channels = Array.from({ length: 10 }, (_, index) => wire.guild.addTextChannel(`h${index}`));
    for (const count of [3, 10]) {
      await open('channels');
      await pick('config:channels', ...channels.slice(0, count));
    }
    await open('channels');
    await press('config:anywhere');
    await press('config:threads:1');
    await press('config:home');
    expect(await press('config:log:1')).toContain('Page 1 of');
    for (let page = 2; panel().offers(`config:log:${page}`); page++) await press(`config:log:${page}`);
    await press('config:home');
    await press('config:ask-reset');
    expect(await press('config:reset:0')).toContain('Reset the settings');
  });

  it("packs, bars, or /config's refusals", async () => {
    const { wire, admin, data, panel, run, press, pick, forge, fill, save } = await setUp();
    const upload = (bytes) => fill('config:ask-pack', { file: { ...EXAMPLE_PACK, data: Buffer.from(bytes) } });
    await run('/config');
    await pick('config:open', 'pack');
    expect(await upload(EXAMPLE_PACK.data)).toContain('is in use');
    expect(await upload('#'.repeat(300_000))).toContain('too big');
    // A pack's diagnostics are for its author, and stay in English.
    data.push(/(?<=:\*\* )[^\nＡ-ｚ]*|“\w+”/);
    const misspelt = String(EXAMPLE_PACK.data).replace(/^( +(?:- )?)name:/gm, '$1nmae:');
    expect(await upload(misspelt)).toMatch(/has errors.*Error, line \d+.*Did you mean.*And \d+ more/s);
    data.pop();
    await press('config:remove-pack');
    await press(panel().buttons[0].customId);
    await save({ pack: EXAMPLE_PACK.name });
    expect(await forge('config:open:pack')).toContain('cannot be loaded');

    await forge('config:open:barred');
    expect(await pick('config:bar', wire.guild.bot)).toContain('Bots do not play');
    await pick('config:bar', wire.kit);
    await forge('config:home');
    await forge('config:open:barred');
    await pick('config:one-bar', wire.kit.id);
    expect(await fill(`config:ask-terms:${wire.kit.id}`, { reason: '1', end: '0' })).toContain('was not changed');
    expect(await fill(`config:ask-terms:${wire.kit.id}`, { end: '2026-11-30' })).toContain('It ends');
    await press('config:open:barred');
    expect(await pick('config:lift', wire.kit.id)).toContain('Lifted a bar');
    const places = Array.from({ length: MOST_CHANNELS }, (_, index) => wire.guild.addTextChannel(`h${index}`).id);
    await save({
      barred: Array.from({ length: MOST_BARRED }, (_, index) => String(index + 1)),
      channelDifficulties: Object.fromEntries(places.map((id) => [id, 'novice'])),
    });
    expect(await pick('config:bar', wire.kit)).toContain('At most 500 members');
    expect(await forge(`config:place:${wire.other.id}:novice`)).toContain('At most 25 channels');
    await forge('config:ask-reset');
    expect(await press('config:reset:1')).toContain('lifted every bar');
    expect(await forge('config:nonsense')).toContain('do not recognise');
    expect(await forge('privacy:forget')).toContain('on its staff');
    await wire.services.archive.erase.member(wire.guild.id, admin.id, wire.clock.now());
    expect(await forge('config:log:1')).toContain('since forgotten');

    const mend = breakArchive(wire);
    expect(await forge('config:voice:0')).toContain('may not have been saved');
    expect(await forge('config:log:1')).toContain('cannot reach my records');
    mend();
    admin.state.roles.at(-1).permissions = 0n;
    expect(await press(panel().buttons.at(-1).customId)).toContain('no longer open');
  });

  it('/admin stats, or /stats', async () => {
    const { wire, admin, panel, run, press, pick, pickEach } = await setUp();
    const { guild, services, clock } = wire;
    expect(await run('/admin stats')).toContain('No hunts ended');
    expect(await run('/stats me')).toContain('no finished hunts');
    await press('stats:board:all:1');
    await pickEach('stats:board');
    expect(await run('/admin stats', { from: '31/10' })).toContain('A day is written');
    expect(await run('/admin stats', { from: '2099-01-01' })).toContain('has not come yet');
    expect(await run('/admin stats', { from: '2026-02-01', to: '2026-01-01' })).toContain('after it ends');

    const hunt = (index: number, parts = {}) =>
      result(guild.id, `h${index}`, {
        ...{ endedAt: clock.now() - index * DAY, difficulty: 'novice', mode: 'hunt', score: 700 },
        players: crew(admin.id, String(1000 + index)),
        ...parts,
      });
    const daily = (index: number) => new Date(clock.now() - index * DAY).toISOString().slice(0, 10);
    const lost = { won: false, ending: 'wrong', named: 'Onyx' };
    await services.archive.save([hunt(20, { ...lost, players: crew(admin.id) })]);
    expect(await run('/stats me')).toContain('Win a hunt to collect');
    await services.archive.save([3, 4].map((index) => hunt(index, { daily: daily(index), truth: 'The flood' })));
    expect(await run('/stats me')).toContain('best streak is 2 days');
    await services.archive.save([
      hunt(0, { daily: daily(0) }),
      ...[5, 6, 7, 8, 9, 10, 11, 12].map((index) => hunt(index)),
    ]);
    expect(await run('/stats me')).toContain('Today: won');
    expect(await press('stats:board:all:1')).toContain('← you');
    await pickEach('stats:board');

    await run('/admin stats');
    await pickEach(panel().menus[0].customId);
    await pickEach('admin:period:puzzles');
    await pick('admin:period:puzzles', '1');
    expect(await pick(panel().menus[0].customId, 'mistakes')).toContain('No crew named');
  });

  it('/admin hunt, export and delete, or /privacy', async () => {
    const { wire, admin, data, check, run, press, forge, save } = await setUp({ limits: { fileBytes: 4000 } });
    const { guild, channel, services, clock, ash } = wire;
    /** An export goes on after its first answer. */
    const exported = async (command: string, values: object, last: RegExp) => {
      await admin.run(channel, command, values);
      await expect.poll(() => english(admin.sees(channel).at(-1).text)).toMatch(last);
      for (const message of admin.sees(channel).filter((each) => each.private)) check(message.payload.components);
    };
    await exported('/admin export', {}, /nothing to export/);
    expect(await run('/admin hunt', { hunt: '*404*' })).toContain('has no hunt');

    const { huntId, hunt, panel } = await start(wire, ash);
    data.push(huntId, hunt.board.site.name, hunt.board.crew[0].callSign);
    const report = { title: 'h1', author: 'Lantern', text: 'Wraith\n'.repeat(600) };
    const tags = [{ dev: true }, { report }, { daily: new Date(clock.now()).toISOString().slice(0, 10) }];
    await services.archive.save(
      Array.from({ length: 12 }, (_, n) => result(guild.id, `h${n}`, { endedAt: clock.now(), ...tags[n] })),
    );
    const suggested = await admin.autocomplete(channel, '/admin hunt', 'hunt');
    expect(suggested).toHaveProperty('choices.length', 13);
    check(suggested);
    expect(await run('/admin hunt', { hunt: huntId })).toContain('In the lobby');
    await shown(ash.press(panel, 'Ｂｅｇｉｎ'));
    expect(await press(`admin:hunt:${huntId}`)).toContain('Under way');
    expect(await press(`admin:stop:${huntId}`)).toContain('stopped');
    expect(await forge(`admin:stop:${huntId}`)).toContain('is over');
    await filed(wire);
    data.push((await services.archive.hunt(guild.id, huntId)).result.ghost);
    await run('/admin hunt', { hunt: 'h1' });
    await press('admin:hunt:h1:log');
    await press('admin:ask-delete:h1');
    expect(await press('admin:delete-hunt:h1')).toContain('is deleted');

    await services.archive.save(
      Array.from({ length: 60 }, (_, n) => result(guild.id, `h${100 + n}`, { endedAt: clock.now() })),
    );
    await exported('/admin export', { format: 'csv', period: '7' }, /That is all/);
    await exported('/privacy export', {}, /Your data/);
    await exported('/admin export', { format: 'json' }, /That is all/);
    wire.standIn.faults.fail('followUp', 40005);
    await exported('/admin export', { period: '1' }, /incomplete/);

    await run('/privacy forget');
    expect(await press('privacy:keep')).toContain('Nothing was deleted');
    expect(await forge('privacy:forget')).toContain('erased your record');
    await save({ barred: [admin.id] });
    expect(await forge('privacy:forget')).toContain("a moderator's bar");
    await save({ barred: [] });
    await run('/privacy policy');
    await run('/admin live');
    await run('/admin member', { member: ash });
    expect(await press(`admin:strike-member:${ash.id}:1`)).toContain('Off the leaderboard');
    await run('/admin retention');
    await forge('admin:ask-keep:30');
    expect(await forge('admin:keep-for:30')).toContain('30 days');
    await run('/admin delete');
    const mend = breakArchive(wire);
    expect(await press('admin:delete-server')).toContain('could not finish');
    mend();
    expect(await press('admin:delete-server')).toContain('data is deleted');
    for (const command of ['admin', 'stats', 'privacy']) await forge(`${command}:nonsense`);
  });

  it('the reasons for not starting a hunt', async () => {
    const { wire, admin, data, run, save } = await setUp();
    const { guild, channel, other, ash } = wire;
    data.push(...wire.services.packs.current().pack.sites.map(({ name }) => name));
    expect(await run('/hunt stop')).toContain('no hunt in this channel');
    expect(await run('/hunt start', { site: '404' })).toContain('no site called');
    expect(await run('/hunt start', { difficulty: 'custom' })).toContain('no custom mix');
    const refusals = [
      [{ barred: [admin.id] }, 'barred you'],
      [{ barred: [], channels: ['404'] }, 'are gone'],
      [{ channels: [other.id, wire.attic.id] }, 'not allowed in this channel'],
      [{ channels: [], choosers: 'nobody' }, 'nobody can'],
    ] as const;
    for (const [rules, reason] of refusals) {
      await save(rules);
      expect(await run('/hunt start', { difficulty: 'nightmare' })).toContain(reason);
    }
    await start(wire, ash);
    expect(await run('/hunt start')).toContain('in this channel already');
    await stop(wire, ash);
    channel.deny(guild.bot, 'SendMessages');
    expect(await run('/hunt start')).toContain('Send Messages');
  });
});

it("tells a member in their own language, and keeps the change log and threads' names in the server's", async () => {
  const { wire, run, press, pick } = await setUp({ locale: 'en-GB' });
  await run('/config');
  await pick('config:open', 'channels');
  expect(await press('config:threads:1')).toContain('✅ A thread for each hunt: on');
  expect(await wire.services.archive.settings.log(wire.guild.id)).toMatchObject([
    { summary: 'A thread for each hunt: on' },
  ]);
  expect(await run('/hunt start')).toContain('Your lobby is open');
  expect(wire.guild.channels.at(-1).name).toMatch(/^Ghost hunt /);
});

it('describes every command and option from a Fluent file', async () => {
  const { admin, channel } = await startWire();
  const descriptions = admin
    .commands(channel)
    .flatMap((slash) => [slash, ...slash.options].map(({ description }) => description));
  expect(descriptions.length).toBeGreaterThan(30);
  expect(descriptions.filter((text) => !SOURCES['en-GB'].includes(`= ${text}\n`))).toEqual([]);
});

it('finds an English word in a line, a label or a placeholder, and none in an id', () => {
  const menu = { custom_id: 'config:open', placeholder: 'Pick', options: [{ value: 'mix', label: 'Mix' }] };
  expect(untranslated([{ content: 'Ｈｕｎｔ of Wraith <t:1:R>' }, menu], DATA)).toEqual(['of', 'Pick', 'Mix']);
});
