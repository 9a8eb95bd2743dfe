import { OperatorError } from '../system/operator-error.js';
import { Prisma } from './generated/sqlite/browser.js';
import type { MigrationTarget } from './migrate.js';

const TABLES: string[] = Object.values(Prisma.ModelName);
const RIGHTS = ['SELECT', 'INSERT', 'UPDATE', 'DELETE'].map((right) => `has_table_privilege(oid, '${right}')`);

/** Each table's name, whether this user may use it, and whether they may alter it. */
const LIST_TABLES = {
  sqlite: "SELECT name, 1, 1 FROM sqlite_master WHERE type = 'table'",
  postgresql: `SELECT relname, ${RIGHTS.join(' AND ')}, pg_has_role(relowner, 'USAGE')
    FROM pg_class WHERE relnamespace = 'public'::regnamespace AND relkind IN ('r', 'p')`,
};

/** Rejects unless the tables are as the ledger has them, and this user can do what comes next. It only reads. */
export async function requireTables(
  { provider, run }: MigrationTarget,
  migrations: 'none' | 'some' | 'all',
): Promise<void> {
  const ours = (await run(LIST_TABLES[provider])).filter(([name]) => TABLES.includes(String(name)));
  if (migrations === 'none' && ours[0]) {
    throw new OperatorError(
      `The database has a table "${ours[0][0]}" that Dead Air did not make. Give Dead Air a database of its own.`,
    );
  }
  const missing = migrations === 'all' && TABLES.find((table) => !ours.some(([name]) => name === table));
  if (missing)
    throw new OperatorError(`The database has lost its table "${missing}". Restore a backup into an empty database.`);
  const barred = ours.find(([, mayUse, mayAlter]) => !mayUse || (migrations === 'some' && !mayAlter));
  if (barred) {
    throw new OperatorError(
      `The user in DATABASE_URL may not change the table "${barred[0]}". Connect as the tables' owner, or use REASSIGN OWNED.`,
    );
  }
}
