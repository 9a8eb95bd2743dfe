import { causeOf, OperatorError, parseStoreUrl } from '../../system/operator-error.js';
import { plainConnection } from '../postgres.js';
import { postgresRemedy } from '../postgres-advice.js';
import { BATCH_ROWS, BYTES_IN, BYTES_OUT, type Connection, convertRow, insertInto, type Row } from './connection.js';

// The driver would read a time with no zone as this machine's local time.
const AS_UTC = 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"';
// Other roles are left out, since a hosted database's own monitor is always connected.
const OTHERS = `SELECT 1 FROM pg_stat_activity
  WHERE datname = current_database() AND usename = session_user AND backend_type = 'client backend' AND pid <> pg_backend_pid()`;

export async function connectPostgres(databaseUrl: string): Promise<Connection> {
  const url = parseStoreUrl('DATABASE_URL', databaseUrl, ['postgresql:', 'postgres:'], 'postgresql://user@host/name');
  const place = `PostgreSQL at ${url.host}${url.pathname}`;
  const { provider, client, run } = plainConnection(url);
  await client.connect().catch((error: unknown) => {
    throw new OperatorError(`${place} cannot be reached: ${causeOf(error, url)}. ${postgresRemedy(error)}`);
  });
  const begin = async (mode: string): Promise<void> =>
    void (await client.query(`BEGIN ${mode}; SET LOCAL search_path = public; SET LOCAL extra_float_digits = 1`));
  return {
    provider,
    place,
    run,
    beginSnapshot: () => begin('ISOLATION LEVEL REPEATABLE READ READ ONLY'),
    async beginAlone(): Promise<boolean> {
      await begin('');
      return (await run(OTHERS)).length === 0;
    },
    tableNames: async () => (await run("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")).map(String),
    async *read(table): AsyncGenerator<Row[]> {
      const columns = table.columns.map(({ name, kind }) =>
        kind === 'time' ? `to_char("${name}", '${AS_UTC}')` : `"${name}"`,
      );
      await run(`DECLARE reading NO SCROLL CURSOR FOR SELECT ${columns.join()} FROM "${table.name}"`);
      for (;;) {
        const rows = await run(`FETCH ${BATCH_ROWS} FROM reading`);
        if (rows.length === 0) break;
        yield rows.map((row) => convertRow(table, row, BYTES_OUT) as Row);
      }
      await run('CLOSE reading');
    },
    async insert(batch): Promise<void> {
      const values = batch.rows.flatMap((row) => convertRow(batch.table, row, BYTES_IN));
      await client.query({ text: insertInto(batch, (position) => `$${position}`), values });
    },
    close: () => client.end(),
  };
}
