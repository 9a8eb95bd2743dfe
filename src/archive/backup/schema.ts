import Database from 'libsql';
import { silentLog } from '../../system/log.js';
import { type MigrationTarget, migrate } from '../migrate.js';
import type { Kind, Table } from './connection.js';

export const LEDGER = '_prisma_migrations';

const KINDS: Record<string, Kind> = {
  TEXT: 'text',
  INTEGER: 'number',
  REAL: 'number',
  BOOLEAN: 'boolean',
  DATETIME: 'time',
  BLOB: 'bytes',
};

/**
 * Applies every migration inside the caller's transaction and commits it. `then` runs once, when the tables stand as
 * `migration` left them, so that rows put in there go through the later migrations as they would have in place.
 */
export function migrateBy(
  { provider, run }: Pick<MigrationTarget, 'provider' | 'run'>,
  migration: string,
  then: () => unknown,
): Promise<void> {
  const watch = async (sql: string): Promise<unknown[][]> => {
    const rows = await run(sql);
    if (sql.startsWith(`INSERT INTO "${LEDGER}"`) && sql.includes(`'${migration}'`)) await then();
    return rows;
  };
  return migrate({ provider, begin: 'SELECT 1', run: watch }, silentLog);
}

function describeTables(run: (sql: string) => unknown[][]): Table[] {
  const tables = new Map<string, Table>();
  const visit = (name: string, path: string[]): void => {
    if (tables.has(name) || path.includes(name)) return;
    for (const parent of run(`SELECT "table" FROM pragma_foreign_key_list('${name}')`))
      visit(String(parent), [...path, name]);
    const columns = run(`SELECT name, type FROM pragma_table_info('${name}')`).map(([column, type]) => {
      const kind = KINDS[String(type)];
      if (!kind) throw new Error(`A backup has no way to hold ${name}.${column}, which is of type ${type}`);
      return { name: String(column), kind };
    });
    tables.set(name, { name, columns });
  };
  const names = run("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name").map(String);
  for (const name of names) if (name !== LEDGER && !name.startsWith('sqlite_')) visit(name, []);
  return [...tables.values()];
}

/**
 * The archive's tables as a migration left them, each after those that it refers to, or nothing if this version has
 * no such migration. They come from running the migrations in memory, so there is no list to keep up.
 */
export async function tablesAfter(migration: string): Promise<Table[] | undefined> {
  const scratch = new Database(':memory:');
  const run = (sql: string): unknown[][] => {
    if (sql.startsWith('SELECT')) return scratch.prepare(sql).raw().all() as unknown[][];
    scratch.exec(sql);
    return [];
  };
  let tables: Table[] | undefined;
  try {
    run('BEGIN');
    await migrateBy({ provider: 'sqlite', run: async (sql) => run(sql) }, migration, () => {
      tables = describeTables(run);
    });
    return tables;
  } finally {
    scratch.close();
  }
}
