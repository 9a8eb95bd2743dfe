import { describe, expect, it } from 'vitest';
import { raw } from '../../src/text/format.js';
import { textFor } from '../../src/text/messages.js';
import { beginCrew, forceLock, goInside, Hand } from '../support/crew.js';
import { shown } from '../support/stand-in.mjs';
import { startWire } from '../support/wire.js';

const t = textFor();

const refusals = (wire) => wire.standIn.refused.map(({ name, code }) => `${name} ${code}`);

describe('a channel that the bot cannot use', () => {
  it('gets a reason that names the permission, and no hunt', async () => {
    const wire = await startWire();
    const { guild, ash, channel, other } = wire;
    const start = async (place) => (await shown(ash.forge.run(place, '/hunt start'))).text;
    const [thread, locked] = [channel.addThread('one'), other.addThread('two')];
    channel.deny(guild.bot, 'SendMessages', 'SendMessagesInThreads');
    expect(await start(channel)).toBe(t('trouble-missing-permissions', { names: raw('**Send Messages**') }));
    expect(await start(thread)).toBe(t('trouble-missing-permissions', { names: raw('**Send Messages in Threads**') }));
    channel.deny(guild.bot, 'ViewChannel');
    expect(await start(channel)).toContain('View Channel');
    locked.lock();
    expect(await start(locked)).toBe(t('trouble-locked-thread'));
    wire.expectCleanWire();

    wire.standIn.faults.fail('post', 50013);
    expect(await start(other)).toBe(t('trouble-cannot-post'));
    expect(await wire.services.store.list(guild.id)).toEqual([]);
    expect((await shown(ash.run(other, '/hunt start'))).offers('Begin')).toBe(true);
  });

  it('is tried once, while other hunts go on, and gets its board and report when access returns', async () => {
    const wire = await startWire();
    const { guild, channel, other } = wire;
    const [shut] = await beginCrew(wire, [wire.ash]);
    const [open] = await beginCrew(wire, [wire.kit], {}, other);
    channel.deny(guild.bot, 'ViewChannel');
    for (let move = 0; move < 4; move++) {
      await goInside(shut, open);
      await wire.pass(3000);
      expect(shut.panel.text).toContain(shut.view.room.name);
      expect(wire.board(other).text).toContain(open.view.room.name);
    }
    await shown(wire.ash.run(channel, '/hunt stop'));
    await wire.pass(60_000, 10_000);
    expect(refusals(wire)).toEqual(['edit 50001']);

    channel.allow(guild.bot, 'ViewChannel');
    await expect.poll(() => channel.messages.at(-2)?.text).toContain('Report:');
    await wire.settle();
    expect(wire.board().offers('Play again')).toBe(true);
  });

  it.each(['while it is up', 'while it is down'])('ends its hunt if deleted %s', async (when) => {
    const wire = await startWire();
    const [hand] = await beginCrew(wire, [wire.ash, wire.kit]);
    if (when === 'while it is up') wire.channel.delete();
    else await wire.restart(() => wire.channel.delete());
    await expect
      .poll(async () => (await wire.services.archive.hunt(wire.guild.id, hand.key.huntId))?.result?.ending)
      .toBe('stopped');
    expect((await shown(wire.kit.run(wire.other, '/hunt start'))).offers('Begin')).toBe(true);
    await wire.settle();
    const refused = refusals(wire);
    await wire.pass(60_000, 10_000);
    expect(refusals(wire)).toEqual(refused);
  });

  it('ends every hunt on a server that removes the bot', async () => {
    const wire = await startWire();
    const [hand] = await beginCrew(wire, [wire.ash]);
    wire.guild.removeBot();
    const ending = async () => (await wire.services.archive.hunt(wire.guild.id, hand.key.huntId))?.result?.ending;
    await expect.poll(ending).toBe('stopped');
    await expect.poll(() => wire.services.store.list(wire.guild.id)).toEqual([]);
  });
});

describe('the board', () => {
  it('is posted again, once, if it was deleted before a timer fired', async () => {
    const wire = await startWire();
    await shown(wire.ash.run(wire.channel, '/hunt start'));
    wire.board().delete();
    // The first reply is lost too, so only the nonce keeps the retry from posting another.
    wire.standIn.faults.fail('post', 500, { applied: true });
    await wire.pass(6 * 60_000, 30_000);
    await wire.restart();
    expect(wire.channel.messages.map((message) => message.offers('Play again'))).toEqual([true]);
    expect(refusals(wire)).toEqual(['edit 10008']);
  });

  it('goes on in a thread that was archived', async () => {
    const wire = await startWire();
    const thread = wire.channel.addThread('hunt');
    await shown(wire.ash.run(thread, '/hunt start'));
    await wire.settle();
    thread.archive();
    await wire.pass(5 * 60_000, 60_000);
    expect(wire.board(thread).offers('Play again')).toBe(true);
  });

  it('merges its edits to one every 2 s, though a change of phase goes at once', async () => {
    const wire = await startWire();
    const crew = await beginCrew(wire, [wire.ash, wire.kit, wire.noor], { ghost: 'onyx' });
    const edits = wire.watch('edit');
    for (let round = 0; round < 6; round++)
      for (const hand of crew) {
        await goInside(hand);
        await wire.pass(500);
      }
    await wire.pass(2000);
    expect(edits.length).toBeGreaterThanOrEqual(3);
    for (const [index, { at }] of edits.slice(1).entries()) expect(at - edits[index].at).toBeGreaterThanOrEqual(2000);
    for (const { member, view } of crew) expect(wire.board().text).toContain(`<@${member.id}> ${view.room.name}`);

    await wire.pass(2000);
    await goInside(crew[0]);
    await shown(wire.ash.run(wire.channel, '/hunt stop'));
    await wire.settle();
    expect(wire.board().offers('Play again')).toBe(true);
    wire.expectCleanWire();
  });

  it('shows the newest state after a run of 500s', async () => {
    const wire = await startWire();
    const [hand] = await beginCrew(wire, [wire.ash]);
    wire.standIn.faults.fail('edit', 500, { times: 6 });
    await goInside(hand);
    await wire.pass(6000);
    expect(wire.board().text).toContain(hand.view.room.name);
  });
});

describe('private panels', () => {
  it('outlast their tokens: after 16 minutes the board updates, and a press revives the panel', async () => {
    const wire = await startWire();
    const [active, idle] = await beginCrew(wire, [wire.ash, wire.kit], { ghost: 'onyx' });
    await idle.press('Journal');
    await forceLock(wire, active);
    const ask = async () => {
      while (!(await active.perform({ kind: 'ask', question: 'here', forced: true }))) await wire.pass(3000, 3000);
    };
    for (let minutes = 0; minutes < 16; minutes += 2) {
      await wire.pass(120_000, 20_000);
      await ask();
    }
    await wire.pass(3000);
    const { lastWord, asked } = active.view.board.journal;
    expect(wire.board().text).toContain(lastWord);
    expect(idle.panel.text).not.toContain(`of ${asked} (`);
    expect((await idle.pick('Camera', 'Blur')).text).toContain(`of ${asked} (`);
    await ask();
    expect(idle.panel.text).toContain(`of ${asked + 1} (`);
    wire.expectCleanWire();
  });

  it('never use a token again once Discord has refused it', async () => {
    const wire = await startWire();
    const [active, idle] = await beginCrew(wire, [wire.ash, wire.kit]);
    await idle.press('Journal');
    await active.press('Journal');
    const edits = wire.watch('tokenEdit');
    wire.standIn.faults.fail('tokenEdit', 50027);
    for (const mark of ['Blur', 'Face', 'Glitch']) await active.pick('Camera', mark);
    expect(edits.map(({ code }) => code)).toEqual([50027]);
    await idle.press('Back');
    await shown(wire.ash.run(wire.channel, '/hunt stop'));
    await wire.settle();
    expect(idle.panel.offers('Play again')).toBe(true);
  });

  it('are ended through their tokens, never through a channel route', async () => {
    const wire = await startWire();
    const panels = await wire.begin([wire.ash, wire.kit, wire.noor]);
    const board = wire.board();
    await shown(wire.ash.run(wire.channel, '/hunt stop'));
    await wire.pass(16 * 60_000, 60_000);
    expect(panels.map((panel) => panel.offers('Play again'))).toEqual([true, true, true]);
    const named = wire.standIn.requests
      .filter(({ route }) => route.startsWith('/channels'))
      .map(({ params }) => params.message_id);
    expect(new Set(named)).toEqual(new Set([undefined, board.id]));
    wire.expectCleanWire();
  });
});

it('shows members by mention alone, so that no name pings or breaks a screen', async () => {
  const wire = await startWire();
  const role = wire.guild.addRole('Everybody');
  const names = ['@everyone', `<@&${role.id}>`, '```# ||x'];
  const [host, ...guests] = names.map((name) => wire.guild.addMember(name));
  const hand = new Hand(wire, host, await shown(host.run(wire.channel, '/hunt start')));
  for (const guest of guests) await shown(guest.press(wire.board(), 'Join'));
  await hand.press('Begin');
  await hand.press('Crew');
  for (const { id } of [host, ...guests]) expect(hand.panel.text).toContain(`<@${id}>`);
  await shown(host.run(wire.channel, '/hunt stop'));
  await wire.settle();
  const sent = JSON.stringify(wire.standIn.requests.map(({ body }) => body));
  for (const name of names) expect(sent).not.toContain(name);
  wire.expectCleanWire();
});
