import { existsSync, mkdirSync } from 'node:fs';
import { lockDataDir } from '../../hunts/stores/data-lock.js';
import { causeOf, OperatorError, unusableDataDir } from '../../system/operator-error.js';
import { embeddedPath } from '../sqlite-thread.js';
import type { Connection } from './connection.js';
import { readBackup, writeBackup } from './file.js';
import { connectPostgres } from './postgres.js';
import { connectSqlite } from './sqlite.js';
import { contentsOf, load, type Tally, tallied } from './transfer.js';

export interface ArchivePlace {
  dataDir: string;
  databaseUrl?: string | undefined;
}

async function connected<T>(
  { dataDir, databaseUrl }: ArchivePlace,
  use: (database: Connection) => Promise<T>,
): Promise<T> {
  const database = databaseUrl ? await connectPostgres(databaseUrl) : connectSqlite(embeddedPath(dataDir));
  try {
    return await use(database);
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    const cause = causeOf(error, databaseUrl ? new URL(databaseUrl) : undefined);
    throw new OperatorError(
      `${database.place} is as it was, since the copy failed: ${cause}. Mend that and try again.`,
    );
  } finally {
    await database.close();
  }
}

/** The lock finds a bot on the embedded live store, and the database's own check finds one on Redis. */
function alone<T>(place: ArchivePlace, use: (database: Connection) => Promise<T>): Promise<T> {
  return connected(place, async (database) => {
    if (await database.beginAlone()) return use(database);
    throw new OperatorError(`${database.place} is in use. Stop every Dead Air process, and any other client, first.`);
  });
}

async function holdingDataDir<T>(dataDir: string, use: () => Promise<T>): Promise<T> {
  let unlock: () => void;
  try {
    mkdirSync(dataDir, { recursive: true });
    unlock = lockDataDir(dataDir);
  } catch (error) {
    throw unusableDataDir(dataDir, error);
  }
  return use().finally(unlock);
}

/** Opening a SQLite file that is not there would create it. */
function requireEmbedded(dataDir: string): void {
  if (existsSync(embeddedPath(dataDir))) return;
  throw new OperatorError(`There is no archive at ${embeddedPath(dataDir)}. Check DATA_DIR and DATABASE_URL.`);
}

/** Writes the archive as it stood at one moment. The bot may be running. */
export async function backUp(place: ArchivePlace, path: string, now: Date): Promise<Tally> {
  if (existsSync(path)) throw new OperatorError(`${path} is already there. Name a new file.`);
  if (!place.databaseUrl) requireEmbedded(place.dataDir);
  return connected(place, async (database) => {
    await database.beginSnapshot();
    const contents = tallied(await contentsOf(database));
    await writeBackup(path, contents, now);
    return contents.tally;
  });
}

/** Reads a backup to its end, and touches no database. */
export function checkBackup(path: string): Promise<{ tally: Tally; madeAt: string }> {
  return readBackup(path, async (contents, madeAt) => {
    const { batches, tally } = tallied(contents);
    for await (const _batch of batches);
    return { tally, madeAt };
  });
}

/** All of it or none of it, into an empty database. */
export async function restore(place: ArchivePlace, path: string): ReturnType<typeof checkBackup> {
  const found = await checkBackup(path);
  await holdingDataDir(place.dataDir, () =>
    alone(place, (database) => readBackup(path, (contents) => load(database, contents, place.dataDir))),
  );
  return found;
}

/** Copies the embedded database into an empty PostgreSQL one, and leaves the original as it is. */
export async function moveToPostgres({ dataDir, databaseUrl }: ArchivePlace): Promise<Tally> {
  if (!databaseUrl) throw new OperatorError('DATABASE_URL is not set. Set it to the PostgreSQL database to move to.');
  requireEmbedded(dataDir);
  return holdingDataDir(dataDir, () =>
    alone({ dataDir }, async (embedded) => {
      const contents = tallied(await contentsOf(embedded));
      await alone({ dataDir, databaseUrl }, (postgres) => load(postgres, contents, dataDir));
      return contents.tally;
    }),
  );
}
