import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import pg from 'pg';
import { onTestFinished } from 'vitest';

const { TEST_DATABASE_URL = '', TEST_REDIS_URL = '' } = process.env;

/** Takes a clean-up to run later. Inside a test the default will do; in `beforeAll`, pass `cleanUps().later`. */
type Later = (cleanUp: () => void | Promise<void>) => void;

/** For stores that a whole suite shares: `const { later, run } = cleanUps(); afterAll(run)`. */
export function cleanUps() {
  const pending: (() => void | Promise<void>)[] = [];
  const later: Later = (cleanUp) => void pending.unshift(cleanUp);
  const run = async () => {
    for (const cleanUp of pending.splice(0)) await cleanUp();
  };
  return { later, run };
}

/** Use as `describe.skipIf(postgres.missing)(postgres.name, …)`: a skipped suite's name says what it needs. */
function requirement(name: string, ...settings: string[]) {
  const unset = settings.filter((setting) => !process.env[setting]);
  return { missing: unset.length > 0, name: unset.length > 0 ? `${name} (needs ${unset.join(' and ')})` : name };
}

export const postgres = requirement('PostgreSQL', 'TEST_DATABASE_URL');
export const redis = requirement('Redis', 'TEST_REDIS_URL');

function uniqueName() {
  return `deadair_test_${randomBytes(8).toString('hex')}`;
}

export function scratchDataDir(later: Later = onTestFinished) {
  const dataDir = mkdtempSync(join(tmpdir(), 'deadair-'));
  later(() => rmSync(dataDir, { recursive: true, force: true, maxRetries: 3 }));
  return dataDir;
}

export async function queryPostgres(url: string, sql: string) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(sql)).rows;
  } finally {
    await client.end();
  }
}

/** The URL of a new, empty database. */
export async function scratchDatabaseUrl(later: Later = onTestFinished) {
  const url = new URL(TEST_DATABASE_URL);
  const name = uniqueName();
  await queryPostgres(TEST_DATABASE_URL, `CREATE DATABASE ${name}`);
  later(async () => void (await queryPostgres(TEST_DATABASE_URL, `DROP DATABASE ${name} WITH (FORCE)`)));
  url.pathname = name;
  return url.href;
}

/** Runs `use` on a plain connection, with the full names of the keys in a scratch Redis space. */
export async function withRedisKeys<T>(redisUrl: string, use: (keys: string[], client: Redis) => Promise<T> | T) {
  const client = new Redis(TEST_REDIS_URL);
  try {
    return await use(await client.keys(`${new URL(redisUrl).searchParams.get('keyPrefix')}*`), client);
  } finally {
    client.disconnect();
  }
}

/** A Redis URL whose keys no other test can see. */
export function scratchRedisUrl(later: Later = onTestFinished) {
  const url = new URL(TEST_REDIS_URL);
  url.searchParams.set('keyPrefix', `${uniqueName()}:`);
  later(() =>
    withRedisKeys(url.href, async (keys, client) => {
      if (keys.length > 0) await client.del(keys);
    }),
  );
  return url.href;
}

export interface Stores {
  dataDir: string;
  databaseUrl?: string;
  redisUrl?: string;
  /** The same, as a child process's settings. */
  env: { DATA_DIR: string; DATABASE_URL: string; REDIS_URL: string };
}

function stores(dataDir: string, databaseUrl?: string, redisUrl?: string): Stores {
  const env = { DATA_DIR: dataDir, DATABASE_URL: databaseUrl ?? '', REDIS_URL: redisUrl ?? '' };
  return { dataDir, databaseUrl, redisUrl, env };
}

/** `for (const pair of storePairs) describe.skipIf(pair.missing)(pair.name, …)`, then `await pair.create()`. */
export const storePairs = [
  {
    ...requirement('the embedded stores'),
    create: async (later?: Later) => stores(scratchDataDir(later)),
  },
  {
    ...requirement('Redis and PostgreSQL', 'TEST_REDIS_URL', 'TEST_DATABASE_URL'),
    create: async (later?: Later) =>
      stores(scratchDataDir(later), await scratchDatabaseUrl(later), scratchRedisUrl(later)),
  },
];
