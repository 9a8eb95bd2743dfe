// A look at a stored hunt, for the scripted players that advise the crews, and to tell what a press starts from.
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { openLiveStore } from '../../dist/src/hunts/stores/open.js';
import { loadBuiltInPack } from '../../dist/src/packs/load.js';
import { silentLog } from '../../dist/src/system/log.js';

export const { pack } = loadBuiltInPack();

/** The embedded store is locked by the bot, so its files are read directly. */
function embeddedFiles(dataDir) {
  const folder = join(dataDir, 'live', 'hunts');
  const names = new Map();
  return {
    async load(guildId, huntId) {
      const isIts = (name) => name.startsWith(`${guildId}-${huntId}-`) && name.endsWith('.json');
      names.set(huntId, names.get(huntId) ?? (await readdir(folder)).find(isIts));
      return JSON.parse(await readFile(join(folder, names.get(huntId)), 'utf8')).content.live;
    },
    close: () => undefined,
  };
}

export async function openWindow({ redisUrl, dataDir }) {
  const store = redisUrl ? await openLiveStore({ redisUrl, log: silentLog }) : embeddedFiles(dataDir);
  return {
    /** Nothing while the store is away. */
    async look(guildId, huntId) {
      const stored = await store.load(guildId, huntId).catch(() => undefined);
      return stored && JSON.parse(stored.state);
    },
    close: () => store.close(),
  };
}
