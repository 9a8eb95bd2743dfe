import type { Log } from '../../system/log.js';
import { EmbeddedStore } from './embedded.js';
import type { Serving } from './shard-claim.js';
import type { LiveStore } from './store.js';

interface StoreSettings {
  redisUrl?: string;
  dataDir: string;
  log: Log;
  /** Given by a bot, which must be the only one on its shards. */
  serving?: Serving;
}

/** Redis if there is a URL, and otherwise the embedded store, which takes DATA_DIR for this process alone. */
export async function openLiveStore({ redisUrl, dataDir, log, serving }: StoreSettings): Promise<LiveStore> {
  if (!redisUrl) return EmbeddedStore.open(dataDir, log);
  const [{ RedisStore }, { connectRedis }] = await Promise.all([import('./redis.js'), import('./redis-connection.js')]);
  const store = new RedisStore(await connectRedis(redisUrl, log));
  try {
    if (serving) await store.serve(serving);
    return store;
  } catch (error) {
    await store.close();
    throw error;
  }
}
