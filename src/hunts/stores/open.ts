import type { Log } from '../../system/log.js';
import { EmbeddedStore } from './embedded.js';
import { RedisStore } from './redis.js';
import { connectRedis } from './redis-connection.js';
import type { LiveStore } from './store.js';

export interface LiveStoreSettings {
  redisUrl?: string | undefined;
  dataDir: string;
  log: Log;
}

/** Redis if there is a URL, and otherwise the embedded store, which takes DATA_DIR for this process alone. */
export async function openLiveStore({ redisUrl, dataDir, log }: LiveStoreSettings): Promise<LiveStore> {
  return redisUrl ? new RedisStore(await connectRedis(redisUrl, log)) : EmbeddedStore.open(dataDir, log);
}
