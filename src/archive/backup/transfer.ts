import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { silentLog } from '../../system/log.js';
import { OperatorError, unusableDataDir } from '../../system/operator-error.js';
import { LEDGER, migrate } from '../migrate.js';
import { ReportFolder } from '../report-folder.js';
import type { Batch, Connection, Contents, Table } from './connection.js';
import { tablesAfter } from './schema.js';

/** How many rows each table had. One with none is left out. */
export type Tally = Record<string, number>;

/** Nothing for a database that Dead Air has never used. */
async function schemaIn(database: Connection): Promise<{ migration: string; tables: Table[] } | undefined> {
  if (!(await database.tableNames()).includes(LEDGER)) return undefined;
  const migration = (await database.run(`SELECT "migration_name" FROM "${LEDGER}"`)).map(String).sort().at(-1);
  if (!migration) return undefined;
  const tables = await tablesAfter(migration);
  if (tables) return { migration, tables };
  throw new OperatorError(
    `${database.place} has a migration that this version of Dead Air does not know (${migration}). Use the version that made it.`,
  );
}

/** Reads within the caller's transaction. It does not migrate, so a backup before an upgrade changes nothing. */
export async function contentsOf(database: Connection): Promise<Contents> {
  const schema = await schemaIn(database);
  if (!schema) throw new OperatorError(`${database.place} holds no archive. Check DATABASE_URL and DATA_DIR.`);
  async function* batches(tables: Table[]): AsyncGenerator<Batch> {
    for (const table of tables) for await (const rows of database.read(table)) yield { table, rows };
  }
  return { migration: schema.migration, batches: batches(schema.tables) };
}

/** The tally fills as the batches are read. */
export function tallied({ migration, batches }: Contents): Contents & { tally: Tally } {
  const tally: Tally = {};
  async function* counted(): AsyncGenerator<Batch> {
    for await (const batch of batches) {
      tally[batch.table.name] = (tally[batch.table.name] ?? 0) + batch.rows.length;
      yield batch;
    }
  }
  return { migration, batches: counted(), tally };
}

/** Takes away the empty tables of an earlier start, so that they can be built again as the rows expect them. */
async function clear(database: Connection): Promise<void> {
  const schema = await schemaIn(database);
  if (!schema) return;
  for (const { name } of schema.tables.toReversed()) {
    // Otherwise a row could arrive between the check and the drop.
    if (database.provider === 'postgresql') await database.run(`LOCK TABLE "${name}"`);
    if ((await database.run(`SELECT 1 FROM "${name}" LIMIT 1`)).length > 0) {
      const remedy = database.provider === 'sqlite' ? 'Use a new DATA_DIR' : 'Point DATABASE_URL at a new database';
      throw new OperatorError(`${database.place} already holds data, and nothing is ever written over it. ${remedy}.`);
    }
    await database.run(`DROP TABLE "${name}"`);
  }
  await database.run(`DROP TABLE "${LEDGER}"`);
}

/** A report's file is a copy of its row. One that is already there is left as it is. */
async function writeReports({ table, rows }: Batch, dataDir: string): Promise<void> {
  const folder = new ReportFolder(dataDir);
  const column = (wanted: string): number => table.columns.findIndex(({ name }) => name === wanted);
  for (const row of rows) {
    const fileName = String(row[column('fileName')]);
    if (fileName !== basename(fileName)) throw new Error("a report's file name is a path");
    if (existsSync(join(dataDir, 'reports', fileName))) continue;
    await folder.write(fileName, String(row[column('text')])).catch((error: unknown) => {
      throw unusableDataDir(dataDir, error);
    });
  }
}

/** Fills an empty database within the caller's transaction, brings it up to date, and commits. */
export async function load(database: Connection, { migration, batches }: Contents, dataDir: string): Promise<void> {
  await clear(database);
  await migrate(database, silentLog, async (applied) => {
    // The rows go into the tables that they came from, and then through the later migrations as they would have in place.
    if (applied !== migration) return;
    for await (const batch of batches) {
      await database.insert(batch);
      // Before the commit, so that after a full disk the same command can be run again.
      if (batch.table.name === 'Report') await writeReports(batch, dataDir);
    }
  });
}
