import { describe, expect, it } from 'vitest';
import { ClientRefusal, shown } from '../support/stand-in.mjs';
import { button, label, menu, options, receive, row, scene, slash, text, times, v2 } from './scene.js';

const word = (name, more = {}) => slash(name, { type: 3, ...more });
const sub = (name, ...list) => slash(name, { type: 1, options: list });
const group = (name, ...list) => slash(name, { type: 2, options: list });
const taking = (...list) => [slash('go', { options: list })];
const choices = (count, name = 'c') => times(count, (n) => ({ name, value: `v${n}` }));

describe('registering commands', () => {
  it.each([
    ['lower-case names', ["go-on_'é", 'Go'].map((name) => [slash(name)])],
    ['no spaces', ['go', 'go on'].map((name) => [slash(name)])],
    ['name length', [32, 33].map((n) => [slash('x'.repeat(n))])],
    ['description length', [100, 101].map((n) => [slash('go', { description: 'x'.repeat(n) })])],
    ['a description', ['x', ''].map((description) => [slash('go', { description })])],
    ['distinct names', ['b', 'a'].map((name) => [slash('a'), slash(name)])],
    ['100 slash commands', [100, 101].map((n) => times(n, (i) => slash(`c${i}`)))],
    ['15 user commands', [15, 16].map((n) => times(n, (i) => ({ type: 2, name: `Command ${i}` })))],
    ['25 options', [25, 26].map((n) => taking(...times(n, (i) => word(`o${i}`))))],
    [
      'required options first',
      [true, false].map((required) => taking(word('a', { required }), word('b', { required: true }))),
    ],
    ['25 choices', [25, 26].map((n) => taking(word('a', { choices: choices(n) })))],
    ['choices or autocomplete', [0, 1].map((n) => taking(word('a', { autocomplete: true, choices: choices(n) })))],
    ['choices of the right type', [3, 4].map((type) => taking(word('a', { type, choices: choices(1) })))],
    ['a group, then a subcommand', [taking(group('a', sub('b'))), taking(group('a', group('b', sub('c'))))]],
    ['subcommands apart from options', [sub('b'), word('b')].map((other) => taking(sub('a'), other))],
    [
      '8000 characters',
      [3, 4].map((n) => taking(...times(n, (i) => word(`o${i}`, { choices: choices(25, 'x'.repeat(100)) })))),
    ],
  ])('holds to %s', async (_, [inside, outside]) => {
    const { api, discord } = await scene();
    const put = async (list) => (await api('PUT', `/applications/${discord.botId}/commands`, list)).status;
    expect([await put(inside), await put(outside)]).toEqual([200, 400]);
  });

  it('keeps ids through a bulk overwrite, and counts only new commands as creates', async () => {
    const { api, discord, guild } = await scene();
    const path = `/applications/${discord.botId}/guilds/${guild.id}/commands`;
    const put = (prefix) =>
      api(
        'PUT',
        path,
        times(100, (n) => slash(`${prefix}${n}`)),
      );
    expect((await put('a')).body[0].id).toBe((await put('a')).body[0].id);
    expect((await put('b')).status).toBe(200);
    expect((await api('POST', path, slash('b0'))).status).toBe(200);
    expect((await put('c')).code).toBe(30034);
  });
});

describe('a member', () => {
  const SHOP = slash('shop', {
    options: [
      group(
        'cart',
        sub(
          'add',
          word('item', { required: true, choices: [{ name: 'Lamp', value: 'lamp' }] }),
          word('count', { type: 4, min_value: 1, max_value: 9 }),
          word('for', { type: 6 }),
          word('where', { type: 7, channel_types: [0] }),
          word('list', { type: 11 }),
          word('note', { autocomplete: true }),
        ),
      ),
    ],
  });

  it('runs a command whose options discord.js can read', async () => {
    const { connect, ash, kit, channel } = await scene();
    const list = { name: 'list.txt', data: Buffer.from('oil') };
    const values = { item: 'Lamp', count: 2, for: kit, where: channel, list };
    const { interaction } = await receive(await connect([SHOP]), () => ash.run(channel, '/shop cart add', values));
    const given = interaction.options;
    expect([given.getSubcommandGroup(), given.getSubcommand(), given.getString('item')]).toEqual([
      'cart',
      'add',
      'lamp',
    ]);
    expect([given.getInteger('count'), given.getUser('for').username, given.getChannel('where').name]).toEqual([
      2,
      'kit',
      'general',
    ]);
    expect(await (await fetch(given.getAttachment('list').url)).text()).toBe('oil');
    expect(interaction.inCachedGuild() && interaction.member.displayName).toBe('ash');
  });

  it('cannot send what was not registered, except by forging it', async () => {
    const { connect, ash, channel, guild } = await scene();
    const client = await connect([SHOP]);
    const add = (values) => ash.run(channel, 'shop cart add', values);
    await expect(ash.run(channel, 'shop')).rejects.toThrow('/shop is not registered. These are: "shop cart add".');
    await expect(add({})).rejects.toThrow('item is required');
    await expect(add({ item: 'rope' })).rejects.toThrow('item must be one of "Lamp"');
    await expect(add({ item: 'lamp', count: 10 })).rejects.toThrow('count must be at most 9');
    await expect(add({ item: 'lamp', colour: 'red' })).rejects.toThrow('no option "colour"');
    await expect(add({ item: 'lamp', where: guild.addVoiceChannel('v') })).rejects.toThrow(ClientRefusal);
    const { interaction } = await receive(client, () => ash.forge.run(channel, 'shop cart add', { count: 10 }));
    expect(interaction.options.getInteger('count')).toBe(10);
  });

  it('gets at most 25 suggestions', async () => {
    const { connect, ash, channel } = await scene();
    const type = () => ash.autocomplete(channel, 'shop cart add', 'note', { note: 'he' });
    const { interaction, answer } = await receive(await connect([SHOP]), type);
    expect(interaction.options.getFocused()).toBe('he');
    await expect(interaction.respond(choices(26))).rejects.toMatchObject({ code: 50035 });
    await interaction.respond(choices(25));
    expect((await answer).choices).toHaveLength(25);
  });

  it('is offered commands by default_member_permissions, contexts and overrides', async () => {
    const { connect, guild, channel, ash, kit } = await scene();
    await connect([
      slash('all'),
      slash('mods', { default_member_permissions: String(1n << 40n) }),
      slash('admins', { default_member_permissions: '0' }),
      slash('dms', { contexts: [1] }),
    ]);
    const [mod, admin] = ['ModerateMembers', 'Administrator'].map((name) =>
      guild.addMember(name, { permissions: [name] }),
    );
    guild.overrideCommand('mods', kit, true);
    const offered = [ash, kit, mod, admin].map((member) =>
      member
        .commands(channel)
        .map(({ name }) => name)
        .join(),
    );
    expect(offered).toEqual(['all', 'all,mods', 'all,mods', 'all,mods,admins']);
    await expect(ash.run(channel, 'mods')).rejects.toThrow('ash may not run /mods');
  });

  it('uses only the controls that are there and enabled, except by forging', async () => {
    const { connect, post, ash, kit, channel } = await scene();
    const client = await connect();
    const people = { type: 5, custom_id: 'who', placeholder: 'Who' };
    await post(v2(row(button('off', { disabled: true })), row(menu({ max_values: 2 })), row(people)));
    const [message] = channel.messages;
    await expect(ash.press(message, 'off')).rejects.toThrow('"off" is disabled');
    await expect(ash.press(message, 'gone')).rejects.toThrow('no button gone. It has: "off"');
    await expect(ash.pick(message, 'Menu', 'v9')).rejects.toThrow('no option v9');
    await expect(ash.pick(message, 'Menu', 'v0', 'v1', 'v2')).rejects.toThrow('takes 1 to 2, not 3');
    const got = async (act) => (await receive(client, act)).interaction;
    expect((await got(() => ash.pick(message, /Men/, 'Option 2', /0$/))).values).toEqual(['v2', 'v0']);
    expect((await got(() => ash.pick(message, 'Who', kit))).users.first().username).toBe('kit');
    expect((await got(() => ash.forge.press(message, 'gone'))).customId).toBe('gone');
  });

  it('fills in every kind of modal input', async () => {
    const { connect, ash, channel } = await scene();
    const client = await connect();
    const opening = await receive(client, () => ash.run(channel, 'go'));
    const components = [
      label('Name', { type: 4, style: 1, max_length: 5 }),
      label('File', { type: 19 }),
      label('Radio', { type: 21, options: options(2) }),
      label('Boxes', { type: 22, options: options(3) }),
      label('Tick', { type: 23, default: true }),
    ];
    await opening.interaction.showModal({ custom_id: 'form', title: 'Form', components });
    const modal = await opening.answer;
    const fields = {
      Name: 'Ash',
      File: { name: 'a.yaml', data: Buffer.from('a: 1') },
      Radio: 'v1',
      Boxes: ['v0', 'v2'],
    };
    await expect(ash.submit(modal, { ...fields, Name: '' })).rejects.toThrow('"Name" is required');
    await expect(ash.submit(modal, { ...fields, Name: 'Ashley' })).rejects.toThrow('0 to 5 characters');

    const { interaction, answer } = await receive(client, () => ash.submit(modal, fields));
    const given = interaction.fields;
    expect([given.getTextInputValue('Name'), given.getRadioGroup('Radio'), given.getCheckbox('Tick')]).toEqual([
      'Ash',
      'v1',
      true,
    ]);
    expect(given.getCheckboxGroup('Boxes')).toEqual(['v0', 'v2']);
    expect(await (await fetch(given.getUploadedFiles('File').first().url)).text()).toBe('a: 1');
    await interaction.reply(v2(text('thanks')));
    expect((await shown(answer)).text).toBe('thanks');
  });
});
