import { mkdir } from 'node:fs/promises';
import type { PackRegistry } from '../packs/registry.js';
import type { Clock } from '../system/clock.js';
import type { Log } from '../system/log.js';
import { unusableDataDir } from '../system/operator-error.js';
import { type Archive, archiveOn } from './archive.js';
import type { Database } from './database.js';
import { ReportFolder } from './report-folder.js';

export interface ArchiveSettings {
  databaseUrl?: string | undefined;
  dataDir: string;
  log: Log;
  packs?: PackRegistry;
  clock?: Clock;
}

/** PostgreSQL if there is a URL, and otherwise SQLite in DATA_DIR, migrated either way. */
export async function openArchive(settings: ArchiveSettings): Promise<Archive> {
  await mkdir(settings.dataDir, { recursive: true }).catch((error: unknown) => {
    throw unusableDataDir(settings.dataDir, error);
  });
  const reports = new ReportFolder(settings.dataDir);
  await reports.create().catch((err: unknown) => settings.log.warn({ err }, 'DATA_DIR/reports cannot be created'));
  const database = await openDatabase(settings);
  return archiveOn(database, reports, settings).catch(async (error: unknown) => {
    await database.close();
    throw error;
  });
}

/** Loads only the driver and the client that it needs. */
export async function openDatabase({ databaseUrl, dataDir, log }: ArchiveSettings): Promise<Database> {
  if (databaseUrl) return (await import('./postgres.js')).openPostgres(databaseUrl, log);
  return (await import('./sqlite.js')).openSqlite(dataDir, log);
}
