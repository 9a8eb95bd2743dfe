import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { Redis } from 'ioredis';
import type { Snapshot } from '../../src/hunts/snapshot.js';
import { packagePath } from '../../src/system/package-path.js';
import { queryPostgres, type Stores, storePairs, withRedisKeys } from '../support/stores.js';
import { startWire, type Wire } from '../support/wire.js';

export const SETS = packagePath('test/fixtures/formats');
export const setNames = () => (existsSync(SETS) ? readdirSync(SETS).filter((name) => /^\d+$/.test(name)) : []).sort();
export const folderFor = ({ databaseUrl }: Stores) => (databaseUrl ? 'external' : 'embedded');

/** A name that ends in .gz is compressed, and one with .json in it holds a value. */
export function save(path: string, content: unknown) {
  const bytes = path.includes('.json') ? `${JSON.stringify(content, null, 1)}\n` : (content as Buffer | string);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, path.endsWith('.gz') ? gzipSync(bytes, { level: 9 }) : bytes, { flag: 'wx' });
}

const bytesIn = (path: string) => (path.endsWith('.gz') ? gunzipSync(readFileSync(path)) : readFileSync(path));
export const saved = (...path: string[]) => JSON.parse(bytesIn(join(...path)).toString());

function filesIn(folder: string) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(folder, join(parentPath, name)));
}

export function saveDataDir(dataDir: string, folder: string) {
  for (const name of filesIn(dataDir).filter((each) => /^(archive\.db(-wal)?$|live\/)/.test(each))) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, `${name}.gz`), gzipSync(readFileSync(join(dataDir, name)), { level: 9 }));
  }
}

const REDIS_TYPES = {
  string: { read: ['get'], write: 'set' },
  hash: { read: ['hgetall'], write: 'hset' },
  list: { read: ['lrange', 0, -1], write: 'rpush' },
  zset: { read: ['zrange', 0, -1, 'withscores'], write: 'zadd' },
};

/** The commands that would put every key back. Redis's own dump format is not read by older servers. */
export function redisCommands(redisUrl: string) {
  const prefix = new URL(redisUrl).searchParams.get('keyPrefix') ?? '';
  return withRedisKeys(redisUrl, (keys, redis) =>
    Promise.all(
      keys.sort().map(async (key) => {
        const type = await redis.type(key);
        const [command, ...range] = REDIS_TYPES[type].read;
        const values = [await redis.call(command, key, ...range)].flat(2);
        const ordered = type === 'zset' ? values.toReversed() : values;
        return [REDIS_TYPES[type].write, key.slice(prefix.length), ...ordered];
      }),
    ),
  );
}

/** Fills scratch stores with what a set's bot left behind. */
export async function unpack(set: string, stores: Stores) {
  const folder = join(SETS, set, folderFor(stores));
  if (stores.databaseUrl && stores.redisUrl) {
    await queryPostgres(stores.databaseUrl, bytesIn(join(folder, 'postgres.sql.gz')).toString());
    const redis = new Redis(stores.redisUrl);
    for (const [command, ...values] of saved(folder, 'redis.json.gz')) await redis[command](...values);
    await redis.quit();
  } else {
    for (const name of filesIn(join(folder, 'data'))) {
      const path = join(stores.dataDir, name.replace(/\.gz$/, ''));
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, bytesIn(join(folder, 'data', name)));
    }
  }
  return saved(folder, 'state.json.gz');
}

/** The server that every set was played on, as the wire's own. Its ids are in the saved files, so never change them. */
export function savedServer(wire: Wire) {
  const fixed = (n: number) => ({ id: String(10n ** 18n + BigInt(n)) });
  const guild = wire.standIn.addGuild(fixed(0));
  const [channel, lobby, stalk, lockdown] = ['hunts', 'lobby', 'stalk', 'lockdown'].map((name, index) => {
    const added = guild.addTextChannel(name, fixed(10 + index));
    added.deny(guild.bot, 'AttachFiles');
    return added;
  });
  const [ash, kit, noor, ren] = ['ash', 'kit', 'noor', 'ren'].map((name, index) =>
    guild.addMember(name, fixed(20 + index)),
  );
  const admin = guild.addMember('admin', { ...fixed(30), permissions: ['ManageGuild', 'ModerateMembers'] });
  const board = wire.board;
  return Object.assign(wire, {
    ...{ guild, channel, ash, kit, noor, ren, admin, moderator: admin },
    rooms: { lobby, stalk, lockdown, ended: channel },
    board: (where = channel) => board(where),
  });
}

/** Today's bot, started on a set's stores a second after they were saved. */
export async function reopen(set: string, pair = storePairs[0]) {
  const stores = await pair.create();
  const state = await unpack(set, stores);
  const started = await startWire({ stores });
  await started.clock.advance(state.now + 1000 - started.clock.now());
  let wire: ReturnType<typeof savedServer> | undefined;
  await started.restart(() => (wire = savedServer(started)));
  return { wire, state };
}

/** What the host of a hunt would notice had been lost. */
export function factsOf(snapshot: Snapshot) {
  const { site, crew, journal, threat, lockdown } = snapshot.board;
  const { room, bag, case: file } = snapshot.view(0);
  return {
    huntId: snapshot.key.huntId,
    phase: snapshot.phase,
    site: site.name,
    endangered: threat !== 'calm',
    lockdown: lockdown !== undefined,
    callSigns: crew.map(({ callSign }) => callSign),
    asked: journal.asked,
    room: room.name,
    artifacts: file?.artifacts.map(({ name }) => name) ?? [],
    bag: bag.map(({ item }) => item),
  };
}
