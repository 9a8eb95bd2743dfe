import type { InValue } from '@libsql/client';
import { SqliteThread } from '../sqlite-thread.js';
import type { Cell, Connection, Conversions, Row } from './connection.js';
import { BATCH_ROWS, BYTES_IN, BYTES_OUT, convertRow, insertInto } from './connection.js';

const OUT: Conversions<unknown, Cell> = {
  ...BYTES_OUT,
  boolean: Boolean,
  time: (value) => new Date(value as string).toISOString(),
};
const IN: Conversions<Cell, InValue> = {
  ...BYTES_IN,
  boolean: Number,
  // Times are compared as text, so they must be spelt as Prisma spells them.
  time: (cell) => String(cell).replace(/Z$/, '+00:00'),
};

export function connectSqlite(path: string): Connection {
  const thread = new SqliteThread(path);
  const { run } = thread;
  return {
    provider: 'sqlite',
    place: `The archive at ${path}`,
    run,
    async beginSnapshot(): Promise<void> {
      for (const sql of ['PRAGMA busy_timeout = 10000', 'PRAGMA query_only = ON', 'BEGIN']) await run(sql);
    },
    async beginAlone(): Promise<boolean> {
      try {
        // In WAL mode even an idle connection holds a shared lock, which only this locking mode has to wait for.
        const pragmas = ['busy_timeout = 0', 'locking_mode = EXCLUSIVE', 'synchronous = FULL', 'foreign_keys = OFF'];
        for (const pragma of pragmas) await run(`PRAGMA ${pragma}`);
        await run('BEGIN EXCLUSIVE');
        return true;
      } catch (error) {
        if ((error as { code?: string }).code === 'SQLITE_BUSY') return false;
        throw error;
      }
    },
    tableNames: async () => (await run("SELECT name FROM sqlite_schema WHERE type = 'table'")).map(String),
    async *read(table): AsyncGenerator<Row[]> {
      const columns = table.columns.map(({ name }) => `"${name}"`).join();
      for (let after = 0; ; ) {
        const rows = await run(
          `SELECT rowid, ${columns} FROM "${table.name}" WHERE rowid > ${after} ORDER BY rowid LIMIT ${BATCH_ROWS}`,
        );
        if (rows.length === 0) return;
        after = Number(rows.at(-1)?.[0]);
        yield rows.map((row) => convertRow(table, row.slice(1), OUT) as Row);
      }
    },
    async insert(batch): Promise<void> {
      const args = batch.rows.flatMap((row) => convertRow(batch.table, row, IN));
      await thread.execute({ sql: insertInto(batch, () => '?'), args });
    },
    async close(): Promise<void> {
      await run('ROLLBACK').catch(() => undefined);
      await thread.close();
    },
  };
}
