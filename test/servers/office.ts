import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { vi } from 'vitest';
import { deliverOwed } from '../../src/hunts/outbox.js';
import { type Channel, type Member, type Message, shown } from '../support/stand-in.mjs';
import { queryPostgres, withRedisKeys } from '../support/stores.js';
import type { Wire } from '../support/wire.js';

export const EXAMPLE_PACK = { name: 'last-train.yaml', data: readFileSync('docs/examples/pack.yaml') };

/** Opens /config at a section. */
export async function section(wire: Wire, name: string, member = wire.moderator, channel = wire.channel) {
  const panel = await shown(member.run(channel, '/config'));
  return shown(member.pick(panel, 'Change a setting…', name));
}

/** Opens a section and uses one of its controls: a menu if there is something to pick, or else a button. */
export async function set(wire: Wire, name: string, control: string | RegExp, ...picks: (string | { id: string })[]) {
  const panel = await section(wire, name);
  const { moderator } = wire;
  return shown(picks.length > 0 ? moderator.pick(panel, control, ...picks) : moderator.press(panel, control));
}

export async function upload(wire: Wire, file = EXAMPLE_PACK) {
  const panel = await section(wire, 'Content pack');
  return shown(wire.moderator.submit(await wire.moderator.press(panel, /Upload|Replace/), { 'Pack file': file }));
}

export async function say(member: Member, channel: Channel, command: string, values = {}) {
  return (await shown(member.run(channel, command, values))).text;
}

export function huntOf(wire: Wire, member: Member) {
  const hunts = wire.services.hunts.onServer(member.state.guild.id);
  return hunts.find((snapshot) => !snapshot.ended && snapshot.seatOf(member.id) !== undefined);
}

/** Opens a lobby, and gives it if there is one. */
export async function start(wire: Wire, member: Member, values = {}, channel = wire.channel, command = '/hunt start') {
  const panel = await shown(member.run(channel, command, values));
  await wire.settle();
  const hunt = huntOf(wire, member);
  return { panel, hunt, settings: hunt?.board.settings, huntId: hunt?.key.huntId ?? '' };
}

/** Resolves once the channel and the archive have all that is due to them. */
export async function filed(wire: Wire, guildId = wire.guild.id) {
  await wire.settle();
  await deliverOwed(wire.services, guildId);
}

export async function stop(wire: Wire, member: Member, channel = wire.channel) {
  await shown(member.run(channel, '/hunt stop'));
  await filed(wire, member.state.guild.id);
}

/** A hunt that counts: begun, then stopped by its host. */
export async function quickHunt(
  wire: Wire,
  [host, ...guests]: Member[],
  channel = wire.channel,
  command = '/hunt start',
) {
  const started = await start(wire, host, {}, channel, command);
  for (const guest of guests) await shown(guest.press(wire.board(channel), 'Join'));
  await wire.settle();
  await shown(host.press(wire.board(channel), 'Begin'));
  await stop(wire, host, channel);
  return started;
}

/** Every call to the archive that play or a panel makes fails, or never answers, until the function returned is called. */
export function breakArchive({ services: { archive } }: Wire, how: 'refuse' | 'hang' = 'refuse') {
  const waiting: (() => void)[] = [];
  const fail = () =>
    new Promise((_, reject) => {
      const refuse = () => reject(new Error('The database is down'));
      if (how === 'refuse') refuse();
      else waiting.push(refuse);
    });
  const calls = [
    [
      archive,
      'save',
      'hasPlayed',
      'trackRecord',
      'past',
      'nemesis',
      'serverStats',
      'memberStats',
      'searchHunts',
      'hunt',
      'ping',
    ],
    [archive.settings, 'read', 'pack', 'change', 'log'],
    [archive.comforts, 'read', 'write'],
    [archive.daily, 'seed', 'standing', 'repeatPlayers'],
  ];
  const spies = calls.flatMap(([owner, ...names]) =>
    names.map((name) => vi.spyOn(owner as Record<string, typeof fail>, name as string).mockImplementation(fail)),
  );
  return () => {
    for (const spy of spies) spy.mockRestore();
    for (const refuse of waiting) refuse();
  };
}

export function filesOf(...messages: Message[]) {
  return Object.fromEntries(
    messages.flatMap(({ attachments }) => attachments.map(({ name, data }) => [name, data.toString()])),
  );
}

export function reportFiles({ stores }: Wire) {
  const folder = join(stores.dataDir, 'reports');
  return Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
}

/** All that is stored anywhere, read without the bot's help: the bytes of every file, every row and every key. */
export async function everythingKept({ stores: { dataDir, databaseUrl, redisUrl } }: Pick<Wire, 'stores'>) {
  const files = readdirSync(dataDir, { recursive: true, withFileTypes: true }).filter(
    (entry) => entry.isFile() && entry.name !== 'lock',
  );
  const kept = files
    .map(({ parentPath, name }) => join(parentPath, name))
    .flatMap((path) => [path, readFileSync(path, 'latin1')]);
  if (databaseUrl) {
    const rows = await queryPostgres(
      databaseUrl,
      `SELECT query_to_xml(format('SELECT * FROM %I', tablename), true, false, '') FROM pg_tables WHERE schemaname = 'public'`,
    );
    kept.push(JSON.stringify(rows));
  }
  if (redisUrl) {
    await withRedisKeys(redisUrl, async (keys, redis) => {
      const readers = {
        string: ['get'],
        hash: ['hgetall'],
        list: ['lrange', 0, -1],
        zset: ['zrange', 0, -1],
        none: ['get'],
      };
      for (const key of keys) {
        const [command, ...range] = readers[await redis.type(key)];
        kept.push(key, JSON.stringify(await redis.call(command, key, ...range)));
      }
    });
  }
  return kept.join('\n');
}
