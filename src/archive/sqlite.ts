import { setTimeout as sleep } from 'node:timers/promises';
import type { InStatement, Client as LibsqlClient } from '@libsql/client';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import type { Log } from '../system/log.js';
import { causeOf, OperatorError } from '../system/operator-error.js';
import { type Client, type Database, type Readers, TRANSACTION_DEADLINES } from './database.js';
import { PrismaClient } from './generated/sqlite/client.js';
import { longReadsOn } from './long-reads.js';
import { migrate } from './migrate.js';
import { SqliteReader } from './sqlite-reader.js';
import { embeddedPath, SqliteThread, sqliteRemedy } from './sqlite-thread.js';
import { requireTables } from './tables.js';

type Connection = Pick<SqliteThread, 'execute'>;

const READERS = 2;
const BUSY_TIMEOUT = 'PRAGMA busy_timeout = 10000';
const CHECKPOINT = 'PRAGMA wal_checkpoint(TRUNCATE)';
const CHECKPOINT_TRIES = 200;
const CHECKPOINT_RETRY_MS = 50;

/** Prisma's adapter, with its statements sent to the thread. It already lets one transaction in at a time. */
class ThreadAdapter extends PrismaLibSql {
  readonly #thread: Connection;

  constructor(path: string, thread: Connection) {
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
  const pragmas = ['journal_mode = WAL', 'synchronous = FULL', 'secure_delete = ON'];
  await run(BUSY_TIMEOUT);
  for (const pragma of pragmas) await run(`PRAGMA ${pragma}`);
  // A migration may rebuild a table, and dropping the old one must not cascade.
  await run('PRAGMA foreign_keys = OFF');
  await run('BEGIN IMMEDIATE');
  await migrate({ provider: 'sqlite', run }, log);
  await requireTables({ provider: 'sqlite', run }, 'all');
  await run('PRAGMA foreign_keys = ON');
}

function clientOn(path: string, connection: Connection): Client {
  return new PrismaClient({
    adapter: new ThreadAdapter(path, connection),
    transactionOptions: TRANSACTION_DEADLINES,
    errorFormat: 'minimal',
  }) as unknown as Client;
}

/** A checkpoint that waited for a long read would hold up every statement behind it, so this one gives up at once. */
function withoutWaitingToCheckpoint(thread: SqliteThread): Connection {
  return {
    async execute(statement): ReturnType<Connection['execute']> {
      if (typeof statement === 'string' || statement.sql !== CHECKPOINT) return thread.execute(statement);
      await thread.run('PRAGMA busy_timeout = 0');
      return thread.execute(statement).finally(() => thread.run(BUSY_TIMEOUT));
    },
  };
}

/** If a reader outlasts it, as a backup may, the log is cleared by the next one, or on closing. */
async function emptyLog(client: Client): Promise<void> {
  for (let tries = 0; tries < CHECKPOINT_TRIES; tries++) {
    const [outcome] = await client.$queryRawUnsafe<{ busy: number | bigint }[]>(CHECKPOINT);
    if (!Number(outcome?.busy)) return;
    await sleep(CHECKPOINT_RETRY_MS);
  }
}

export function sqliteReaders(dataDir: string): Readers {
  const path = embeddedPath(dataDir);
  const readers = Array.from({ length: READERS }, () => new SqliteReader(path));
  // Each holds its own copy of the schema, of some megabytes, and few bots ever need the second.
  const clients = new Map<SqliteReader, Client>();
  const clientOf = (reader: SqliteReader): Client => {
    const client = clients.get(reader) ?? clientOn(path, reader);
    clients.set(reader, client);
    return client;
  };
  return {
    readLong: longReadsOn(readers.map((reader) => () => clientOf(reader))),
    async close(): Promise<void> {
      await Promise.all([...clients.values()].map((client) => client.$disconnect()));
      await Promise.all(readers.map((reader) => reader.close()));
    },
  };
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
    throw new OperatorError(`The archive at ${path} cannot be used: ${causeOf(error)}. ${sqliteRemedy(error)}`);
  }

  const client = clientOn(path, withoutWaitingToCheckpoint(thread));
  const readers = sqliteReaders(dataDir);
  return {
    client,
    address: { dataDir },
    write: (_guildId, change) => client.$transaction(change),
    readLong: readers.readLong,
    scrub: () => emptyLog(client),
    async close(): Promise<void> {
      await Promise.all([client.$disconnect(), readers.close()]);
      await thread.close();
    },
  };
}
