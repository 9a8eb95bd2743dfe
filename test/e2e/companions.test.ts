import { describe, expect, it } from 'vitest';
import { Hand, more } from '../support/crew.js';
import { shown } from '../support/stand-in.mjs';
import { startWire, type Wire } from '../support/wire.js';

const toCrew = [more, ['open', 'crew']];

async function setOut(wire: Wire, companions: string, difficulty = 'novice') {
  const hand = new Hand(
    wire,
    wire.ash,
    await shown(wire.ash.run(wire.channel, '/hunt start', { companions, difficulty })),
  );
  await hand.press('Begin');
  return hand;
}

describe('companions on Discord', () => {
  it('speak, brief the crew, take a request, and carry on after a restart', async () => {
    const wire = await startWire();
    const hand = await setOut(wire, '3');
    await wire.pass(5000);
    expect(hand.panel.text).toMatch(/🎙️ \*\*(Moth|Ember|Rook):\*\* \w/);
    await hand.follow(toCrew);
    expect(await hand.readOn()).toMatch(/Round 1.*Team: .*Threat: /s);
    await hand.pick('Ask a companion…', 'Rook: Stay there');
    expect(hand.panel.text).toContain('Best idea tonight.');

    await wire.restart();
    const [, strategist, , survivor] = hand.snapshot.board.crew;
    const visited = new Set<string>();
    for (let turn = 0; turn < 6; turn++) {
      await wire.pass(3000);
      visited.add(hand.snapshot.board.crew[1].room);
    }
    expect([...visited]).not.toEqual([strategist.room]);
    expect(hand.snapshot.board.crew[3]).toMatchObject({ room: survivor.room, order: { kind: 'stay' } });
    wire.expectCleanWire();
  });

  it('keep what the Survivor learns in the archive, for that server’s next hunt', async () => {
    const wire = await startWire();
    const first = await setOut(wire, 'strategist, survivor', 'nightmare');
    await first.follow(toCrew);
    await first.pick('Ask a companion…', 'Ember: Stay there');
    const remembered = (guild = wire.guild) => wire.services.archive.memories.list(guild.id);
    // With the Survivor safe in the van, the Strategist's readings bring on a stalk.
    while (!first.snapshot.ended && (await remembered()).length === 0) {
      await wire.services.hunts.press(first.key, {
        memberId: wire.ash.id,
        action: { kind: 'request', seat: 1, order: 'reading' },
      });
      await wire.pass(15_000, 5000);
    }
    expect(await remembered()).toMatchObject([{ kind: 'strategy', importance: 0.7 }]);
    expect(JSON.stringify(await remembered())).not.toContain(wire.ash.id);
    expect(await remembered(wire.addServer().guild)).toEqual([]);

    await wire.services.hunts.halt(first.key, 'stopped');
    await wire.restart();
    await wire.pass(60_000, 30_000);
    const second = await setOut(wire, 'survivor');
    // The archive has a thread of its own, so this waits for the Survivor's own read to be answered.
    await remembered();
    await wire.pass(5000);
    await second.follow(toCrew);
    expect(await second.readOn()).toContain('My odds of getting out: 67%');
  });

  it.each(['oracle', '-1', '4'])('refuse “%s”, saying what is allowed', async (companions) => {
    const wire = await startWire();
    const answer = await shown(wire.ash.run(wire.channel, '/hunt start', { companions }));
    expect(answer.text).toContain('a number from 0 to 3, or names: Strategist, Mediator or Survivor');
    expect(wire.services.hunts.onServer(wire.guild.id)).toEqual([]);
  });
});
