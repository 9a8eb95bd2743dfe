// `npm run fixtures` plays on each pair of stores and saves what is left as the next numbered set.
import { execFileSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { backUp } from '../../src/archive/backup/backup.js';
import { packagePath } from '../../src/system/package-path.js';
import { breakArchive, filed, huntOf, set, start, upload } from '../servers/office.js';
import { shown } from '../support/stand-in.mjs';
import { type Stores, scratchDataDir, storePairs } from '../support/stores.js';
import { startWire } from '../support/wire.js';
import { controlsOn, huntControls, officeControls } from './controls.js';
import { begin, playHistory, playOn, readings } from './history.js';
import { factsOf, folderFor, redisCommands, SETS, save, saveDataDir, savedServer, setNames } from './sets.js';

type Server = ReturnType<typeof savedServer>;

/** Leaves four live hunts, and the records of the last three in the outbox. */
async function leaveHunts(wire: Server) {
  const { ash, kit, noor, ren, admin, rooms } = wire;
  const stalked = await begin(wire, [ash, kit], rooms.stalk, 'stalk', { difficulty: 'nightmare' });
  const lockdown = await begin(wire, [noor], rooms.lockdown, 'lockdown', { mode: 'lockdown', companions: '2' });
  const ended = await begin(wire, [admin], rooms.ended, 'ended');
  const midStalk = (hunt = huntOf(wire, ash)) =>
    hunt?.board.threat === 'stalk' && hunt.view(0).case.artifacts.length > 0;
  await playOn(wire, [ash, kit, noor, admin], midStalk);
  await shown(admin.run(rooms.ended, '/hunt stop'));
  const lobby = await start(wire, ren, {}, rooms.lobby);
  await wire.pass(2000);
  expect(midStalk(), 'a stalk after some of the case was read. Try another seed').toBe(true);
  expect(huntOf(wire, noor).board.crew.filter(({ companion }) => companion)).toHaveLength(2);
  const hunts = Object.entries({ lobby, stalk: stalked, lockdown, ended }).map(([name, { hunt, panel }]) => [
    name,
    {
      facts: factsOf(wire.services.hunts.snapshot(hunt.key)),
      board: controlsOn(wire.board(rooms[name])),
      panel: controlsOn(panel),
    },
  ]);
  return Object.fromEntries(hunts);
}

async function saveStores({ dataDir, databaseUrl, redisUrl }: Stores, folder: string) {
  if (!databaseUrl || !redisUrl) return saveDataDir(dataDir, join(folder, 'data'));
  const flags = ['--column-inserts', '--no-owner', '--no-privileges'];
  const dump = execFileSync('pg_dump', [...flags, databaseUrl], { encoding: 'utf8' });
  // These lines are for psql, and the dump is loaded without it.
  save(join(folder, 'postgres.sql.gz'), dump.replace(/^\\(un)?restrict .*\n/gm, ''));
  save(join(folder, 'redis.json.gz'), await redisCommands(redisUrl));
}

async function record(stores: Stores, draft: string) {
  const wire = savedServer(await startWire({ stores }));
  const folder = join(draft, folderFor(stores));
  const subject = { guildId: wire.guild.id, memberId: wire.ash.id, huntIds: await playHistory(wire) };
  await upload(wire);
  await set(wire, 'Cooldown', 'Cooldown', '1 minute');
  await wire.pass(60_000, 60_000);
  const office = await officeControls(wire, subject.huntIds[0]);
  await filed(wire);
  const archived = await readings(wire.services.archive, subject);
  const mend = breakArchive(wire);
  const hunts = await leaveHunts(wire);
  save(join(folder, 'state.json.gz'), { now: wire.clock.now(), subject, archived, hunts, office });
  await backUp(stores, join(folder, 'archive.backup'), new Date(wire.clock.now()));
  await wire.restart(async () => {
    mend();
    await saveStores(stores, folder);
  });
  return wire.standIn.commands.map(({ name, type, options, default_member_permissions }) => ({
    name,
    type,
    options,
    default_member_permissions,
  }));
}

it('saves a new set', async () => {
  expect(storePairs.filter(({ missing }) => missing).map(({ name }) => name)).toEqual([]);
  const draft = scratchDataDir();
  save(join(draft, 'controls.json'), huntControls());
  cpSync(packagePath('docs/examples'), join(draft, 'packs'), { recursive: true });
  const [commands] = await Promise.all(storePairs.map(async (pair) => record(await pair.create(), draft)));
  save(join(draft, 'commands.json'), commands);
  const folder = join(SETS, String(Number(setNames().at(-1) ?? 0) + 1).padStart(3, '0'));
  cpSync(draft, folder, { recursive: true, force: false, errorOnExist: true });
  console.log(`Saved ${folder}`);
});
