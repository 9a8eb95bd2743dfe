// Each set under test/fixtures/formats is what a released version left behind. If one of these fails, mend the code.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { restore } from '../../src/archive/backup/backup.js';
import { openArchive } from '../../src/archive/open.js';
import { DIFFICULTIES } from '../../src/engine/settings.js';
import { openPackRegistry } from '../../src/packs/registry.js';
import { silentLog } from '../../src/system/log.js';
import { textFor } from '../../src/text/messages.js';
import { filed, huntOf, say, start } from '../servers/office.js';
import { openLobby, times } from '../support/hunt.js';
import { checkEachPackOnce } from '../support/known-checks.js';
import { type Member, type Message, shown } from '../support/stand-in.mjs';
import { storePairs } from '../support/stores.js';
import { meaningOf } from './controls.js';
import { playOn, readings } from './history.js';
import { factsOf, reopen, SETS, saved, setNames } from './sets.js';

checkEachPackOnce();

const t = textFor();

const WITH_THE_VEIL = ['veil', 'habits', 'hiding', 'pressure', 'driving', 'events', 'cursed', 'clues', 'lessons'];

const NOT_UNDERSTOOD = new RegExp(
  [t('trouble-unknown-control'), t('trouble-failed'), t('trouble-unavailable')].join('|'),
);

async function expectUnderstood(member: Member, message: Message, { id, pick }: { id: string; pick?: string }) {
  const answer = await (pick === undefined ? member.forge.press(message, id) : member.forge.pick(message, id, pick));
  if (answer.status !== 'modal') expect((await shown(answer)).text, id).not.toMatch(NOT_UNDERSTOOD);
}

/** A member's habits and a server's overrides both go by these names. */
function expectStillOffered(old, current, path: string) {
  expect(current, path).toBeDefined();
  expect([current.type, current.default_member_permissions], path).toEqual([old.type, old.default_member_permissions]);
  const values = ({ choices }) => choices?.map(({ value }) => value);
  if (current.choices) expect(values(current), path).toEqual(expect.arrayContaining(values(old)));
  const named = (options, wanted: string) => options?.find(({ name }) => name === wanted);
  for (const { name, required } of current.options ?? [])
    if (required) expect(named(old.options, name)?.required, `${path} ${name} is newly required`).toBe(true);
  for (const option of old.options ?? [])
    expectStillOffered(option, named(current.options, option.name), `${path} ${option.name}`);
}

it('has a set to open', () => expect(setNames()).toContain('001'));

describe.each(setNames())('set %s', (set) => {
  for (const pair of storePairs)
    describe.skipIf(pair.missing)(pair.name, () => {
      it('keeps its archive, delivers its outbox, and plays on in each live hunt', { timeout: 240_000 }, async () => {
        const { wire, state } = await reopen(set, pair);
        const { guild, ash, kit, noor, ren, admin, rooms } = wire;
        const { hunts, archive } = wire.services;
        const hosts = { lobby: ren, stalk: ash, lockdown: noor, ended: admin };
        const keyOf = (name: string) => ({ guildId: guild.id, huntId: state.hunts[name].facts.huntId });
        for (const name of Object.keys(hosts))
          expect(factsOf(await hunts.find(keyOf(name)))).toMatchObject(state.hunts[name].facts);

        // Nothing in set 001 was opened under the veil, whatever its difficulty has since become.
        for (const name of set === '001' ? Object.keys(hosts) : []) {
          const { board, guide } = (await hunts.find(keyOf(name))).view(0);
          expect([board.settings.veil, board.veil, board.kit], name).toEqual([false, undefined, undefined]);
          expect(board.features.filter((id) => WITH_THE_VEIL.includes(id))).toEqual([]);
          expect(board.suspects).toEqual(guide.ghosts.map(({ id }) => id));
          expect(board.suspects.length).toBeLessThanOrEqual(11);
        }

        await filed(wire);
        const { hunts: finished, settings, dailySeed, comfort } = state.archived;
        expect(await readings(archive, state.subject)).toMatchObject({ hunts: finished, settings, dailySeed, comfort });
        expect((await archive.hunt(guild.id, keyOf('ended').huntId)).result.ending).toBe('stopped');
        expect(await say(admin, rooms.ended, '/hunt start')).toContain('rest between hunts');

        for (const [name, host] of Object.entries(hosts)) {
          const { board, panel } = state.hunts[name];
          const message = await shown(host.run(rooms[name], '/guide'));
          for (const control of [...panel.slice(0, 2), ...board].filter(({ id }) => !/:(leave|close|remove)/.test(id)))
            await expectUnderstood(host, message, control);
        }
        expect(huntOf(wire, ren).phase).toBe('investigation');

        // Both live stores hold the same text, so one of them is enough to reach the endings from.
        const stopAt = wire.stores.redisUrl ? wire.clock.now() + 45_000 : Infinity;
        const acted = await playOn(wire, [ash, kit, noor, ren], () => wire.clock.now() > stopAt);
        expect([...acted]).toEqual(expect.arrayContaining([ash.id, noor.id, ren.id]));
        for (const name of Object.keys(hosts)) await hunts.halt(keyOf(name), 'stopped');
        await filed(wire);
        for (const name of ['lobby', 'stalk', 'lockdown']) {
          const { result, evidence } = await archive.hunt(guild.id, keyOf(name).huntId);
          expect(result.ending, name).not.toBe('error');
          const asked = evidence.filter(({ tool }) => tool === 'spirit-box');
          expect(asked.length, name).toBeGreaterThanOrEqual(state.hunts[name].facts.asked);
        }
        if (set === '001') expect((await archive.trackRecord(guild.id, ash.id)).veiledHunts).toBe(0);
        expect(wire.logged.filter((line) => JSON.parse(line).level >= 50)).toEqual([]);
      });

      it.each(['embedded', 'external'])('restores the backup that the %s stores wrote', async (folder) => {
        const stores = await pair.create();
        await restore(stores, join(SETS, set, folder, 'archive.backup'));
        const archive = await openArchive({ ...stores, log: silentLog });
        onTestFinished(() => archive.close());
        const { subject, archived } = saved(SETS, set, folder, 'state.json.gz');
        expect(await readings(archive, subject)).toMatchObject(archived);
        expect(readdirSync(join(stores.dataDir, 'reports'))).toHaveLength(subject.huntIds.length);
      });
    });

  it("plays a server's uploaded pack, and still offers every command and control", { timeout: 120_000 }, async () => {
    const { wire, state } = await reopen(set);
    for (const old of saved(SETS, set, 'commands.json')) {
      const current = wire.standIn.commands.find(({ name }) => name === old.name);
      expectStillOffered(old, current, `/${old.name}`);
    }
    const newcomer = wire.guild.addMember('newcomer');
    const { hunt } = await start(wire, newcomer, { site: 'Nether Halt' });
    expect(hunt?.board.site.name).toBe('Nether Halt');
    for (const control of state.office) {
      await wire.pass(1000);
      await expectUnderstood(wire.admin, await shown(wire.admin.run(wire.channel, '/guide')), control);
    }
  });

  it("gives each of a hunt's button ids the meaning that it had", () => {
    const controls = saved(SETS, set, 'controls.json');
    expect(Object.fromEntries(Object.keys(controls).map((id) => [id, meaningOf(id)]))).toEqual(controls);
  });

  it("loads an operator's packs, and draws their ghosts on every difficulty", async () => {
    const open = (contentDir?: string) => openPackRegistry({ contentDir, log: silentLog });
    const registries = [await open(), await open(join(SETS, set, 'packs'))];
    for (const registry of registries) onTestFinished(() => registry.close());
    const [builtIn, extended] = registries.map((registry) => registry.current().pack);
    for (const part of ['ghosts', 'sites', 'cases'])
      expect(extended[part].length).toBeGreaterThan(builtIn[part].length);
    const added = extended.ghosts.map(({ id }) => id).filter((id) => !builtIn.ghosts.some((ghost) => ghost.id === id));
    for (const difficulty of DIFFICULTIES) {
      const drawn = times(400, (seed) => openLobby({ pack: extended, difficulty, veiled: true, seed: `${seed}` }).hunt);
      expect(
        drawn.map(({ ghost }) => ghost.kind),
        difficulty,
      ).toEqual(expect.arrayContaining(added));
      expect(new Set(drawn.map(({ featureIds }) => featureIds.includes('veil')))).toEqual(
        new Set([difficulty !== 'novice']),
      );
    }
  });
});
