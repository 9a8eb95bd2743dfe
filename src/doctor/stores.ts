import { randomUUID } from 'node:crypto';
import { constants, existsSync } from 'node:fs';
import { access, readdir, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Cluster } from 'ioredis';
import Database from 'libsql';
import pg from 'pg';
import { type MigrationTarget, migrate } from '../archive/migrate.js';
import { RedisStore } from '../hunts/stores/redis.js';
import { connectRedis } from '../hunts/stores/redis-connection.js';
import { parseStoreUrl, unusableDataDir } from '../hunts/stores/store-fault.js';
import { silentLog } from '../system/log.js';
import { count } from '../text/format.js';
import { explained, type Say } from './findings.js';

const LEDGER = '_prisma_migrations';

/** It never opens DATA_DIR/lock, which a running bot holds. */
export async function checkDataDir(dataDir: string, say: Say): Promise<void> {
  let nearest = dataDir;
  while (!existsSync(nearest) && nearest !== dirname(nearest)) nearest = dirname(nearest);
  try {
    if (!(await stat(nearest)).isDirectory()) throw new Error(`${nearest} is a file`);
    await access(nearest, constants.R_OK | constants.W_OK);
  } catch (error) {
    throw unusableDataDir(dataDir, error);
  }
  say.ok(`${dataDir} can be ${nearest === dataDir ? 'written to' : 'created'}.`);
  const damaged = join(dataDir, 'live', 'damaged');
  const setAside = existsSync(damaged) ? (await readdir(damaged)).length : 0;
  if (setAside > 0) say.warn(`${damaged} holds ${count(setAside, 'damaged file')}. Check the disk, then empty it.`);
}

/** A dry run of the real migration, which is given the ledger and changes nothing: an older bot may be running. */
async function missingMigrations(
  provider: MigrationTarget['provider'],
  ledger: MigrationTarget['run'],
): Promise<number> {
  let missing = 0;
  const run = async (sql: string): Promise<unknown[][]> => {
    if (sql.startsWith(`INSERT INTO "${LEDGER}"`)) missing += 1;
    return sql.startsWith('SELECT') && sql.includes(LEDGER) ? ledger(sql) : [];
  };
  await migrate({ provider, begin: '', run }, silentLog);
  return missing;
}

function standing(missing: number): string {
  return missing === 0 ? 'is up to date' : `lacks ${count(missing, 'migration')}, which the next start applies`;
}

export async function checkSqlite(dataDir: string, say: Say): Promise<void> {
  const path = join(dataDir, 'archive.db');
  if (!existsSync(path)) return say.ok(`DATABASE_URL is not set, so the first start creates ${path}.`);
  const remedy = 'Check its permissions, restore a backup, or move it aside to start afresh.';
  await explained(`The archive at ${path} cannot be used`, remedy, async () => {
    await access(path, constants.R_OK | constants.W_OK);
    const database = new Database(path);
    const rows = async (sql: string): Promise<unknown[][]> => database.prepare(sql).raw().all() as unknown[][];
    try {
      database.exec('PRAGMA busy_timeout = 10000; PRAGMA query_only = ON');
      const [[verdict] = []] = await rows('PRAGMA quick_check(1)');
      if (verdict !== 'ok') throw new Error(String(verdict));
      const hasLedger = (await rows(`SELECT 1 FROM sqlite_master WHERE name = '${LEDGER}'`)).length > 0;
      const missing = await missingMigrations('sqlite', async (sql) => (hasLedger ? rows(sql) : []));
      say.ok(`SQLite at ${path} is sound, and ${standing(missing)}.`);
    } finally {
      database.close();
    }
  });
}

export async function checkPostgres(databaseUrl: string, say: Say): Promise<void> {
  const example = 'postgresql://user:password@host:5432/database';
  const url = parseStoreUrl('DATABASE_URL', databaseUrl, ['postgresql:', 'postgres:'], example);
  if ((url.searchParams.get('schema') ?? 'public') !== 'public')
    return say.fail('DATABASE_URL names a schema other than public. Give Dead Air a database of its own.');
  const client = new pg.Client({ connectionString: url.href, connectionTimeoutMillis: 5000, query_timeout: 10_000 });
  // The query in flight rejects with the same error.
  client.on('error', () => {});
  const rows = async (text: string): Promise<unknown[][]> => (await client.query({ text, rowMode: 'array' })).rows;
  const name = `PostgreSQL at ${url.host}`;
  await explained(`${name} cannot be used`, 'Check DATABASE_URL and that PostgreSQL is running.', async () => {
    await client.connect();
    await rows('SET search_path = public');
    const [[hasLedger, mayCreate, readOnly] = []] = await rows(`SELECT to_regclass('${LEDGER}') IS NOT NULL,
      has_schema_privilege('public', 'CREATE'), current_setting('transaction_read_only')::boolean`);
    if (readOnly) return say.fail(`${name} is read-only. Point DATABASE_URL at the primary.`);
    if (!mayCreate) return say.fail(`${name} does not let this user create tables. Make it the database's owner.`);
    const missing = await missingMigrations('postgresql', async (sql) => (hasLedger ? rows(sql) : []));
    say.ok(`${name} answers, and ${standing(missing)}.`);
  }).finally(() => client.end());
}

/** The commands that play needs, on keys that belong to no server. */
async function rehearse(store: RedisStore): Promise<void> {
  const key = { guildId: 'doctor', huntId: randomUUID() };
  await store.loadPack(key.huntId);
  await store.commit({ ...key, revision: 0, state: '', claim: [], release: [], log: [], owed: [] });
  await store.remove(key.guildId, key.huntId);
}

export async function checkRedis(redisUrl: string | undefined, say: Say): Promise<void> {
  if (!redisUrl) return say.ok('REDIS_URL is not set, so live hunts are kept in DATA_DIR.');
  const redis = await connectRedis(redisUrl, silentLog);
  const store = new RedisStore(redis);
  const name = `${redis instanceof Cluster ? 'Redis Cluster' : 'Redis'} at ${new URL(redisUrl).host}`;
  try {
    const remedy = 'It must be a primary, of version 6.2 or later, with free memory, that lets this user run scripts.';
    await explained(`${name} cannot keep a hunt`, remedy, () => rehearse(store));
    say.ok(`${name} can keep a hunt.`);
    const nodes = redis instanceof Cluster ? redis.nodes('master') : [redis];
    const info = (await Promise.all(nodes.map((node) => node.info()))).join('\n');
    if (info.includes('aof_enabled:0'))
      say.warn('A restart of Redis would lose answered presses. Set `appendonly yes`.');
    if (/^maxmemory_policy:(?!noeviction)/m.test(info))
      say.warn('Redis may evict live hunts when it is full. Set `maxmemory-policy noeviction`.');
  } finally {
    await store.close();
  }
}
