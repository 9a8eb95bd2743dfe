import { openArchive } from '../archive/open.js';
import { openLiveStore } from '../hunts/stores/open.js';
import { eraseStoredServer } from '../servers/erasure.js';
import { type Clock, systemClock } from '../system/clock.js';
import { silentLog } from '../system/log.js';
import { OperatorError } from '../system/operator-error.js';
import { count } from '../text/format.js';
import type { Settings } from './settings.js';

/** Erases all that is kept of one server, and resolves with a line to print. It needs no token. */
export async function eraseServer(settings: Settings, guildId: string, clock: Clock = systemClock): Promise<string> {
  if (!/^\d{15,20}$/.test(guildId)) {
    throw new OperatorError(
      "A server's id is a number of about 18 digits. In Discord, turn on Developer Mode and use Copy Server ID.",
    );
  }
  const common = { dataDir: settings.DATA_DIR, log: silentLog };
  const store = await openLiveStore({ ...common, redisUrl: settings.REDIS_URL });
  try {
    const archive = await openArchive({ ...common, databaseUrl: settings.DATABASE_URL });
    const { hunts, files } = await eraseStoredServer({ archive, store, clock }, guildId)
      .then(async (erased) => ({ ...erased, files: await archive.erase.filesLeft(guildId) }))
      .finally(() => archive.close());
    if (files > 0) {
      throw new OperatorError(
        `Server ${guildId} is erased, all but ${count(files, 'report file')}. Make DATA_DIR/reports writable, and the bot deletes what is left.`,
      );
    }
    return `Erased server ${guildId}: ${count(hunts, 'finished hunt')}, and any reports, live hunts and settings.`;
  } finally {
    await store.close();
  }
}
