import type { InStatement, Client as LibsqlClient } from '@libsql/client';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import type { Log } from '../system/log.js';
import { causeOf, OperatorError } from '../system/operator-error.js';
import { type Client, type Database, TRANSACTION_DEADLINES } from './database.js';
import { PrismaClient } from './generated/sqlite/client.js';
import { migrate } from './migrate.js';
import { embeddedPath, SqliteThread } from './sqlite-thread.js';

/** Prisma's adapter, with its statements sent to the thread. It already lets one transaction in at a time. */
class ThreadAdapter extends PrismaLibSql {
  readonly #thread: SqliteThread;

  constructor(path: string, thread: SqliteThread) {
    super({ url: path });
    this.#thread = thread;
  }

  override createClient(): LibsqlClient {
    const execute = (statement: InStatement): Promise<unknown> => this.#thread.execute(statement);
    const rollback = (): Promise<unknown> => execute('ROLLBACK');
    // A failed COMMIT can leave the transaction open, and there is only the one connection.
    const commit = (): Promise<unknown> =>
      execute('COMMIT').catch(async (error: unknown) => {
        await rollback().catch(() => undefined);
        throw error;
      });
    const transaction = (): Promise<object> => execute('BEGIN IMMEDIATE').then(() => ({ execute, commit, rollback }));
    // These are all that the adapter calls on behalf of Prisma's client.
    return { execute, transaction, close: () => {} } as unknown as LibsqlClient;
  }
}

async function prepare({ run }: SqliteThread, log: Log): Promise<void> {
  // A record is settled once it is saved, so a commit must outlast a power cut.
  const pragmas = ['busy_timeout = 10000', 'journal_mode = WAL', 'synchronous = FULL', 'secure_delete = ON'];
  for (const pragma of pragmas) await run(`PRAGMA ${pragma}`);
  // A migration may rebuild a table, and dropping the old one must not cascade.
  await run('PRAGMA foreign_keys = OFF');
  await run('BEGIN IMMEDIATE');
  await migrate({ provider: 'sqlite', run }, log);
  await run('PRAGMA foreign_keys = ON');
}

export async function openSqlite(dataDir: string, log: Log): Promise<Database> {
  const path = embeddedPath(dataDir);
  const thread = new SqliteThread(path);
  try {
    await prepare(thread, log);
  } catch (error) {
    await thread.execute('ROLLBACK').catch(() => undefined);
    await thread.close();
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(
      `The archive at ${path} cannot be used: ${causeOf(error)}. Check its permissions, restore a backup, or move it aside to start afresh.`,
    );
  }

  const client = new PrismaClient({
    adapter: new ThreadAdapter(path, thread),
    transactionOptions: TRANSACTION_DEADLINES,
    errorFormat: 'minimal',
  }) as unknown as Client;
  return {
    client,
    write: (_guildId, change) => client.$transaction(change),
    scrub: async () => void (await client.$queryRaw`PRAGMA wal_checkpoint(TRUNCATE)`),
    async close(): Promise<void> {
      await client.$disconnect();
      await thread.close();
    },
  };
}
