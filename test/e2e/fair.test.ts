import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { startBot } from '../../src/cli/bot.js';
import { eraseMember } from '../../src/cli/erase.js';
import { readSettings } from '../../src/cli/settings.js';
import { PHONE_HEIGHT, panelHeight } from '../../src/discord/panel/height.js';
import { panelScreen } from '../../src/discord/panel/panel.js';
import { silentLog } from '../../src/system/log.js';
import { crew, gather, result } from '../archive/archives.js';
import { bar, DAILY, exportedHunts, forget, join, leave, partsOf, rest, setOut, unbar } from '../servers/fairness.js';
import { breakArchive, everythingKept, filed, huntOf, quickHunt, say, set, start, stop } from '../servers/office.js';
import { type Member, shown } from '../support/stand-in.mjs';
import { storePairs } from '../support/stores.js';
import { setTable, startWire, type Wire } from '../support/wire.js';

const [MINUTE, DAY] = [60_000, 86_400_000];
const RESTING = 'rest between hunts';

describe('a daily try', () => {
  it('is spent on setting out, whichever hunt ends first', async () => {
    const wire = await startWire();
    const { ash, kit, other } = wire;
    const first = await setOut(wire, [ash], wire.channel, DAILY);
    await join(wire, kit);
    await leave(wire, kit);
    const second = await quickHunt(wire, [kit], other, DAILY);
    expect((await join(wire, kit)).text, 'back, with the answer').toContain("had today's try");
    await stop(wire, ash);
    expect(await partsOf(wire, kit)).toMatchObject({
      [first.huntId]: { ranked: true, departure: 'left' },
      [second.huntId]: { ranked: false },
    });
    expect(await partsOf(wire, ash)).toMatchObject({ [first.huntId]: { ranked: true } });
  });

  it('is given up only if the whole crew agrees, in the lobby', async () => {
    const wire = await startWire();
    const { ash, kit, noor, admin } = wire;
    await quickHunt(wire, [ash], wire.channel, DAILY);
    const { panel, huntId } = await start(wire, kit, {}, wire.channel, DAILY);
    const guest = await join(wire, noor);
    expect(panel.offers('Play for fun')).toBe(false);
    const refused = await join(wire, ash);
    expect(refused.text).toContain('I have asked them');
    await shown(ash.forge.press(refused, `${wire.board().controls[0].customId}:anyway`));
    await wire.pass(2000);
    expect(wire.board().text).toContain('asks to join');
    expect(panelHeight(panelScreen(huntOf(wire, kit), kit.id).parts)).toBeLessThanOrEqual(PHONE_HEIGHT);
    await shown(kit.press(panel, 'Play for fun'));
    await join(wire, ash);
    expect(huntOf(wire, ash)).toBeUndefined();
    await wire.pass(2000);
    expect((await shown(noor.press(guest, 'Play for fun'))).text).toContain('ranked for nobody');
    await join(wire, ash);
    expect(huntOf(wire, ash)).toBeDefined();
    expect((await join(wire, admin)).offers('Join anyway')).toBe(true);
    await wire.pass(2000);
    await shown(kit.press(panel, 'Begin'));
    await stop(wire, kit);
    expect((await exportedHunts(wire)).find((hunt) => hunt.huntId === huntId).ranked).toBe(false);
    wire.expectCleanWire();
  });

  it('is kept if one of the crew says so', async () => {
    const wire = await startWire();
    const { ash, kit, noor } = wire;
    await quickHunt(wire, [ash], wire.channel, DAILY);
    const { panel } = await start(wire, kit, {}, wire.channel, DAILY);
    const guest = await join(wire, noor);
    await join(wire, ash);
    await wire.pass(2000);
    await shown(noor.press(guest, 'Stay ranked'));
    await wire.pass(2000);
    expect([panel.offers('Begin'), wire.board().text.includes('staying ranked')]).toEqual([true, true]);
    expect((await join(wire, ash)).text).toContain('playing for rank');
  });

  it('cannot be ended by the host, or joined while nobody can say who has had theirs', async () => {
    const wire = await startWire();
    const { ash, kit, noor, moderator, channel } = wire;
    await setOut(wire, [ash, kit], channel, DAILY);
    expect(await say(ash, channel, '/hunt stop')).toContain('their one ranked try');
    const mend = breakArchive(wire);
    expect((await join(wire, noor)).text).toContain('cannot check');
    mend();
    expect(await say(moderator, channel, '/hunt stop')).toContain('is stopped');
  });

  it('stays spent after forgetting, which costs no try that was not had', async () => {
    const wire = await startWire();
    const { ash, kit, noor, other } = wire;
    await setOut(wire, [ash, kit], wire.channel, DAILY);
    for (const member of [kit, noor]) await forget(wire, member);
    expect(await everythingKept(wire)).not.toContain(kit.id);
    expect((await join(wire, kit)).text).toContain("had today's try");
    for (const member of [kit, noor]) await quickHunt(wire, [member], other, DAILY);
    expect(Object.values(await partsOf(wire, kit))).toMatchObject([{ ranked: false }]);
    expect(Object.values(await partsOf(wire, noor))).toMatchObject([{ ranked: true }]);
  });
});

describe('the record', () => {
  it('has everyone who set out, marked as left or barred, and tells a barred member at once', async () => {
    const wire = await startWire();
    const { ash, kit, noor, admin, channel, guild } = wire;
    const { huntId, panels } = await setOut(wire, [ash, kit, noor]);
    await leave(wire, kit);
    await bar(wire, noor);
    await wire.settle();
    expect.soft([panels[2].text, panels[2].controls]).toEqual([expect.stringContaining('barred you'), []]);
    expect.soft(await say(noor, channel, '/hunt panel')).toContain('barred you');
    const marks = new RegExp(`<@${kit.id}> \\(left\\).*<@${noor.id}> \\(barred\\)`);
    expect.soft(await say(admin, channel, '/admin hunt', { hunt: huntId })).toMatch(marks);
    await leave(wire, ash);
    expect(await say(admin, channel, '/admin hunt', { hunt: huntId })).toMatch(marks);
    expect((await exportedHunts(wire))[0].players).toMatchObject(
      ['left', 'left', 'barred'].map((departure) => ({ departure, survived: false, ranked: true })),
    );
    expect(await wire.services.archive.memberStats(guild.id, kit.id)).toMatchObject({ hunts: 1, wins: 0 });
    expect((await start(wire, kit)).settings.difficulty, 'a first hunt is still to come').toBe('novice');
  });

  it('counts a hunt that is joined after forgetting, and one that is left by it', async () => {
    const wire = await startWire();
    const { ash, kit } = wire;
    const { huntId, panels } = await setOut(wire, [ash, kit]);
    expect.soft(await forget(wire, kit)).toContain('out of 1 hunt');
    expect.soft(panels[1].text).toContain('no longer in this hunt');
    await join(wire, kit);
    await stop(wire, ash);
    expect(await partsOf(wire, kit)).toMatchObject({ [huntId]: { callSign: 'Ember' } });
  });

  it('is enough to rebuild the leaderboard from the export', async () => {
    const { services, guild } = await startWire();
    const daily = '2026-10-31';
    await services.archive.save([
      result(guild.id, 'a', { daily, players: crew('x', 'y') }),
      result(guild.id, 'b', { daily, score: 900, players: crew('x') }),
      result(guild.id, 'c', { dev: true, score: 700, players: crew('y') }),
      result(guild.id, 'd', { score: 40, players: crew('y') }),
    ]);
    const parts = await gather(services.archive.exportServer(guild.id, { format: 'csv', maxBytes: 1e6 }));
    const [hunts, players] = parts.map(({ data }) => parse(data, { bom: true, columns: true }));
    expect(hunts.map(({ ranked }) => ranked)).toEqual(['TRUE', 'FALSE', 'FALSE', 'TRUE']);
    const scores = {};
    for (const { memberId, score, ranked } of players)
      if (ranked === 'TRUE') scores[memberId] = (scores[memberId] ?? 0) + Number(score);
    const { rows } = await services.archive.leaderboard(guild.id);
    expect(scores).toEqual(Object.fromEntries(rows.map(({ memberId, score }) => [memberId, score])));
  });
});

describe('a cooldown', () => {
  it('holds for whoever leaves, is barred or is forgotten, and not for leaving a lobby', async () => {
    const wire = await startWire();
    const { ash, kit, noor, admin, moderator, other } = wire;
    await rest(wire, '1 hour');
    const { panel } = await start(wire, ash);
    for (const member of [kit, noor, admin, moderator]) await join(wire, member);
    await leave(wire, moderator);
    await shown(ash.press(panel, 'Begin'));
    await leave(wire, kit);
    await bar(wire, noor);
    await unbar(wire, noor);
    await forget(wire, admin);
    for (const member of [kit, noor, admin]) expect(await say(member, other, '/hunt start')).toContain(RESTING);
    await stop(wire, ash);
    await forget(wire, ash);
    expect(await say(ash, other, '/hunt start')).toContain(RESTING);
    expect((await start(wire, moderator)).hunt).toBeDefined();
  });

  it('is shortened with the setting', async () => {
    const wire = await startWire();
    await rest(wire, '2 hours');
    await quickHunt(wire, [wire.ash]);
    await rest(wire, '1 minute');
    await wire.pass(MINUTE - 1, MINUTE);
    expect(await say(wire.ash, wire.channel, '/hunt start')).toContain(RESTING);
    await wire.pass(1);
    expect((await start(wire, wire.ash)).hunt).toBeDefined();
  });

  it('from the first release runs on, without its id, and follows the setting', async () => {
    const wire = await startWire();
    const { ash, guild, clock } = wire;
    const { store, cooldowns } = wire.services;
    await rest(wire, '2 hours');
    const end = clock.now() + 110 * MINUTE;
    await store.startCooldown(guild.id, `member:${ash.id}`, clock.now(), end);
    await forget(wire, ash);
    expect(await everythingKept(wire)).not.toContain(ash.id);
    expect(await cooldowns.until(guild.id, ash.id)).toBe(end);
    await rest(wire, '1 hour');
    expect(await cooldowns.until(guild.id, ash.id)).toBe(end - 60 * MINUTE);
  });

  it('is neither started nor moved by a restart', async () => {
    const wire = await startWire();
    const { ash, kit, guild } = wire;
    await quickHunt(wire, [ash, kit]);
    await rest(wire, '2 hours');
    for (const _ of ['earlier', 'later']) {
      await wire.pass(MINUTE, MINUTE);
      await setOut(wire, [guild.addMember('host')]);
      await join(wire, kit);
      await stop(wire, wire.moderator);
    }
    await wire.restart();
    const until = ({ id }: Member) => wire.services.cooldowns.until(guild.id, id);
    expect([await until(ash), await until(kit)]).toEqual([undefined, wire.clock.now() + 120 * MINUTE]);
  });
});

it("holds a moderator's crew size in every mode", async () => {
  const wire = await startWire();
  const { ash, kit, channel } = wire;
  await set(wire, 'Custom mix', 'Crew size', 'One player only');
  expect
    .soft(await say(kit, wire.other, '/hunt start', { difficulty: 'custom', mode: 'possessed' }))
    .toContain('needs 3 members');
  const { panel } = await start(wire, ash, { difficulty: 'custom', mode: 'lockdown' }, channel);
  expect(panel.text).not.toContain('Others can join');
  expect((await join(wire, kit)).text).toContain('crew is full');
});

for (const pair of storePairs)
  describe.skipIf(pair.missing)(`erasure on ${pair.name}`, () => {
    it('takes a member out for the operator, live hunts included', async () => {
      const wire = await startWire({ stores: await pair.create() });
      const { ash, kit, guild } = wire;
      await rest(wire, '1 hour');
      await quickHunt(wire, [kit]);
      await setOut(wire, [ash, kit]);
      const settings = readSettings(wire.stores.env, '');
      const erase = async () => expect(await eraseMember(settings, guild.id, kit.id, wire.clock)).toContain('2 hunts');
      // With Redis, the bot goes on running.
      await (wire.stores.redisUrl ? erase() : wire.restart(erase));
      await stop(wire, ash);
      expect(await everythingKept(wire)).not.toContain(kit.id);
      expect(Object.keys(await partsOf(wire, ash))).toHaveLength(1);
      await expect(eraseMember(settings, guild.id, '@kit')).rejects.toThrow(/Copy User ID/);
    });

    it.each(['up', 'down'])('follows the removal of the bot while it is %s, unless it is invited back', async (how) => {
      const wire = await startWire({ stores: await pair.create(), env: { REMOVED_SERVER_DAYS: '2' } });
      const { ash, guild } = wire;
      const [back, outage] = [wire.addServer(), wire.addServer()];
      for (const server of [back, outage]) await quickHunt(wire, [server.ash], server.channel);
      await setOut(wire, [ash]);
      const { token } = huntOf(wire, ash).chat.seats[0].panel;
      const remove = () => {
        for (const server of [wire, back]) server.guild.removeBot();
        if (how === 'up') outage.guild.beginOutage();
      };
      await (how === 'up' ? remove() : wire.restart(remove));
      await vi.waitFor(async () => expect(await wire.services.store.list(guild.id)).toEqual([]), 3000);
      const removals = (count: number) =>
        vi.waitFor(async () => expect(await wire.services.archive.removals.list()).toHaveLength(count));
      await removals(2);
      expect(await everythingKept(wire)).not.toContain(token);
      back.guild.restore();
      await removals(1);
      outage.guild.restore();
      await wire.restart(() => wire.clock.step(2 * DAY - MINUTE));
      await wire.services.removals.idle();
      expect(await wire.services.archive.hasPlayed(guild.id, ash.id)).toBe(true);
      await wire.pass(60 * MINUTE, 60 * MINUTE);
      await wire.services.removals.idle();
      await removals(0);
      const kept = await everythingKept(wire);
      const traces = [guild.id, ash.id, back.ash.id, outage.ash.id];
      expect(traces.map((trace) => kept.includes(trace))).toEqual([false, false, true, true]);
    });
  });

it("clears the only server when it removes the bot, but nothing for another bot's token", async () => {
  const wire = await startWire();
  const { guild, ash, stores } = wire;
  await setOut(wire, [ash]);
  await wire.restart(async () => {
    const stranger = await setTable();
    const { services, stop } = await startBot(readSettings({ ...stranger.env, ...stores.env }, ''), silentLog);
    await services.removals.idle();
    expect([await services.store.servers(), await services.archive.removals.list()]).toEqual([[guild.id], []]);
    await stop();
    guild.removeBot();
  });
  await wire.services.removals.idle();
  expect(await wire.services.store.servers()).toEqual([]);
});

const DEEDS = {
  ...{ daily: 6, start: 1, join: 8, begin: 7, leave: 5 },
  ...{ stop: 2, bar: 1, unbar: 2, forget: 1, restart: 1, wait: 5 },
};
const SEATED = { daily: false, start: false, join: false, begin: true, leave: true };
const deed = fc.record({
  what: fc.constantFrom(...Object.entries(DEEDS).flatMap(([what, weight]) => Array(weight).fill(what))),
  who: fc.nat(5),
  where: fc.nat(1),
});

/** Plays on a server of its own, and notes from outside who was on a site and what they agreed to. */
async function playOut(shared: Wire, deeds, reached: Set<string>) {
  const wire: Wire = Object.assign(Object.create(shared), shared.addServer());
  const channels = [wire.channel, wire.other];
  const people = [wire.ash, wire.kit, wire.noor].map((member) => ({
    member,
    onSiteAt: -Infinity,
    barred: false,
    dailies: new Set<string>(),
    onRecord: new Set<string>(),
    waived: new Set<string>(),
  }));
  const openIn = ({ id }) =>
    wire.services.hunts.onServer(wire.guild.id).find(({ ended, chat }) => !ended && chat.channelId === id);
  await rest(wire, '1 minute');
  // The daily hunt changes at midnight, which a long search would reach.
  if (wire.clock.now() % DAY > DAY - 60 * MINUTE) await wire.pass(60 * MINUTE, 60 * MINUTE);

  for (const { what, who, where } of deeds) {
    // A deed goes to someone who can do it, if anyone can.
    const able = people.filter(({ member, barred }) =>
      what === 'unbar' ? barred : !barred && (SEATED[what] ?? !!huntOf(wire, member)) === !!huntOf(wire, member),
    );
    const person = able[who % able.length] ?? people[0];
    const { member } = person;
    const channel = channels[!openIn(channels[where]) === (what === 'daily' || what === 'start') ? where : 1 - where];
    const [own, there] = [huntOf(wire, member), openIn(channel)];
    if ((what === 'daily' || what === 'start') && !own && !there && !person.barred) {
      const { hunt } = await start(wire, member, {}, channel, `/hunt ${what}`);
      expect(hunt !== undefined, 'may start').toBe(wire.clock.now() >= person.onSiteAt + MINUTE);
      if (!hunt) reached.add('rested');
    } else if (what === 'join' && there && !own) {
      const answer = await join(wire, member, channel);
      if (answer.text.includes("You have had today's try")) reached.add('kept out');
      if (answer.offers('Join anyway')) {
        person.waived.add(there.key.huntId);
        await shown(member.press(answer, 'Join anyway'));
      }
      // Most who are asked agree.
      for (const [index, asked] of answer.text.includes('I have asked them') ? people.entries() : []) {
        if (there.seatOf(asked.member.id) === undefined || index === who) continue;
        const panel = await shown(asked.member.run(channel, '/hunt panel'));
        asked.waived.add(there.key.huntId);
        if (panel.offers('Play for fun')) await shown(asked.member.press(panel, 'Play for fun'));
      }
      if (answer.text.includes('I have asked them')) await join(wire, member, channel);
    } else if (what === 'begin') {
      const lobby = [own, there].find((hunt) => hunt?.phase === 'lobby');
      const host = lobby?.chat.seats[lobby.board.crew.find(({ host }) => host).seat].memberId;
      const place = channels.find(({ id }) => id === lobby?.chat.channelId);
      if (lobby) await shown(people.find(({ member }) => member.id === host).member.press(wire.board(place), 'Begin'));
    } else if (what === 'leave' && own) await leave(wire, member);
    else if (what === 'stop' && there) await stop(wire, wire.moderator, channel);
    else if (what === (person.barred ? 'unbar' : 'bar')) {
      await (person.barred ? unbar : bar)(wire, member);
      person.barred = !person.barred;
    } else if (what === 'forget') {
      await forget(wire, member);
      person.onRecord.clear();
    } else if (what === 'restart') await wire.restart();
    else if (what === 'wait') await wire.pass(where ? MINUTE : MINUTE / 2, MINUTE);
    await wire.settle();

    for (const each of people) {
      const hunt = huntOf(wire, each.member);
      if (!hunt || hunt.phase === 'lobby') continue;
      const { huntId } = hunt.key;
      each.onSiteAt = wire.clock.now();
      if (hunt.board.settings.daily && each.dailies.has(huntId) === each.onRecord.has(huntId)) each.dailies.add(huntId);
      else if (hunt.board.settings.daily) each.dailies.add(`${huntId} again`);
      each.onRecord.add(huntId);
    }
  }

  for (const channel of channels) if (openIn(channel)) await stop(wire, wire.moderator, channel);
  await filed(wire, wire.guild.id);
  for (const { member, dailies, onRecord, waived } of people) {
    const parts = await partsOf(wire, member);
    expect(Object.keys(parts).sort(), 'no loss is hidden').toEqual([...onRecord].sort());
    const [first] = dailies;
    for (const [huntId, { ranked, departure }] of Object.entries<{ ranked: boolean; departure?: string }>(parts)) {
      if (departure) reached.add(departure);
      if (!dailies.has(huntId)) expect(ranked).toBe(true);
      else if (huntId !== first || dailies.has(`${huntId} again`)) {
        expect(ranked, 'a second try is ranked').toBe(false);
        reached.add('second try');
      } else if (!waived.has(huntId)) expect(ranked, 'a first try is ranked, unless it was given up').toBe(true);
      else if (!ranked) reached.add('given up');
    }
  }
}

it('lets nobody get two ranked tries, void one, shed a cooldown or hide a loss', { timeout: 600_000 }, async () => {
  const { PROPERTY_SEED = 1, PROPERTY_RUNS = 10 } = process.env;
  const wire = await startWire();
  const reached = new Set<string>();
  const plays = fc.asyncProperty(fc.array(deed, { minLength: 50, maxLength: 50 }), (deeds) =>
    playOut(wire, deeds, reached),
  );
  await fc.assert(plays, {
    seed: Number(PROPERTY_SEED),
    numRuns: Number(PROPERTY_RUNS),
    unbiased: true,
    endOnFailure: true,
  });
  expect([...reached].sort()).toEqual(['barred', 'given up', 'kept out', 'left', 'rested', 'second try']);
});
