import type { Log } from '../../system/log.js';
import { EmbeddedStore } from './embedded.js';
import { RedisStore } from './redis.js';
import { connectRedis } from './redis-connection.js';
import type { LiveStore } from './store.js';

/** Redis if there is a URL, and otherwise the embedded store, which takes DATA_DIR for this process alone. */
export async function openLiveStore(settings: { redisUrl?: string; dataDir: string; log: Log }): Promise<LiveStore> {
  const { redisUrl, dataDir, log } = settings;
  return redisUrl ? new RedisStore(await connectRedis(redisUrl, log)) : EmbeddedStore.open(dataDir, log);
}
