import { openArchive } from '../archive/open.js';
import { Hunts } from '../hunts/hunts.js';
import type { HashedPack } from '../hunts/pack-cache.js';
import { openLiveStore } from '../hunts/stores/open.js';
import { openPackRegistry } from '../packs/registry.js';
import { Cooldowns } from '../servers/cooldowns.js';
import { eraseMemberEverywhere, eraseStoredServer, type Stores } from '../servers/erasure.js';
import { Servers } from '../servers/servers.js';
import { type Clock, systemClock } from '../system/clock.js';
import { silentLog as log } from '../system/log.js';
import { OperatorError } from '../system/operator-error.js';
import { count } from '../text/format.js';
import { Parts } from './parts.js';
import type { Settings } from './settings.js';

function requireId(id: string, whose: 'server' | 'member'): void {
  if (/^\d{15,20}$/.test(id)) return;
  const item = whose === 'server' ? 'Copy Server ID' : 'Copy User ID';
  throw new OperatorError(
    `A ${whose}'s id is a number of about 18 digits. In Discord, turn on Developer Mode and use ${item}.`,
  );
}

async function withStores(
  { DATA_DIR: dataDir, REDIS_URL: redisUrl, DATABASE_URL: databaseUrl }: Settings,
  clock: Clock,
  work: (stores: Stores, parts: Parts) => Promise<string>,
): Promise<string> {
  const parts = new Parts(log);
  try {
    const store = parts.keep(await openLiveStore({ dataDir, log, redisUrl }));
    const archive = parts.keep(await openArchive({ dataDir, log, databaseUrl }));
    return await work({ archive, store, clock }, parts);
  } finally {
    await parts.close();
  }
}

/** Erases all that is kept of one server, and resolves with a line to print. It needs no token. */
export async function eraseServer(settings: Settings, guildId: string, clock: Clock = systemClock): Promise<string> {
  requireId(guildId, 'server');
  return withStores(settings, clock, async (stores) => {
    const { hunts } = await eraseStoredServer(stores, guildId);
    const files = await stores.archive.erase.filesLeft(guildId);
    if (files > 0) {
      throw new OperatorError(
        `Server ${guildId} is erased, all but ${count(files, 'report file')}. Make DATA_DIR/reports writable, and the bot deletes what is left.`,
      );
    }
    return `Erased server ${guildId}: ${count(hunts, 'finished hunt')}, and any reports, live hunts and settings.`;
  });
}

/** What `/privacy forget` does, for a member who can no longer run it there. */
export async function eraseMember(
  settings: Settings,
  guildId: string,
  memberId: string,
  clock: Clock = systemClock,
): Promise<string> {
  requireId(guildId, 'server');
  requireId(memberId, 'member');
  return withStores(settings, clock, async (stores, { keep }) => {
    const packs = keep(await openPackRegistry({ contentDir: settings.CONTENT_DIR, log }));
    const servers = keep(new Servers({ ...stores, packs, log }));
    const cooldowns = keep(new Cooldowns({ ...stores, servers, log }));
    const packsOf = async (): Promise<HashedPack[]> => [packs.current(), await servers.content(guildId)];
    const hunts = keep(new Hunts({ ...stores, packsOf, log }));
    hunts.listen(cooldowns);
    const erased = await eraseMemberEverywhere({ ...stores, hunts, cooldowns }, guildId, memberId);
    await servers.rules(guildId);
    const bar = servers.bars(guildId, memberId) ? " A moderator's bar on them stays." : '';
    return `Erased member ${memberId} from server ${guildId}: ${count(erased.hunts, 'hunt')}, and any puzzles and choices.${bar}`;
  });
}
