import { describe, expect, it } from 'vitest';
import { textFor } from '../../src/text/messages.js';
import { beginCrew, goInside, provoke } from '../support/crew.js';
import { shown } from '../support/stand-in.mjs';
import { startWire } from '../support/wire.js';

const t = textFor();

describe('the limit on presses', () => {
  it('refuses one member in private and changes nothing, but lets them run from the ghost', async () => {
    const wire = await startWire({ env: { PRESSES_PER_MINUTE: '40' } });
    const { ash, admin, services, guild } = wire;
    const [lure, hasty] = await beginCrew(wire, [admin, ash], { ghost: 'onyx' });
    await goInside(hasty);
    const revision = async () => (await services.store.load(guild.id, hasty.key.huntId))?.revision;
    const observe = await hasty.spare('Observe');
    const pressUntilRefused = async (most: number) => {
      for (let presses = 0; presses < most; presses++) {
        const before = await revision();
        const message = await shown(ash.forge.press(hasty.panel, observe));
        if (message.text === t('trouble-too-fast')) return { presses, message, before };
      }
    };
    const refused = await pressUntilRefused(200);
    expect(refused?.presses).toBeGreaterThanOrEqual(36);
    expect(refused?.message.private).toBe(true);
    expect(await revision()).toBe(refused?.before);
    expect(hasty.panel.offers('More…')).toBe(true);

    await provoke(wire, lure);
    expect(await pressUntilRefused(41)).toBeUndefined();
    expect((await hasty.press('Keep still')).id).toBe(hasty.panel.id);
    wire.expectCleanWire();
  });
});

describe('the limit on hunts', () => {
  it('gives the last place to one of two starts, holds over a restart, and frees a place at the end', async () => {
    const wire = await startWire({ env: { HUNTS_PER_SERVER: '2' } });
    const { ash, kit, noor, moderator, guild, channel, other } = wire;
    const [third, fourth] = [guild.addTextChannel('third'), guild.addTextChannel('fourth')];
    for (const each of [third, fourth]) each.deny(guild.bot, 'AttachFiles');
    const full = t('trouble-server-full', { most: 2 });
    await shown(ash.run(channel, '/hunt start'));
    const racing = await Promise.all([shown(kit.run(other, '/hunt start')), shown(noor.run(third, '/hunt start'))]);
    expect(racing.filter(({ text }) => text === full).map((message) => message.private)).toEqual([true]);
    expect(other.messages.length + third.messages.length).toBe(1);

    await wire.restart();
    expect((await shown(moderator.run(fourth, '/hunt daily'))).text).toBe(full);
    expect((await shown(moderator.run(channel, '/hunt start'))).offers('Join')).toBe(true);
    const elsewhere = wire.addServer();
    await expect.poll(() => wire.services.client.channels.cache.has(elsewhere.attic.id)).toBe(true);
    expect((await shown(elsewhere.ash.run(elsewhere.channel, '/hunt start'))).offers('Begin')).toBe(true);

    await shown(ash.run(channel, '/hunt stop'));
    expect((await shown(moderator.run(fourth, '/hunt start'))).offers('Begin')).toBe(true);
    await wire.pass(2000);
    expect((await shown(ash.press(wire.board(), 'Play again'))).text).toBe(full);
    wire.expectCleanWire();
  });
});

describe('the global request limit', () => {
  it('holds up boards, and never an answer or a panel', async () => {
    const wire = await startWire({ env: { REQUESTS_PER_SECOND: '2' } });
    const { ash, kit, noor, moderator, admin, guild, standIn } = wire;
    const third = guild.addTextChannel('third');
    const panel = await shown(ash.run(wire.channel, '/hunt start'));
    const second = await shown(kit.run(wire.other, '/hunt start'));
    await wire.pass(2000);
    const holds = [standIn.faults.hold('edit'), standIn.faults.hold('edit')];
    await Promise.all([shown(ash.press(panel, 'Begin')), shown(kit.press(second, 'Begin'))]);
    await Promise.all(holds.map((hold) => hold.arrived()));
    const starting = admin.run(third, '/hunt start');
    await expect.poll(() => wire.services.hunts.onServer(guild.id)).toHaveLength(3);

    const edits = wire.watch('tokenEdit');
    await shown(ash.press(panel, 'Journal'));
    const journal = await shown(noor.press(await shown(noor.press(wire.board(), 'Join')), 'Journal'));
    await shown(noor.pick(journal, 'Camera', 'Blur'));
    await expect.poll(() => panel.menu('Camera').options.find((option) => option.default)?.label).toBe('Blur');
    expect(edits.length).toBeGreaterThan(0);
    expect((await shown(moderator.run(third, '/guide'))).private).toBe(true);
    expect(third.messages).toEqual([]);

    for (const hold of holds) hold.release();
    expect((await shown(starting)).offers('Begin')).toBe(true);
    wire.expectCleanWire();
  });
});
