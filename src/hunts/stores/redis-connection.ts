import type { ConnectionOptions } from 'node:tls';
import { Cluster, Redis } from 'ioredis';
import type { Log } from '../../system/log.js';
import { causeOf, OperatorError, parseStoreUrl, type Remedies, remedyFor } from '../../system/operator-error.js';
import { clusterTls, tlsFor, tlsRemedy } from './redis-tls.js';

/** Short enough that a press can still be told to try again within Discord's 3 s. */
const COMMAND_TIMEOUT_MS = 2000;
const SEEK_PRIMARY_MS = 5000;

// A command that is queued or sent again could apply a press that the member was told had failed.
const OPTIONS = {
  lazyConnect: true,
  autoResendUnfulfilledCommands: false,
  maxRetriesPerRequest: 0,
  commandTimeout: COMMAND_TIMEOUT_MS,
  connectTimeout: 5000,
  // Gives up on a connection that has gone silent without closing.
  socketTimeout: 2 * COMMAND_TIMEOUT_MS,
};

const REFUSALS: Remedies = [
  [/WRONGPASS|NOAUTH|ERR AUTH/, 'Check the user and password in REDIS_URL, and percent-encode any symbols.'],
  [/URI malformed/, 'In REDIS_URL, percent-encode a % in the password as %25.'],
  [/DB index|SELECT is not allowed/, 'Take the database number off the end of REDIS_URL.'],
  [/NOPERM/, 'Let the user in REDIS_URL run that command.'],
  [/Unknown RESP type|Protocol error/, 'What answered is not Redis: check the port in REDIS_URL.'],
];

function retryDelay(attempt: number): number {
  return Math.min(attempt * 100, 1000);
}

/** After a failover the connection is to a replica, and only a new one finds the primary behind the same name. */
function seekPrimary(): (error: Error) => boolean {
  let nextAt = 0;
  return ({ message }) => {
    if (!message.includes('READONLY') || performance.now() < nextAt) return false;
    nextAt = performance.now() + SEEK_PRIMARY_MS;
    return true;
  };
}

/** Connects to one Redis server, or to the whole cluster if that server is part of one. */
export async function connectRedis(redisUrl: string, log: Log): Promise<Redis | Cluster> {
  const url = parseStoreUrl('REDIS_URL', redisUrl, ['redis:', 'rediss:'], 'redis://user:password@host:6379');
  if (!url.hostname || !/^\/?\d*$/.test(url.pathname)) {
    throw new OperatorError(
      'REDIS_URL needs a host and at most a database number after it, as in redis://host:6379/0.',
    );
  }
  const tls = tlsFor(url);
  let redis: Redis | Cluster | undefined;
  try {
    redis = new Redis(url.href, {
      ...OPTIONS,
      tls,
      enableOfflineQueue: false,
      retryStrategy: retryDelay,
      reconnectOnError: seekPrimary(),
    });
    await becomeReady(redis);
    if ((await redis.info('cluster')).includes('cluster_enabled:1')) {
      redis.disconnect();
      redis = clusterAround(redis, tls);
      await becomeReady(redis);
      // A node is connected on its first command, and any that follow are refused until that is done.
      await Promise.allSettled(redis.nodes('master').map((node) => node.ping()));
    }
  } catch (error) {
    redis?.disconnect();
    const remedy = tlsRemedy(error, url) ?? remedyFor(error, REFUSALS) ?? 'Check REDIS_URL and that Redis is running.';
    throw new OperatorError(`Redis at ${url.host} cannot be used: ${causeOf(error, url)}. ${remedy}`);
  }
  logOutages(redis, url, log);
  return redis;
}

function clusterAround(
  { options: { host, port, username, password, keyPrefix } }: Redis,
  tls?: ConnectionOptions,
): Cluster {
  const hosts = (): string[] => cluster.nodes().flatMap(({ options }) => options.host ?? []);
  const cluster: Cluster = new Cluster([{ host, port }], {
    lazyConnect: true,
    enableOfflineQueue: false,
    retryDelayOnFailover: 0,
    retryDelayOnClusterDown: 0,
    clusterRetryStrategy: retryDelay,
    keyPrefix,
    redisOptions: { ...OPTIONS, username, password, tls: tls && clusterTls(tls, hosts) },
  });
  return cluster;
}

/** `connect` rejects with "Connection is closed" whatever went wrong; the cause comes as an event. */
function becomeReady(redis: Redis | Cluster): Promise<void> {
  return new Promise((resolve, reject) => {
    const late = setTimeout(() => reject(new Error('it was not ready within 10 s')), 10_000).unref();
    redis.on('error', reject);
    redis
      .connect()
      .then(resolve, reject)
      .finally(() => clearTimeout(late));
  });
}

function logOutages(redis: Redis | Cluster, url: URL, log: Log): void {
  let down = false;
  redis.on('error', (error) => log.debug({ cause: causeOf(error, url) }, 'Redis connection error'));
  redis.on('reconnecting', () => {
    if (!down) log.warn({ host: url.host }, 'Lost the connection to Redis, and reconnecting');
    down = true;
  });
  redis.on('ready', () => {
    if (down) log.info({ host: url.host }, 'Redis is back');
    down = false;
  });
}
