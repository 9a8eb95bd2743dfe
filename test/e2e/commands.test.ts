import { describe, expect, it, vi } from 'vitest';
import { guidePages } from '../../src/features/guide/display.js';
import { game } from '../../src/features/index.js';
import { channelLink } from '../../src/text/format.js';
import { textFor } from '../../src/text/messages.js';
import { start, stop } from '../servers/office.js';
import { beginCrew, forceLock, Hand, wordOn } from '../support/crew.js';
import { shown } from '../support/stand-in.mjs';
import { startWire } from '../support/wire.js';

const t = textFor();

const said = async (answer) => {
  const message = await shown(answer);
  expect(message.private).toBe(true);
  return message.text;
};

describe('/hunt', () => {
  it('opens a lobby with the chosen site and difficulty, and seats the host', async () => {
    const wire = await startWire();
    const { ash, kit, channel } = wire;
    const site = wire.services.packs.current().pack.sites.at(-1);
    const { choices } = await ash.autocomplete(channel, '/hunt start', 'site', { site: site.name.slice(1, 7) });
    expect(choices).toEqual([{ name: site.name, value: site.id }]);
    expect(await said(ash.run(channel, '/hunt start', { site: '**Atlantis**' }))).toContain(site.name);
    expect(channel.messages).toEqual([]);

    const panel = await shown(
      ash.run(channel, '/hunt start', { site: site.name.toUpperCase(), difficulty: 'Nightmare' }),
    );
    expect(panel.private).toBe(true);
    expect(wire.board().text).toContain(`${site.name} · Nightmare`);
    expect(wire.board().text).toContain(`<@${ash.id}> (host)`);
    expect(wire.board().buttons.map(({ label }) => label)).toEqual(['Join', 'Leave', 'Begin', 'How to play']);

    const guest = await shown(kit.press(wire.board(), 'Join'));
    await shown(kit.pick(guest, 'Your role', 'Detective'));
    expect(await said(kit.press(wire.board(), 'Begin'))).toContain(t('refusal-host-only'));
    expect((await shown(ash.press(wire.board(), 'Begin'))).offers('Move to…')).toBe(true);
    await wire.settle();
    expect(wire.board().offers('My panel')).toBe(true);
    expect(
      kit
        .sees(channel)
        .filter((message) => message.private)
        .map((each) => each.offers('Move to…')),
    ).toEqual([true]);
    wire.expectCleanWire();
  });

  it('keeps a channel to one hunt and a member to one hunt a server', async () => {
    const wire = await startWire();
    const { ash, kit, noor, channel, other } = wire;
    const starts = await Promise.all([ash, kit].map((member) => shown(member.run(channel, '/hunt start'))));
    expect(channel.messages).toHaveLength(1);
    expect(starts.filter((message) => message.offers('Begin'))).toHaveLength(1);
    const [host, late] = starts[0].offers('Begin') ? [ash, kit] : [kit, ash];
    const pointer = await shown(late.run(channel, '/hunt start'));
    expect(pointer.text).toContain(wire.board().id);
    expect((await shown(late.press(pointer, 'Join'))).offers('Your role')).toBe(true);

    expect(await said(host.run(other, '/hunt start'))).toBe(
      t('trouble-playing-elsewhere', { channel: channelLink(channel.id) }),
    );
    await shown(noor.run(other, '/hunt start'));
    expect(await said(host.press(wire.board(other), 'Join'))).toBe(t('refusal-in-another-hunt'));
    const abroad = wire.addServer();
    const sameUser = abroad.guild.addMember('abroad', { id: host.id });
    expect((await shown(sameUser.run(abroad.channel, '/hunt start'))).offers('Begin')).toBe(true);
    wire.expectCleanWire();
  });

  it('brings a panel back at the bottom, and takes the old one away', async () => {
    const wire = await startWire();
    const { ash, kit, channel } = wire;
    const [old] = await wire.begin([ash]);
    await shown(ash.press(old, 'Journal'));
    kit.say(channel, 'chatter');
    const panel = await shown(ash.run(channel, '/hunt panel'));
    expect(ash.sees(channel).at(-1)?.id).toBe(panel.id);
    expect(panel.offers('Name the ghost')).toBe(true);
    await expect.poll(() => old.deleted).toBe(true);
    expect(await said(kit.run(channel, '/hunt panel'))).toBe(t('trouble-not-playing'));
    wire.expectCleanWire();
  });

  it('hands the hunt on when its host leaves, and ends it when the last player does', async () => {
    const wire = await startWire();
    const { ash, kit, channel, other } = wire;
    const [host, guest] = await beginCrew(wire, [ash, kit]);
    expect(await said(ash.run(channel, '/hunt leave'))).toBe(t('done-left'));
    await wire.settle();
    expect(host.panel.controls).toEqual([]);
    expect(guest.view.host).toBe(true);
    expect(await said(ash.run(channel, '/hunt leave'))).toBe(t('trouble-not-playing'));
    expect((await shown(ash.run(other, '/hunt start'))).offers('Begin')).toBe(true);
    await shown(kit.run(channel, '/hunt leave'));
    await wire.settle();
    expect(wire.board().offers('Play again')).toBe(true);
    wire.expectCleanWire();
  });

  it('lets the host or a moderator stop it, and nobody else', async () => {
    const wire = await startWire();
    const { ash, kit, moderator, channel } = wire;
    expect(await said(moderator.run(channel, '/hunt stop'))).toBe(t('trouble-no-hunt-here'));
    for (const stopper of [ash, moderator]) {
      const [host] = await beginCrew(wire, [ash, kit]);
      expect(await said(kit.run(channel, '/hunt stop'))).toBe(t('trouble-may-not-stop'));
      expect(host.snapshot.ended).toBe(false);
      expect(await said(stopper.run(channel, '/hunt stop'))).toBe(t('done-stopped'));
      await wire.settle();
      expect(host.snapshot.board.phase.ending).toBe('stopped');
      expect(channel.messages.at(-2)?.text).toContain(`hunt ${host.key.huntId}`);
    }
    wire.expectCleanWire();
  });

  it('lets the host close the crew and remove a player', async () => {
    const wire = await startWire();
    const { ash, kit, noor, channel } = wire;
    const host = new Hand(wire, ash, await shown(ash.run(channel, '/hunt start')));
    const guest = await shown(kit.press(wire.board(), 'Join'));
    await wire.settle();
    await host.press('Close the crew');
    expect(await said(noor.press(wire.board(), 'Join'))).toBe(t('refusal-crew-closed'));
    await host.press('Open the crew');
    await host.pick('Remove a player…', /./);
    await host.press('Remove');
    expect(guest.controls).toEqual([]);
    expect(await said(kit.press(wire.board(), 'Join'))).toBe(t('refusal-removed'));
    wire.expectCleanWire();
  });

  it('closes a lobby after five idle minutes, with no report', async () => {
    const wire = await startWire();
    await shown(wire.ash.run(wire.channel, '/hunt start'));
    await wire.pass(299_000, 60_000);
    expect(wire.board().offers('Begin')).toBe(true);
    await wire.pass(1000);
    expect(wire.board().offers('Play again')).toBe(true);
    expect(wire.channel.messages).toHaveLength(1);
    wire.expectCleanWire();
  });

  it('plays again at the same difficulty, from a panel or from a board long after', async () => {
    const wire = await startWire();
    const { ash, kit, channel } = wire;
    const panel = await shown(ash.run(channel, '/hunt start', { difficulty: 'Nightmare' }));
    await shown(ash.press(panel, 'Begin'));
    await shown(ash.run(channel, '/hunt stop'));
    await wire.settle();
    const board = wire.board();
    const next = await shown(ash.press(panel, 'Play again'));
    expect(next.id).not.toBe(panel.id);
    expect(wire.board().text).toContain('Nightmare');
    await wire.pass(30 * 60_000, 60_000);
    expect(wire.services.hunts.onServer(wire.guild.id)).toEqual([]);
    expect((await shown(kit.press(board, 'Play again'))).offers('Begin')).toBe(true);
    expect(wire.board().text).toMatch(new RegExp(`Nightmare[^]*<@${kit.id}> \\(host\\)`));
    wire.expectCleanWire();
  });
});

describe('/guide', () => {
  it('shows each topic in private, from the command, its menu and the board', async () => {
    const wire = await startWire();
    const { ash, kit, channel } = wire;
    const guide = await shown(ash.run(channel, '/guide'));
    const titles = guidePages.all(game).map(({ topic }) => t(`guide-${topic}`));
    expect(titles).toContain('Ghosts');
    for (const title of titles) {
      const text = await said(ash.run(channel, '/guide', { topic: title }));
      expect(text).toContain(`### ${title}`);
      expect(await said(ash.pick(guide, 'Read about…', title))).toBe(text);
    }
    const ghosts = await said(ash.run(channel, '/guide', { topic: 'Ghosts' }));
    for (const { name } of wire.services.packs.current().pack.ghosts) expect(ghosts).toContain(name);
    await shown(ash.run(channel, '/hunt start'));
    expect(await said(kit.press(wire.board(), 'How to play'))).toContain('### How to play');
    wire.expectCleanWire();
  });
});

describe('/dev', () => {
  it('chooses the ghost, forces the lock and the answers, and lists each word with its category', async () => {
    const wire = await startWire();
    const { admin, channel } = wire;
    const { choices } = await admin.autocomplete(channel, '/dev start', 'ghost', { ghost: 'bans' });
    expect(choices).toEqual([{ name: 'Banshee', value: 'banshee' }]);
    expect(await said(admin.run(channel, '/dev start', { ghost: 'Casper' }))).toContain('no ghost called');
    const [hand] = await beginCrew(wire, [admin], { ghost: 'Banshee' });
    await forceLock(wire, hand);
    expect(hand.panel.text).toContain('LOCKED');
    expect(hand.panel.text).toContain('35%');

    const words: string[] = [];
    while (words.length < 8) {
      words.push(wordOn(await hand.press('Force Response')));
      expect(hand.panel.offers('Are you here?')).toBe(false);
      await wire.pass(3000);
    }
    const common = hand.view.guide.words.common.map((word) => word.toLowerCase());
    const listed = [...(await said(admin.run(channel, '/dev log'))).matchAll(/\*\*(\w+)\*\* \((\w+)\)/g)];
    expect(listed.map(([, word, category]) => [word.toLowerCase(), category])).toEqual(
      words.map((word) => [word, common.includes(word) ? 'Common' : 'Personality']),
    );
    await shown(admin.run(channel, '/hunt stop'));
    await expect
      .poll(async () => (await wire.services.archive.hunt(wire.guild.id, hand.key.huntId))?.result)
      .toMatchObject({ ghost: 'Banshee', dev: true });
    wire.expectCleanWire();
  });

  it('chooses the case', async () => {
    const wire = await startWire();
    const { admin, channel } = wire;
    const { choices } = await admin.autocomplete(channel, '/dev start', 'case', { case: 'carr' });
    expect(choices).toEqual([{ name: 'Carried Over', value: 'carried-over' }]);
    expect(await said(admin.run(channel, '/dev start', { case: 'Casper' }))).toMatch(/no case called.*A Dry Year/);
    const [hand] = await beginCrew(wire, [admin], { case: 'any rep' });
    expect(hand.view.case.subject).toBe('Sidney Cobb');
  });

  it.each(['Novice', 'Standard', 'Nightmare'])('reaches a ghost that Novice never draws, on %s', async (difficulty) => {
    const wire = await startWire();
    const { hunt } = await start(wire, wire.admin, { ghost: 'night n', difficulty }, wire.channel, '/dev start');
    expect([hunt.board.settings.difficulty, hunt.board.veil !== undefined]).toEqual([
      difficulty.toLowerCase(),
      difficulty !== 'Novice',
    ]);
    expect(hunt.board.suspects).toContain('night-nurse');
    await shown(wire.admin.press(wire.board(), 'Begin'));
    await stop(wire, wire.admin);
    expect((await wire.services.archive.hunt(wire.guild.id, hunt.key.huntId)).result.ghost).toBe('Night Nurse');
  });

  it('suggests any of 200 ghosts by its name, and refuses an unknown one in a single whole message', async () => {
    const wire = await startWire();
    const { admin, channel, services } = wire;
    const content = services.packs.current();
    const [model] = content.pack.ghosts;
    const names = [...Array.from({ length: 199 }, (_, n) => `${n} Ash`.padEnd(32, '_')), 'Ash'];
    const ghosts = names.map((name, n) => ({ ...model, id: `g${n}`, name }));
    vi.spyOn(services.servers, 'content').mockResolvedValue({ ...content, pack: { ...content.pack, ghosts } });
    const { choices } = await admin.autocomplete(channel, '/dev start', 'ghost', { ghost: 'ash' });
    expect([choices.length, choices[0]]).toEqual([25, { name: 'Ash', value: 'g199' }]);
    const refusal = await said(admin.run(channel, '/dev start', { ghost: '*'.repeat(64) }));
    expect(refusal).toMatch(/^There is no ghost called .* and 160 more\.$/);
    expect(await said(admin.run(channel, '/dev start', { ghost: '19' }))).toMatch(/There are: 19 Ash.*198 Ash/);
    wire.expectCleanWire();
  });

  it('is offered only to Manage Server, and does nothing to a hunt that counts', async () => {
    const wire = await startWire();
    const { admin, moderator, channel } = wire;
    await expect(moderator.run(channel, '/dev start')).rejects.toThrow('may not run');
    const hand = new Hand(wire, admin, await shown(admin.run(channel, '/hunt start')));
    await hand.press('Begin');
    expect(await said(admin.run(channel, '/dev log'))).toBe(t('refusal-dev-only'));
    await forceLock(wire, hand);
    expect(hand.panel.text).toContain(t('refusal-dev-only'));
    const force = `h1:${hand.key.huntId}:0:${hand.view.spent}:force:here`;
    await wire.pass(500);
    expect(await said(admin.forge.press(hand.panel, force))).toContain(t('refusal-dev-only'));
    expect(hand.view.board.journal.asked).toBe(0);
  });

  it('does not exist without DEV_MODE', async () => {
    const wire = await startWire({ env: { DEV_MODE: '' } });
    const names = wire.standIn.commands.map(({ name }) => name);
    expect(names).toEqual(expect.arrayContaining(['hunt', 'guide']));
    expect(names).not.toContain('dev');
    const data = { id: '1566179957146762000', name: 'dev', type: 1, options: [{ type: 1, name: 'start' }] };
    expect(await said(wire.admin.forge.send(wire.channel, 2, data))).toBe(t('trouble-unknown-command'));
  });
});
