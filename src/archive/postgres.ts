import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import type { Log } from '../system/log.js';
import { causeOf, OperatorError, parseStoreUrl } from '../system/operator-error.js';
import { type Client, type Database, type Readers, TRANSACTION_DEADLINES } from './database.js';
import { PrismaClient } from './generated/postgresql/client.js';
import { longReadsOn } from './long-reads.js';
import { type MigrationTarget, migrate } from './migrate.js';
import { postgresRemedy } from './postgres-advice.js';
import { requireTables } from './tables.js';

/** The advisory lock that Prisma's own command line takes to migrate. */
const MIGRATION_LOCK = 72707369;
const CONNECTIONS = 10;
const LONG_READS = 3;

export function parseDatabaseUrl(databaseUrl: string): URL {
  const example = 'postgresql://user:password@host:5432/database';
  const url = parseStoreUrl('DATABASE_URL', databaseUrl, ['postgresql:', 'postgres:'], example);
  if ((url.searchParams.get('schema') ?? 'public') === 'public') return url;
  throw new OperatorError('DATABASE_URL names a schema other than public. Give Dead Air a database of its own.');
}

const connectionTo = (url: URL): pg.ClientConfig => ({
  connectionString: url.href,
  connectionTimeoutMillis: 5000,
  keepAlive: true,
});

/** The driver reads the certificates that the URL names at once. */
function newClient(url: URL, config: pg.ClientConfig): pg.Client {
  try {
    return new pg.Client({ ...connectionTo(url), ...config });
  } catch (error) {
    throw new OperatorError(
      `DATABASE_URL cannot be used: ${causeOf(error, url)}. Check its sslmode, and the files that sslrootcert, sslcert and sslkey name.`,
    );
  }
}

/** One connection outside Prisma, not yet open. */
export function plainConnection(url: URL, queryTimeoutMs = 600_000): MigrationTarget & { client: pg.Client } {
  const client = newClient(url, { query_timeout: queryTimeoutMs });
  // The query in flight rejects with the same error.
  client.on('error', () => {});
  return { provider: 'postgresql', client, run: async (text) => (await client.query({ text, rowMode: 'array' })).rows };
}

function clientOn(url: URL, log: Log): Client {
  const onLoss = (error: Error): void => log.warn({ cause: causeOf(error, url) }, 'Lost a connection to PostgreSQL');
  return new PrismaClient({
    // One connection stays open, which is how `deadair restore` can tell that a bot is running.
    adapter: new PrismaPg(
      { ...connectionTo(url), min: 1, max: CONNECTIONS, query_timeout: 30_000 },
      { onPoolError: onLoss, onConnectionError: onLoss },
    ),
    transactionOptions: TRANSACTION_DEADLINES,
    errorFormat: 'minimal',
  });
}

const readersOn = (client: Client): Readers => ({
  readLong: longReadsOn(Array.from({ length: LONG_READS }, () => () => client)),
  close: () => client.$disconnect(),
});

export const postgresReaders = (databaseUrl: string, log: Log): Readers =>
  readersOn(clientOn(parseDatabaseUrl(databaseUrl), log));

export async function openPostgres(databaseUrl: string, log: Log): Promise<Database> {
  const url = parseDatabaseUrl(databaseUrl);
  const connection = plainConnection(url);
  try {
    await connection.client.connect();
    // Prisma looks for its tables in public, whatever the role's own search path says.
    await connection.run(`BEGIN; SET LOCAL search_path = public; SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`);
    await migrate(connection, log);
    await requireTables(connection, 'all');
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(
      `PostgreSQL at ${url.host} cannot be used: ${causeOf(error, url)}. ${postgresRemedy(error)}`,
    );
  } finally {
    await connection.client.end();
  }

  const client = clientOn(url, log);
  return {
    client,
    address: { databaseUrl },
    ...readersOn(client),
    write: (guildId, change) =>
      client.$transaction(async (transaction) => {
        await transaction.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${guildId}, 0))`;
        return change(transaction);
      }),
    // Deleted rows leave PostgreSQL's files when it vacuums.
    scrub: async () => {},
  };
}
