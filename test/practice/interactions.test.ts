import { describe, expect, it } from 'vitest';
import { shown } from '../support/stand-in.mjs';
import {
  button,
  gallery,
  label,
  MINUTE,
  menu,
  PIXEL,
  PRIVATE,
  receive,
  row,
  scene,
  slash,
  text,
  V2,
  v2,
} from './scene.js';

const MODAL = { custom_id: 'form', title: 'Form', components: [label('Name', { type: 4, style: 1 })] };
const DATA = { 4: { content: 'hi' }, 7: v2(row(button())), 8: { choices: [] }, 9: MODAL };

async function started() {
  const setting = await scene();
  const { ash, channel, connect, post } = setting;
  const client = await connect([slash('go', { options: [slash('what', { type: 3, autocomplete: true })] })]);
  await post(v2(row(button())));
  const [board] = channel.messages;
  const command = () => receive(client, () => ash.run(channel, '/go'));
  const press = (message = board) => receive(client, () => ash.press(message, 'go'));
  return { ...setting, client, board, command, press };
}

describe('the first answer', () => {
  it('is taken at 2,999 ms and refused with 10062 at 3 s, after which the token is dead', async () => {
    const { clock, command, api } = await started();
    const [prompt, late] = [await command(), await command()];
    await clock.advance(2999);
    await prompt.interaction.reply('in time');
    await clock.advance(1);
    await expect(late.interaction.reply('late')).rejects.toMatchObject({ status: 404, code: 10062 });
    expect((await shown(prompt.answer)).text).toBe('in time');
    expect(await late.answer).toMatchObject({ status: 'failed' });
    expect(await api('POST', late.hook, { content: 'hi' })).toMatchObject({ status: 404, code: 10015 });
  });

  it('can be given once, and a bad body does not use it up', async () => {
    const { command, api } = await started();
    const { callback, hook } = await command();
    expect(await api('POST', hook, { content: 'early' })).toMatchObject({ code: 10015 });
    expect(await api('POST', callback, { type: 4, data: {} })).toMatchObject({ status: 400, code: 50006 });
    expect(await api('POST', callback, { type: 4, data: DATA[4] })).toMatchObject({ status: 204 });
    expect(await api('POST', callback, { type: 4, data: DATA[4] })).toMatchObject({ status: 400, code: 40060 });
  });

  it('must be of a type that suits the interaction', async () => {
    const { client, command, press, api, ash, channel } = await started();
    const submitAfter = (open) => async () => {
      const { interaction, answer } = await open();
      await interaction.showModal(MODAL);
      const opened = await answer;
      return receive(client, () => ash.submit(opened, { Name: 'x' }));
    };
    const accepted = async (begin) => {
      const types = [];
      for (const type of [1, 4, 5, 6, 7, 8, 9, 10]) {
        const { status } = await api('POST', (await begin()).callback, { type, data: DATA[type] });
        if (status === 204) types.push(type);
      }
      return types;
    };
    expect(await accepted(command)).toEqual([4, 5, 9]);
    expect(await accepted(press)).toEqual([4, 5, 6, 7, 9]);
    expect(await accepted(() => receive(client, () => ash.autocomplete(channel, 'go', 'what')))).toEqual([8]);
    expect(await accepted(submitAfter(command))).toEqual([4, 5]);
    expect(await accepted(submitAfter(press))).toEqual([4, 5, 6, 7]);
  });

  it('takes only the private flag when deferring, and V2 on the edit that follows', async () => {
    const { command, api } = await started();
    const { interaction, callback, answer } = await command();
    expect(await api('POST', callback, { type: 5, data: { flags: V2 } })).toMatchObject({ code: 50035 });
    await interaction.deferReply({ flags: PRIVATE });
    expect((await answer).message.loading).toBe(true);
    await interaction.editReply(v2(text('ready')));
    expect(await shown(answer)).toMatchObject({ text: 'ready', loading: false, private: true });
  });

  it('returns the message when asked to', async () => {
    const { command } = await started();
    const { interaction, answer } = await command();
    const { resource } = await interaction.reply({ content: 'hi', withResponse: true });
    expect(resource.message.id).toBe((await shown(answer)).id);
  });

  it('fails at once when no bot is connected', async () => {
    const { client, ash, channel, discord } = await started();
    await client.destroy();
    await expect.poll(() => discord.gateway.online).toBe(false);
    expect(await ash.run(channel, 'go')).toMatchObject({ status: 'failed', reason: 'The bot is not connected.' });
  });
});

describe('a token', () => {
  it('lasts 15 minutes, after which a new press revives a private message', async () => {
    const { clock, command, press } = await started();
    const { interaction, answer } = await command();
    await interaction.reply({ flags: V2 | PRIVATE, components: [row(button())] });
    const panel = await shown(answer);
    await clock.advance(15 * MINUTE - 1);
    await interaction.editReply(v2(text('one'), row(button())));
    await clock.advance(1);
    const again = await press(panel);
    await expect(interaction.editReply(v2(text('two')))).rejects.toMatchObject({ status: 401, code: 50027 });
    await again.interaction.deferUpdate();
    await again.interaction.editReply(v2(text('three')));
    expect(panel.text).toBe('three');
  });

  it('reaches its own messages and no others', async () => {
    const { command, api, board } = await started();
    const { interaction, hook } = await command();
    await interaction.reply('first');
    const followUp = await interaction.followUp({ content: 'second', flags: PRIVATE });
    expect((await interaction.editReply({ message: followUp.id, content: 'edited' })).content).toBe('edited');
    expect(await api('PATCH', `${hook}/messages/${board.id}`, v2(text()))).toMatchObject({ code: 10008 });
    await interaction.deleteReply();
    await expect(interaction.fetchReply()).rejects.toMatchObject({ code: 10008 });
  });
});

describe('a private message', () => {
  it('is seen by one member, stays private, and is unknown to channel routes', async () => {
    const { command, ash, kit, channel, edit, api } = await started();
    const { interaction, answer } = await command();
    await interaction.reply({ content: 'secret', flags: PRIVATE, components: [row(button())] });
    await interaction.editReply({ content: 'still secret', flags: 0 });
    const panel = await shown(answer);
    expect(ash.sees(channel).at(-1).text).toBe('still secret');
    expect(kit.sees(channel).map(({ id }) => id)).not.toContain(panel.id);
    await expect(kit.press(panel, 'go')).rejects.toThrow('kit cannot see that message');
    expect(await edit(panel.id, { content: 'x' })).toMatchObject({ status: 404, code: 10008 });
    expect((await api('GET', `/channels/${channel.id}/messages`)).body).toHaveLength(1);
  });

  it('comes out public when it follows a public deferral', async () => {
    const { command, kit, channel } = await started();
    const { interaction } = await command();
    await interaction.deferReply();
    await interaction.followUp({ content: 'secret', flags: PRIVATE });
    expect(kit.sees(channel).map((message) => message.text)).toEqual(['', 'secret']);
  });
});

describe('mentions', () => {
  const everyKind = text('@everyone <@11> <@!12> <@&21>');
  const pinged = (discord) => discord.pings.map(({ mention }) => mention);

  it('ping every kind from a channel post, and only users from an interaction', async () => {
    const { post, command, discord } = await started();
    await post(v2(everyKind));
    await (await command()).interaction.reply(v2(everyKind));
    expect(pinged(discord)).toEqual(['@everyone', '<@11>', '<@12>', '<@&21>', '<@11>', '<@12>']);
  });

  it('follow allowed_mentions, which an edit forgets', async () => {
    const { post, edit, discord } = await scene();
    const { body } = await post({ ...v2(everyKind), allowed_mentions: { parse: [] } });
    await post({ ...v2(everyKind), allowed_mentions: { users: ['12'] } });
    expect(pinged(discord)).toEqual(['<@12>']);
    await edit(body.id, v2(text('@here')));
    expect(pinged(discord)).toEqual(['<@12>', '@here']);
  });
});

describe('an update', () => {
  it('drops the files that it does not list, whose ids are on the components that show them', async () => {
    const { post, channel, press, api } = await started();
    const { body } = await post(v2(gallery('a.png'), row(button())), { 'a.png': PIXEL });
    expect(body.attachments).toEqual([]);
    const message = channel.messages.at(-1);
    const update = async (data) => api('POST', (await press(message)).callback, { type: 7, data });
    await update({ ...v2(row(button())), attachments: [{ id: body.components[0].items[0].media.attachment_id }] });
    expect(message.attachments).toHaveLength(1);
    await update(v2(row(button())));
    expect(message.attachments).toEqual([]);
  });
});

describe('a menu', () => {
  it('sends the same pick again only once its message has been edited', async () => {
    const { post, edit, channel, client, ash, kit } = await started();
    await post(v2(row(menu())));
    const message = channel.messages.at(-1);
    client.on('interactionCreate', (interaction) => interaction.reply('No'));
    const pick = async (member, value) => (await member.pick(message, 'menu', value)).status;
    await pick(ash, 'v0');
    await expect(pick(ash, 'v0')).rejects.toThrow('nothing is sent');
    expect([await pick(kit, 'v0'), await pick(ash, 'v1')]).toEqual(['replied', 'replied']);
    await edit(message.id, {});
    expect(await pick(ash, 'v1')).toBe('replied');
  });

  it('is flagged if it is disabled, or lists no defaults and needs a value', async () => {
    const { post, discord } = await scene();
    const channels = (more) => ({ type: 8, custom_id: 'where', placeholder: 'Where', ...more });
    for (const sound of [menu(), channels(), channels({ default_values: [], min_values: 0 })])
      await post(v2(row(sound)));
    expect([...discord.menuFaults]).toEqual([]);
    await post(v2(row(menu({ disabled: true })), row(channels({ default_values: [] }))));
    expect([...discord.menuFaults]).toEqual([
      expect.stringContaining('sticks'),
      expect.stringContaining('default_values'),
    ]);
  });
});

describe('injected faults', () => {
  it('kill the interaction with 10062', async () => {
    const { discord, command } = await started();
    discord.faults.fail('callback', 10062);
    const { interaction, answer } = await command();
    await expect(interaction.reply('hi')).rejects.toMatchObject({ code: 10062 });
    expect((await answer).status).toBe('failed');
    expect(discord.requests.at(-1)).toMatchObject({ name: 'callback', status: 404, code: 10062, injected: true });
    expect(discord.refused).toEqual([]);
  });

  it('hold a request until its deadline has passed', async () => {
    const { discord, command, clock } = await started();
    const hold = discord.faults.hold('callback');
    const reply = (await command()).interaction.reply('hi');
    await hold.arrived();
    await clock.advance(3000);
    hold.release();
    await expect(reply).rejects.toMatchObject({ code: 10062 });
  });

  it('let a later edit overtake a delayed one', async () => {
    const { discord, edit, board } = await started();
    discord.faults.delay(({ body }) => JSON.stringify(body).includes('slow'), 300);
    await Promise.all([edit(board.id, v2(text('slow'))), edit(board.id, v2(text('quick')))]);
    expect(board.text).toBe('slow');
  });

  it('double a retried post after a lost reply, unless it has an enforced nonce', async () => {
    const { discord, client, channel } = await started();
    const send = (message) => {
      discord.faults.fail('post', 500, { applied: true });
      return client.channels.cache.get(channel.id).send(message);
    };
    await send({ content: 'twice', nonce: 'a' });
    await send({ content: 'once', nonce: 'b', enforceNonce: true });
    expect(channel.messages.slice(1).map((message) => message.text)).toEqual(['twice', 'twice', 'once']);
  });

  it('deliver one interaction twice', async () => {
    const { client, ash, board } = await started();
    const seen = [];
    client.on('interactionCreate', (interaction) =>
      seen.push(
        interaction.deferUpdate().then(
          () => 0,
          ({ code }) => code,
        ),
      ),
    );
    void ash.press(board, 'go');
    ash.forge.duplicate();
    await expect.poll(() => seen.length).toBe(2);
    expect((await Promise.all(seen)).sort()).toEqual([0, 40060]);
  });
});
