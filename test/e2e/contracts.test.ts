import { describe, expect, it } from 'vitest';
import { game as rules } from '../../src/features/index.js';
import { rite } from '../../src/features/sending/rules.js';
import { crew, result } from '../archive/archives.js';
import { filed, huntOf, start, stop } from '../servers/office.js';
import { TestHunt } from '../support/hunt.js';
import { shown } from '../support/stand-in.mjs';
import { startWire } from '../support/wire.js';

async function veterans() {
  const wire = await startWire();
  const players = crew(wire.ash.id, wire.kit.id);
  await wire.services.archive.save([result(wire.guild.id, 'earlier', { veiled: true, players })]);
  return wire;
}

async function takeContract(member, panel, label) {
  return shown(member.press(await shown(member.press(panel, 'Contracts')), label));
}

/** Changes a stored hunt, which the bot takes up when it restarts. */
function stage(wire, huntId, change) {
  const { store, packs } = wire.services;
  const [guildId, { pack }] = [wire.guild.id, packs.current()];
  return store.load(guildId, huntId).then(async ({ state, revision }) => {
    const live = JSON.parse(state);
    const game = new TestHunt(rules.parse(live.hunt, pack), pack);
    change(game);
    const edited = JSON.stringify({ ...live, hunt: game.hunt });
    await store.commit({ guildId, huntId, revision, state: edited, claim: [], release: [], log: [], owed: [] });
  });
}

const aboutToSend = (game) =>
  game
    .name()
    .bringKeepsake()
    .edit((hunt) => Object.assign(rite(hunt), { said: 2 }));

describe('contracts on a server', () => {
  it('stand until a hunt is seen through, survive a restart, and are in the result', async () => {
    const wire = await veterans();
    const { ash, kit, guild } = wire;
    const { contracts } = (await start(wire, ash)).hunt.board;
    expect(wire.board().text).toContain('The host can take a contract');
    await stop(wire, ash);
    const { panel, hunt, huntId } = await start(wire, ash);
    expect(hunt.board.contracts).toEqual(contracts);
    expect(hunt.board.site.id).not.toBe('harrow-house');
    await shown(kit.press(wire.board(), 'Join'));
    expect(huntOf(wire, kit).view(1).met.ghosts).toEqual(['wraith']);
    await wire.restart();
    await shown(ash.press(await takeContract(ash, panel, 'Storm'), 'Begin'));
    const { site } = contracts.find(({ twist }) => twist === 'storm');
    await stop(wire, ash);
    expect((await wire.services.archive.hunt(guild.id, huntId)).result).toMatchObject({ site, twist: 'storm' });
    expect((await start(wire, ash, {}, wire.channel, '/hunt daily')).hunt.board.contracts).toBeUndefined();
    wire.expectCleanWire();
  });

  it('raise a Nemesis, which outlasts a restart, and is paid once to the first of two crews', async () => {
    const wire = await veterans();
    const { ash, kit, guild, channel, other } = wire;
    const finish = async (huntId, how) => {
      await stage(wire, huntId, how);
      await wire.restart();
      const key = { guildId: guild.id, huntId };
      const [{ memberId }] = (await wire.services.hunts.find(key)).chat.seats;
      await wire.services.hunts.press(key, { memberId, action: { kind: 'say-name' } });
      await wire.pass(3000);
      await filed(wire);
      return (await wire.services.archive.hunt(guild.id, huntId)).result;
    };
    const doomed = await start(wire, ash);
    await shown(ash.press(doomed.panel, 'Begin'));
    const lost = await finish(doomed.huntId, (game) => {
      game.drawOut().pass(200_000);
      game.hunt = { ...game.hunt, players: [{ ...game.player(), taken: true }] };
    });
    const { name, lastKind } = (await wire.services.archive.nemesis(guild.id, wire.clock.now())).waiting;
    expect([lost.report.text.includes(`**${name}**`), lastKind]).toEqual([true, lost.ghostId]);

    const [first, second] = [await start(wire, ash, {}, channel), await start(wire, kit, {}, other)];
    for (const [member, { panel, hunt }] of [
      [ash, first],
      [kit, second],
    ]) {
      expect(hunt.board.suspects).not.toContain(lastKind);
      await shown(member.press(await takeContract(member, panel, name), 'Begin'));
    }
    const won = await finish(first.huntId, aboutToSend);
    expect(won).toMatchObject({ twist: 'nemesis', siteId: lost.siteId, bounty: 600 });
    const late = await finish(second.huntId, aboutToSend);
    expect([late.won, late.bounty, late.report.text]).toEqual([
      true,
      undefined,
      expect.stringContaining('Another crew sent'),
    ]);
    wire.expectCleanWire();
  });
});
