import { describe, expect, it, vi } from 'vitest';
import { PRESETS } from '../../src/engine/settings.js';
import { Investigator } from '../../src/players/investigator.js';
import { LocalHunt } from '../../src/terminal/local-hunt.js';
import { planHunt } from '../../src/terminal/new-hunt.js';
import { linesOn } from '../../src/terminal/screen-text.js';
import { textFor } from '../../src/text/messages.js';
import { crew, result } from '../archive/archives.js';
import { breakArchive, huntOf, quickHunt, say, set, start, upload } from '../servers/office.js';
import { type Member, shown } from '../support/stand-in.mjs';
import { startWire, type Wire } from '../support/wire.js';

const DAILY = '/hunt daily';

/** The seed's whole draw and the pack, which the daily hunt must share. */
async function truthOf(wire: Wire, member: Member, channel = wire.channel) {
  const { hunt } = await start(wire, member, {}, channel, DAILY);
  const stored = JSON.parse((await wire.services.store.load(hunt.key.guildId, hunt.key.huntId)).state);
  return { pack: stored.packHash, dice: stored.hunt.dice, ghost: stored.hunt.ghost, site: stored.hunt.site };
}

const stakesFor = (wire: Wire, member: Member, text: string) =>
  vi.waitFor(() => expect(member.sees(wire.channel).at(-1).text).toContain(text));

describe('/hunt daily', () => {
  it("is the same for everyone on a day, whatever a server's settings, and differs by day and by installation", async () => {
    const wire = await startWire();
    const elsewhere = wire.addServer();
    await upload(wire);
    await set(wire, 'Difficulty', 'Default difficulty', 'Novice');
    const today = await truthOf(wire, wire.ash);
    expect(huntOf(wire, wire.ash).board.settings).toMatchObject({ ...PRESETS.standard, daily: '2026-10-31' });
    expect(await truthOf(wire, elsewhere.moderator, elsewhere.channel)).toEqual(today);
    await wire.restart();
    await wire.pass(4 * 3_600_000 - 1, 3_600_000);
    expect(await truthOf(wire, wire.admin)).toEqual(today);
    await wire.pass(1);
    expect((await truthOf(wire, wire.kit, wire.other)).dice).not.toEqual(today.dice);
    const another = await startWire();
    expect((await truthOf(another, another.ash)).dice).not.toEqual(today.dice);
    wire.expectCleanWire();
  });

  it('ranks a first try alone, asks before a repeat player spoils one, and hides the answer', async () => {
    const wire = await startWire();
    const { ash, kit, noor, admin, channel, guild } = wire;
    const { huntId } = await quickHunt(wire, [ash], channel, DAILY);
    const { ghost } = (await wire.services.archive.hunt(guild.id, huntId)).result;
    const file = await shown(admin.run(channel, '/admin hunt', { hunt: huntId }));
    for (const { payload } of [...channel.messages, file])
      expect(payload.components).toMatchObject([{ spoiler: true }]);
    const suggested = JSON.stringify(await admin.autocomplete(channel, '/admin hunt', 'hunt'));
    expect([suggested.includes(huntId), suggested.includes(`· ${ghost} ·`)]).toEqual([true, false]);

    const { panel } = await start(wire, kit, {}, channel, DAILY);
    await stakesFor(wire, kit, 'Only your first try');
    expect((await shown(ash.press(wire.board(), 'Join'))).text).toContain("You have had today's try");
    expect(huntOf(wire, ash)).toBeUndefined();
    await wire.pass(2000);
    await shown(kit.press(panel, 'Play for fun'));
    await shown(ash.press(wire.board(), 'Join'));
    expect((await shown(noor.press(wire.board(), 'Join'))).text).toContain('playing for fun');
    await wire.pass(2000);
    await shown(kit.press(panel, 'Begin'));
    await shown(kit.run(channel, '/hunt stop'));
    await vi.waitFor(async () => expect(await wire.services.archive.searchHunts(guild.id, '')).toHaveLength(2));

    const board = await shown(noor.run(channel, '/stats leaderboard'));
    await shown(noor.pick(board, 'Period', "Today's daily hunt"));
    expect(board.text.match(/<@\d+>.*of \d+/g)).toEqual([expect.stringMatching(`^<@${ash.id}>.*of 1$`)]);
    expect(await say(kit, channel, '/stats me')).toContain('not ranked');
    await start(wire, kit, {}, channel, DAILY);
    await stakesFor(wire, kit, 'ranked for nobody');
    wire.expectCleanWire();
  });

  it('keeps every finding and name off its board until the verdict, which another hunt does not', async () => {
    async function boardsOf(daily?: string) {
      const setup = planHunt({ difficulty: 'standard', mode: 'hunt', seats: 2, seed: 'board' });
      const hunt = await LocalHunt.open({
        ...setup,
        opening: { ...setup.opening, settings: { ...setup.opening.settings, daily } },
      });
      const players = [new Investigator('careful'), new Investigator('careful')];
      const boards = new Set<string>();
      await hunt.act(0, { action: { kind: 'begin' } });
      while (!hunt.snapshot.ended) {
        for (const [seat, player] of players.entries()) {
          if (!hunt.snapshot.ended) boards.add(linesOn(hunt.board()).join('\n'));
          await hunt.act(seat, { action: await player.decide(hunt.snapshot.view(seat)) });
        }
        await hunt.clock.advance(3000);
      }
      const log = (await hunt.checkpoint()).log.map((entry) => JSON.parse(entry));
      const { board, guide } = hunt.snapshot.view(0);
      const t = textFor();
      const secrets = [
        ...guide.ghosts.map(({ name }) => name),
        ...board.kit.seen.map(({ test, habit }) => t(habit ? `habit-${habit}.log` : `test-${test}.log`)),
        ...log.flatMap(({ tool, finding }) =>
          finding && ['camera', 'thermal'].includes(tool) ? t.nameOf(tool, finding) : [],
        ),
        ...log.flatMap(({ tool, finding }) => (tool === 'peek' ? t(`tell-${finding}.seen`) : [])),
      ];
      expect(board.kit.seen.length, 'tests that the crew saw met').toBeGreaterThan(0);
      return secrets.filter((secret) => [...boards].some((text) => text.includes(secret)));
    }
    expect(await boardsOf('2026-10-31')).toEqual([]);
    expect(await boardsOf()).not.toEqual([]);
  });

  it('keeps a streak over a month end, until a day is lost', async () => {
    const wire = await startWire();
    const { ash, channel, guild } = wire;
    const days = ['2026-10-27', '2026-10-29', '2026-10-30', '2026-10-31'];
    await wire.services.archive.save(
      days.map((daily) => result(guild.id, daily, { daily, endedAt: Date.parse(daily), players: crew(ash.id) })),
    );
    await wire.pass(5 * 3_600_000, 3_600_000);
    expect(await say(ash, channel, '/stats me')).toContain('Daily streak: 3 days');
    await quickHunt(wire, [ash], channel, DAILY);
    expect(
      ash
        .sees(channel)
        .map(({ text }) => text)
        .join(),
    ).toContain('make your streak 4 days');
    expect(await say(ash, channel, '/stats me')).toMatch(/Daily streak: 0 days\nToday: lost.*best streak is 3 days/);
  });

  it('says so when its seed is out of reach, rather than play another hunt', async () => {
    const wire = await startWire();
    const mend = breakArchive(wire);
    expect(await say(wire.ash, wire.channel, DAILY)).toContain('cannot fetch the daily hunt');
    expect(wire.channel.messages).toEqual([]);
    mend();
  });
});
