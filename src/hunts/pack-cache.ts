import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Pack } from '../engine/index.js';
import { readStoredPack } from '../packs/compact.js';
import type { LiveStore } from './stores/store.js';

export interface HashedPack {
  pack: Pack;
  hash: string;
  /** What to store in place of its plain JSON. */
  compact?: string;
}

/** A damaged pack is as lost as a missing one, and must not look like a store that is down. */
function parsePack(hash: string, text: string): Pack | undefined {
  try {
    return hash.endsWith(createHash('sha256').update(text).digest('hex')) ? readStoredPack(text) : undefined;
  } catch {
    return undefined;
  }
}

/** A hunt names its pack by hash, so that no edit, restart or upgrade changes it. Hunts that share one share a copy. */
export class PackCache {
  readonly #store: LiveStore;
  readonly #packs: LRUCache<string, Pack>;
  readonly #texts = new WeakMap<Pack, string>();

  constructor(store: LiveStore) {
    this.#store = store;
    this.#packs = new LRUCache({
      max: 16,
      fetchMethod: async (hash) => {
        const text = (await store.loadPack(hash)) ?? '';
        const pack = parsePack(hash, text);
        if (pack) this.#texts.set(pack, text);
        return pack;
      },
    });
  }

  /** Saved with every new hunt, since the store drops a pack that has not been saved for a while. */
  async keep({ pack, hash, compact }: HashedPack): Promise<void> {
    const json = compact ?? this.#texts.get(pack) ?? JSON.stringify(pack);
    this.#texts.set(pack, json);
    await this.#store.savePack(hash, json);
    this.#packs.set(hash, pack);
  }

  find(hash: string): Promise<Pack | undefined> {
    return this.#packs.fetch(hash);
  }

  /** For an upload that no hunt needs any more. */
  drop(hash: string): Promise<void> {
    // Deleting one that is being fetched would fail that fetch.
    if (this.#packs.peek(hash)) this.#packs.delete(hash);
    return this.#store.dropPack(hash);
  }
}

/** A server's uploaded pack is filed under its id, so that it can go with that server's last hunt. */
export function serversOwnHash(guildId: string, hash: string): string {
  return `${guildId}-${hash}`;
}

export function isServersOwn(guildId: string, hash: string): boolean {
  return hash.startsWith(serversOwnHash(guildId, ''));
}
