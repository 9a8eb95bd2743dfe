import { describe, expect, it, vi } from 'vitest';
import { STAFF_AMENDMENTS } from '../../src/servers/staff-amendments.js';
import { textFor } from '../../src/text/messages.js';
import { crew, result } from '../archive/archives.js';
import { breakArchive, huntOf, quickHunt, say, set, start, stop, upload } from '../servers/office.js';
import { shown } from '../support/stand-in.mjs';
import { storePairs } from '../support/stores.js';
import { startWire } from '../support/wire.js';

describe('where hunts are played', () => {
  it('keeps them to the allowed channels and their threads', async () => {
    const wire = await startWire();
    const { ash, kit, channel, other } = wire;
    await quickHunt(wire, [ash]);
    await set(wire, 'Channels and threads', 'Allowed channels', other);
    for (const command of ['/hunt start', '/hunt daily'])
      expect(await say(ash, channel, command)).toContain(`Try <#${other.id}>`);
    expect((await shown(ash.press(wire.board(), 'Play again'))).text).toContain('not allowed in this channel');
    expect((await start(wire, ash, {}, other)).hunt).toBeDefined();
    expect((await start(wire, kit, {}, other.addThread('side'))).hunt).toBeDefined();
    wire.expectCleanWire();
  });

  it('gives each hunt a thread, so that one channel holds several', async () => {
    const wire = await startWire();
    const { ash, kit, noor, channel } = wire;
    await set(wire, 'Channels and threads', /thread for each hunt/);
    const first = await start(wire, ash);
    await start(wire, kit);
    expect(await say(ash, channel, '/hunt start')).toContain('already in the hunt');
    expect(channel.threads).toHaveLength(2);
    const [thread] = channel.threads;
    expect(first.panel.text).toContain(`<#${thread.id}>`);
    expect(thread.state.thread.memberIds).toContain(ash.id);
    await shown(noor.press(wire.board(thread), 'Join'));
    expect((await shown(ash.press(wire.board(thread), 'Begin'))).offers('Move to…')).toBe(true);
    await stop(wire, ash, thread);
    expect(thread.messages.at(-2).text).toContain('## Report');
    expect(channel.messages).toEqual([]);
    await shown(noor.press(wire.board(thread), 'Play again'));
    expect(huntOf(wire, noor).chat.channelId).toBe(thread.id);
    wire.expectCleanWire();
  });

  it('names the permission that a thread needs, and opens no hunt if Discord refuses one', async () => {
    const wire = await startWire();
    const { ash, channel, other, guild } = wire;
    await set(wire, 'Channels and threads', /thread for each hunt/);
    channel.deny(guild.bot, 'CreatePublicThreads');
    expect(await say(ash, channel, '/hunt start')).toContain('**Create Public Threads**');
    wire.standIn.faults.fail('startThread', 50013);
    expect(await say(ash, other, '/hunt start')).toContain('could not open a thread');
    wire.standIn.faults.fail('post', 50013);
    expect(await say(ash, other, '/hunt start')).toContain('could not post');
    await vi.waitFor(() => expect(other.threads.map(({ archived }) => archived)).toEqual([true]));
    expect(wire.services.hunts.onServer(guild.id)).toEqual([]);
  });
});

describe('voice', () => {
  it('stays out, and invites nobody, for the whole of a hunt that opened with it off', async () => {
    const wire = await startWire();
    const { ash, kit, attic, guild } = wire;
    await set(wire, 'Voice and horror', 'Voice: on');
    ash.joinVoice(attic);
    const { panel } = await start(wire, ash);
    await set(wire, 'Voice and horror', 'Voice: off');
    await shown(kit.press(wire.board(), 'Join'));
    kit.joinVoice(attic);
    await shown(ash.press(panel, 'Begin'));
    await wire.pass(3000);
    expect(wire.board().text).not.toMatch(/voice/i);
    expect(guild.botInVoice).toBeUndefined();
    await stop(wire, ash);
    await shown(ash.press(wire.board(), 'Play again'));
    await vi.waitFor(() => expect(guild.botInVoice?.channelId).toBe(attic.id), 10_000);
  });
});

describe("a member's first veiled hunts", () => {
  const extras = ({ board }) => ['events', 'cursed'].filter((id) => board.features.includes(id));

  it('bring one new thing at a time, however many older hunts the host has played', async () => {
    const wire = await startWire();
    const { ash, kit, guild } = wire;
    const older = Array.from({ length: 50 }, (_, n) => result(guild.id, `old${n}`, { players: crew(ash.id) }));
    await wire.services.archive.save(older);
    const first = await start(wire, ash, { companions: '1' });
    expect(first.panel.text).toContain('🎓');
    expect(wire.board().text).not.toContain('🎓');
    expect((await shown(ash.press(first.panel, 'Suspects'))).text).not.toContain('🎓');
    await stop(wire, ash);
    const played = [await quickHunt(wire, [ash]), await quickHunt(wire, [ash]), await quickHunt(wire, [ash])];
    expect(played.map(({ hunt }) => extras(hunt))).toEqual([[], ['events'], ['events', 'cursed']]);

    expect((await start(wire, ash)).panel.text.match(/🎓 \S+/g)).toEqual(['🎓 **Contracts**']);
    expect((await shown(kit.press(wire.board(), 'Join'))).text).toContain('🎓');
    wire.expectCleanWire();
  });

  it('hold nothing back in a daily hunt, in a dev hunt, or when the archive does not answer', async () => {
    const wire = await startWire();
    const { ash, admin, channel, other } = wire;
    const daily = await start(wire, ash, {}, channel, '/hunt daily');
    const dev = await start(wire, admin, { difficulty: 'Standard' }, other, '/dev start');
    await stop(wire, ash);
    const mend = breakArchive(wire);
    const blind = await start(wire, ash, { difficulty: 'Standard' });
    mend();
    for (const { hunt } of [daily, dev, blind]) expect(extras(hunt)).toEqual(['events', 'cursed']);
  });
});

describe('Play again', () => {
  it("keeps a difficulty that the host chose, and otherwise follows the server's", async () => {
    const wire = await startWire();
    const { ash } = wire;
    const again = async () => {
      await stop(wire, ash);
      await shown(ash.press(wire.board(), 'Play again'));
      return huntOf(wire, ash).board.settings.difficulty;
    };
    await start(wire, ash);
    await set(wire, 'Difficulty', 'Default difficulty', 'Standard');
    expect(await again()).toBe('standard');
    await stop(wire, ash);
    await start(wire, ash, { difficulty: 'Nightmare' });
    expect([await again(), await again()]).toEqual(['nightmare', 'nightmare']);
    await set(wire, 'Difficulty', 'Who may pick another', 'Nobody');
    expect(await again()).toBe('standard');
  });
});

for (const pair of storePairs) {
  describe.skipIf(pair.missing)(`the cooldown on ${pair.name}`, () => {
    it('holds the whole crew, across a restart, until its time is up', async () => {
      const wire = await startWire({ stores: await pair.create() });
      const { ash, kit, noor, channel, other } = wire;
      await set(wire, 'Cooldown', 'Cooldown', '5 minutes');
      await start(wire, ash);
      await stop(wire, ash);
      expect((await quickHunt(wire, [ash, kit])).hunt, 'a closed lobby starts none').toBeDefined();
      const until = `<t:${Math.round(wire.clock.now() / 1000) + 300}:R>`;
      expect((await shown(kit.press(wire.board(), 'Play again'))).text).toContain(until);
      await wire.restart();
      await wire.pass(299_000, 299_000);
      expect(await say(ash, other, '/hunt daily')).toContain(until);
      await start(wire, noor, {}, other);
      await shown(kit.press(wire.board(other), 'Join'));
      expect(huntOf(wire, kit)).toBeDefined();
      await wire.pass(1000);
      expect((await start(wire, ash, {}, channel)).hunt).toBeDefined();
    });
  });
}

describe('a bar', () => {
  it('takes the member out at once, shuts every way back in, and can be lifted', async () => {
    const wire = await startWire();
    const { ash, kit, channel, other } = wire;
    const [panel] = await wire.begin([ash, kit]);
    expect((await set(wire, 'Barred members', 'Bar a member…', ash)).text).toContain(`<@${ash.id}>`);
    expect(huntOf(wire, ash)).toBeUndefined();
    expect(huntOf(wire, kit).board.crew).toMatchObject([{ host: true }]);
    const tries = [
      () => ash.press(panel, 'More…'),
      () => ash.press(wire.board(), 'Join'),
      () => ash.run(other, '/hunt start'),
      () => ash.run(other, '/hunt daily'),
      () => stop(wire, kit).then(() => ash.press(wire.board(), 'Play again')),
      () => wire.restart().then(() => ash.press(wire.board(), 'Play again')),
    ];
    for (const attempt of tries) expect((await shown(attempt())).text).toContain('barred you');
    const elsewhere = wire.addServer();
    const twin = elsewhere.guild.addMember('ash', { id: ash.id });
    expect((await start(wire, twin, {}, elsewhere.channel)).hunt).toBeDefined();
    await set(wire, 'Barred members', 'Lift a bar…', ash.id);
    expect((await start(wire, ash, {}, channel)).hunt).toBeDefined();
    wire.expectCleanWire();
  });

  it('unseats a member whose join was under way as it fell', async () => {
    const wire = await startWire();
    const { hunt } = await start(wire, wire.ash);
    await wire.services.servers.amend(wire.guild.id, wire.moderator.id, (rules) =>
      STAFF_AMENDMENTS.bar(wire.kit.id, 0)(rules, textFor()),
    );
    const joined = await wire.services.hunts.press(hunt.key, { memberId: wire.kit.id, action: { kind: 'join' } });
    expect(joined).toMatchObject({ kind: 'done', refusal: undefined });
    await vi.waitFor(() => expect(huntOf(wire, wire.kit)).toBeUndefined());
  });
});

describe('while the archive is down', () => {
  it('plays on by the last known rules and pack, and says that a change was not saved', async () => {
    const wire = await startWire();
    const { ash, kit, noor, channel } = wire;
    await upload(wire);
    await set(wire, 'Barred members', 'Bar a member…', noor);
    const mend = breakArchive(wire);
    await wire.clock.advance(60 * 60_000);
    expect(await say(noor, channel, '/hunt start')).toContain('barred you');
    expect((await start(wire, ash, { site: 'nether-halt' })).hunt).toBeDefined();
    await shown(kit.press(wire.board(), 'Join'));
    expect(huntOf(wire, kit)).toBeDefined();
    expect((await set(wire, 'Voice and horror', 'Voice: on')).text).toContain('may not have been saved');
    mend();
  });

  it('knows the bars from start-up, before anyone has asked', async () => {
    const wire = await startWire();
    await set(wire, 'Barred members', 'Bar a member…', wire.noor);
    await wire.restart();
    await vi.waitFor(() => expect(wire.services.servers.bars(wire.guild.id, wire.noor.id)).toBe(true));
  });

  it('answers a start before its deadline when the archive only hangs', async () => {
    const wire = await startWire();
    await set(wire, 'Cooldown', 'Cooldown', '1 minute');
    const mend = breakArchive(wire, 'hang');
    await wire.clock.advance(60 * 60_000);
    const answer = wire.ash.run(wire.channel, '/hunt start');
    await vi.waitFor(() => expect(wire.services.archive.hasPlayed).toHaveBeenCalled());
    await wire.clock.advance(700);
    expect(await answer).toMatchObject({ status: 'replied' });
    expect(huntOf(wire, wire.ash)).toBeDefined();
    mend();
  });
});
