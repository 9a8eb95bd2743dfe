import Database from 'libsql';
import { silentLog } from '../../system/log.js';
import { LEDGER, migrate } from '../migrate.js';
import type { Kind, Table } from './connection.js';

const KINDS: Record<string, Kind> = {
  TEXT: 'text',
  INTEGER: 'number',
  REAL: 'number',
  BOOLEAN: 'boolean',
  DATETIME: 'time',
  BLOB: 'bytes',
};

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
    await migrate({ provider: 'sqlite', run: async (sql) => run(sql) }, silentLog, (applied) => {
      if (applied === migration) tables = describeTables(run);
    });
    return tables;
  } finally {
    scratch.close();
  }
}
