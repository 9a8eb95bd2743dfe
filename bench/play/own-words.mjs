// A pack with words that the sound bank lacks, hunts that say them, and proof that one was heard.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, stringify } from 'yaml';
import { ether } from '../../dist/src/features/tools/spirit-box/signal.js';
import { openLiveStore } from '../../dist/src/hunts/stores/open.js';
import { openPackRegistry } from '../../dist/src/packs/registry.js';
import { silentLog } from '../../dist/src/system/log.js';
import { packagePath } from '../../dist/src/system/package-path.js';
import { readOgg } from '../../dist/src/voice/sound/ogg.js';

const madeUp = (pool) =>
  Array.isArray(pool)
    ? pool.map((word) => `${word}ish`)
    : Object.fromEntries(Object.entries(pool).map(([name, inner]) => [name, madeUp(inner)]));

/** Writes into a new folder, for CONTENT_DIR, a pack that replaces every word of the Spirit Box. */
export function writeOwnWords(folder) {
  const { words } = parse(readFileSync(packagePath('content/words.yaml'), 'utf8'));
  mkdirSync(folder);
  writeFileSync(join(folder, 'words.yaml'), stringify({ words: madeUp(words) }));
  return folder;
}

/** Gives the stored hunts that pack, and a lock, which players who tune at random would seldom find. */
export async function giveOwnWords(stores, contentDir) {
  const packs = await openPackRegistry({ contentDir, log: silentLog });
  const { pack, hash } = packs.current();
  await packs.close();
  const store = await openLiveStore({ ...stores, log: silentLog });
  try {
    await store.savePack(hash, JSON.stringify(pack));
    for (const guildId of await store.servers()) {
      for (const { huntId, revision, state } of await store.list(guildId)) {
        const live = { ...JSON.parse(state), packHash: hash };
        ether(live.hunt).forcedLock = true;
        const unchanged = { claim: [], release: [], log: [], owed: [] };
        await store.commit({ guildId, huntId, revision, state: JSON.stringify(live), ...unchanged });
      }
    }
  } finally {
    await store.close();
  }
}

/** How many takes that the bot has synthesised are among these packets. The middle of a word is sent as it is stored. */
export async function takesHeard(dataDir, packets) {
  const cache = join(dataDir, 'whispers', 'whispers');
  const files = existsSync(cache) ? readdirSync(cache).filter((name) => name.endsWith('.opus')) : [];
  const takes = await Promise.all(files.map((name) => readOgg(join(cache, name))));
  return takes.filter((take) => take.slice(8, 14).every((packet) => packets.has(packet.toString('latin1')))).length;
}
