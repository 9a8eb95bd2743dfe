import { randomUUID } from 'node:crypto';
import { constants, existsSync } from 'node:fs';
import { access } from 'node:fs/promises';
import { Cluster } from 'ioredis';
import type Libsql from 'libsql';
import { LEDGER, type MigrationTarget, missingMigrations, READ_LEDGER } from '../archive/migrate.js';
import { parseDatabaseUrl, plainConnection } from '../archive/postgres.js';
import { postgresRemedy } from '../archive/postgres-advice.js';
import { embeddedPath, sqliteRemedy } from '../archive/sqlite-thread.js';
import { requireTables } from '../archive/tables.js';
import { RedisStore } from '../hunts/stores/redis.js';
import { connectRedis } from '../hunts/stores/redis-connection.js';
import { silentLog } from '../system/log.js';
import { REINSTALL } from '../system/operator-error.js';
import { count } from '../text/format.js';
import { explained, type Say } from './findings.js';

/** It applies none, since an older bot may be running. */
async function migrationStatus(target: MigrationTarget, hasLedger: unknown): Promise<string> {
  const applied = hasLedger ? await target.run(READ_LEDGER) : [];
  const { length } = await missingMigrations(target.provider, applied);
  await requireTables(target, length === 0 ? 'all' : applied.length > 0 ? 'some' : 'none');
  return length === 0 ? 'is up to date' : `lacks ${count(length, 'migration')}, which the next start applies`;
}

/** Only when needed, since it has no build for some machines on which Redis and PostgreSQL work. */
const loadSqlite = (): Promise<{ default: typeof Libsql }> =>
  explained('SQLite cannot work on this machine', REINSTALL, () => import('libsql'));

export async function checkSqlite(dataDir: string, say: Say): Promise<void> {
  const path = embeddedPath(dataDir);
  const { default: Database } = await loadSqlite();
  if (!existsSync(path)) return say.ok(`DATABASE_URL is not set, so the first start creates ${path}.`);
  await explained(`The archive at ${path} cannot be used`, sqliteRemedy, async () => {
    await access(path, constants.R_OK | constants.W_OK);
    const database = new Database(path);
    const run = async (sql: string): Promise<unknown[][]> => database.prepare(sql).raw().all() as unknown[][];
    try {
      database.exec('PRAGMA busy_timeout = 10000; PRAGMA query_only = ON');
      const [[verdict] = []] = await run('PRAGMA quick_check(1)');
      if (verdict !== 'ok') throw new Error(String(verdict));
      const hasLedger = (await run(`SELECT 1 FROM sqlite_master WHERE name = '${LEDGER}'`)).length > 0;
      say.ok(`SQLite at ${path} is sound, and ${await migrationStatus({ provider: 'sqlite', run }, hasLedger)}.`);
    } finally {
      database.close();
    }
  });
}

export async function checkPostgres(databaseUrl: string, say: Say): Promise<void> {
  const url = parseDatabaseUrl(databaseUrl);
  const { provider, client, run } = plainConnection(url, 10_000);
  const name = `PostgreSQL at ${url.host}`;
  await explained(`${name} cannot be used`, postgresRemedy, async () => {
    await client.connect();
    await run('SET search_path = public');
    const [[hasLedger, mayCreate, readOnly] = []] = await run(`SELECT to_regclass('${LEDGER}') IS NOT NULL,
      has_schema_privilege('public', 'CREATE'), current_setting('transaction_read_only')::boolean`);
    if (readOnly) return say.fail(`${name} is read-only. Point DATABASE_URL at the primary.`);
    if (!mayCreate) return say.fail(`${name} does not let this user create tables. Make it the database's owner.`);
    say.ok(`${name} answers, and ${await migrationStatus({ provider, run }, hasLedger)}.`);
  }).finally(() => client.end());
}

/** The commands that play needs, on keys that belong to no server. */
async function tryCommit(store: RedisStore): Promise<void> {
  const key = { guildId: 'doctor', huntId: randomUUID() };
  await store.loadPack(key.huntId);
  await store.commit({ ...key, revision: 0, state: '', claim: [], release: [], log: [], owed: [] });
  await store.remove(key.guildId, key.huntId);
}

export async function checkRedis(redisUrl: string | undefined, say: Say): Promise<void> {
  if (!redisUrl) return loadSqlite().then(() => say.ok('REDIS_URL is not set, so live hunts are kept in DATA_DIR.'));
  const redis = await connectRedis(redisUrl, silentLog);
  const store = new RedisStore(redis);
  const name = `${redis instanceof Cluster ? 'Redis Cluster' : 'Redis'} at ${new URL(redisUrl).host}`;
  try {
    const remedy = 'It must be a primary, of version 6.2 or later, with free memory, that lets this user run scripts.';
    await explained(`${name} cannot keep a hunt`, remedy, () => tryCommit(store));
    say.ok(`${name} can keep a hunt.`);
    const nodes = redis instanceof Cluster ? redis.nodes('master') : [redis];
    const info = (await Promise.all(nodes.map((node) => node.info()))).join('\n');
    for (const [, used, most] of info.matchAll(/^used_memory:(\d+).*?^maxmemory:(\d+)/gms))
      if (Number(most) > 0 && Number(used) > 0.9 * Number(most))
        say.warn('Redis has used over 90% of its memory, and play stops when it is full. Raise `maxmemory`.');
    if (info.includes('aof_enabled:0'))
      say.warn('A restart of Redis would lose answered presses. Set `appendonly yes`.');
    if (/^maxmemory_policy:(?!noeviction)/m.test(info))
      say.warn('Redis may evict live hunts when it is full. Set `maxmemory-policy noeviction`.');
  } finally {
    await store.close();
  }
}
