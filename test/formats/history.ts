import { expect, vi } from 'vitest';
import type { Archive } from '../../src/archive/archive.js';
import type { PlayerView } from '../../src/engine/view.js';
import { Investigator } from '../../src/players/investigator.js';
import { dealPuzzle } from '../../src/puzzle/deal.js';
import { result } from '../archive/archives.js';
import { filed, huntOf, quickHunt, start } from '../servers/office.js';
import { type Channel, type Member, shown } from '../support/stand-in.mjs';
import type { Wire } from '../support/wire.js';

const ROUND_MS = 3000;

/** The scripted player leaves the case alone, so this reads whatever of it is at hand. */
function readSomething({ room, case: file, peril }: PlayerView) {
  const unread = room.things
    .filter(({ verbs }) => verbs.some(({ verb, obstacle }) => verb === 'read' && !obstacle))
    .map(({ id }) => id.slice(1))
    .find((id) => !file?.artifacts.some((artifact) => artifact.id === id));
  return unread && !peril ? { kind: 'read' as const, artifact: unread } : undefined;
}

/** Scripted players act for these members until `done`, or their hunts end. It gives those who had an action taken. */
export async function playOn(wire: Wire, members: Member[], done: () => boolean = () => false) {
  const players = new Map(members.map((member) => [member, new Investigator('careful')]));
  const acted = new Set<string>();
  while (members.some((member) => huntOf(wire, member))) {
    for (const [member, player] of players) {
      const hunt = huntOf(wire, member);
      if (done()) return acted;
      const view = hunt?.view(hunt.seatOf(member.id));
      const action = view && (readSomething(view) ?? (await player.decide(view)));
      const result = action && (await wire.services.hunts.press(hunt.key, { memberId: member.id, action }));
      if (result?.kind === 'done' && !result.refusal) acted.add(member.id);
    }
    await wire.pass(ROUND_MS, ROUND_MS);
  }
  return acted;
}

/** An ordinary hunt, begun. Only its seed is pinned. */
export async function begin(wire: Wire, [host, ...guests]: Member[], channel: Channel, seed: string, values = {}) {
  const { hunts } = wire.services;
  const open = hunts.open.bind(hunts);
  const pinned = vi.spyOn(hunts, 'open');
  pinned.mockImplementation((lobby) => open({ ...lobby, opening: { ...lobby.opening, seed } }));
  const started = await start(wire, host, values, channel).finally(() => pinned.mockRestore());
  for (const guest of guests) await shown(guest.press(wire.board(channel), 'Join'));
  await shown(host.press(started.panel, 'Begin'));
  return started;
}

/** Plays on the wire's own server until every table but the settings' has rows. It gives the hunts that were kept. */
export async function playHistory(wire: Wire) {
  const { ash, kit, noor, admin, guild, channel } = wire;
  const { archive } = wire.services;
  const huntIds: string[] = [];
  const memories = () => archive.memories.list(guild.id);
  while ((await memories()).length === 0) {
    expect(huntIds.length, 'hunts played with nothing for the Survivor to remember').toBeLessThan(4);
    const values = { difficulty: 'standard', companions: 'survivor' };
    const { huntId, panel } = await begin(wire, [ash, kit], channel, `history ${huntIds.length}`, values);
    if (huntIds.length === 0) for (const label of ['Comfort', 'Plain text: off']) await shown(ash.press(panel, label));
    await playOn(wire, [ash, kit]);
    await filed(wire);
    huntIds.push(huntId);
  }
  await archive.speechConsents.give(guild.id, ash.id, wire.clock.now());
  await archive.memories.embed(guild.id, (await memories())[0], { model: 'small', vector: [0.1, -2.5, 1e-7] });
  huntIds.push((await quickHunt(wire, [kit], channel, '/hunt daily')).huntId);
  const nemesis = { outcome: 'rose', name: 'Old Hush' } as const;
  await archive.save([result(guild.id, 'nemesis', { ending: 'everyone-taken', won: false, players: [], nemesis })]);
  huntIds.push('nemesis');
  await archive.careers.choose(guild.id, ash.id, { title: 'none' }, wire.clock.now());
  await archive.removals.note('gone', wire.clock.now());
  const day = '2026-10-31';
  await archive.puzzles.publish(day, (earlier) => dealPuzzle(day, wire.services.packs.current().pack.ghosts, earlier));
  await archive.puzzles.begin({ guildId: guild.id, memberId: ash.id, day }, wire.clock.now());
  const erased = await quickHunt(wire, [noor]);
  const question = await shown(admin.run(channel, '/admin delete', { hunt: erased.huntId }));
  await shown(admin.press(question, 'Delete this hunt'));
  return huntIds;
}

export interface Subject {
  guildId: string;
  memberId: string;
  huntIds: string[];
}

/** What the archive says of a server through its own calls, as plain JSON. */
export async function readings(archive: Archive, { guildId, memberId, huntIds }: Subject) {
  const hunts = await Promise.all(huntIds.map((huntId) => archive.hunt(guildId, huntId)));
  const member = await archive.memberStats(guildId, memberId);
  const found = {
    // Set 001 expects each detail beside the other fields.
    hunts: hunts.map((hunt) => ({ ...hunt, evidence: hunt.evidence.map((each) => ({ ...each, ...each.details })) })),
    member,
    collection: { ghosts: member.ghosts, truths: member.truths },
    comfort: await archive.comforts.read(guildId, memberId),
    memories: await archive.memories.list(guildId),
    settings: await archive.settings.read(guildId),
    dailySeed: await archive.daily.seed('2026-10-31'),
  };
  return JSON.parse(JSON.stringify(found));
}
