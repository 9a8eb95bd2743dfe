import { createHash, randomUUID } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { asBrokenInstall } from '../system/broken-install.js';
import type { Log } from '../system/log.js';
import { OperatorError } from '../system/operator-error.js';
import { packagePath } from '../system/package-path.js';

/** One connection, outside Prisma. */
export interface MigrationTarget {
  provider: 'postgresql' | 'sqlite';
  run(sql: string): Promise<unknown[][]>;
}

interface Migration {
  name: string;
  sql: string;
  checksum: string;
}

/** Prisma's own table of applied migrations, so that its command line can read the database too. */
export const LEDGER = '_prisma_migrations';
export const READ_LEDGER = `SELECT "migration_name", "checksum" FROM "${LEDGER}"`;
const CREATE_LEDGER = `CREATE TABLE IF NOT EXISTS "${LEDGER}" (
  "id" VARCHAR(36) PRIMARY KEY,
  "checksum" VARCHAR(64) NOT NULL,
  "finished_at" TIMESTAMPTZ,
  "migration_name" VARCHAR(255) NOT NULL,
  "logs" TEXT,
  "rolled_back_at" TIMESTAMPTZ,
  "started_at" TIMESTAMPTZ NOT NULL DEFAULT CURRENT_TIMESTAMP,
  "applied_steps_count" INTEGER NOT NULL DEFAULT 0
)`;

async function readMigrations(folder: string): Promise<Migration[]> {
  const names = (await readdir(folder)).filter((name) => /^\d+_\w+$/.test(name)).sort();
  return Promise.all(
    names.map(async (name) => {
      // Git may have given the file Windows line ends.
      const sql = (await readFile(join(folder, name, 'migration.sql'), 'utf8')).replaceAll('\r\n', '\n');
      return { name, sql, checksum: createHash('sha256').update(sql).digest('hex') };
    }),
  );
}

/** Takes the rows of `READ_LEDGER`. */
export async function missingMigrations(
  provider: MigrationTarget['provider'],
  applied: unknown[][],
): Promise<Migration[]> {
  const migrations = await readMigrations(packagePath('prisma', 'migrations', provider)).catch((error: unknown) => {
    throw asBrokenInstall(error) ?? error;
  });
  for (const [name, checksum] of applied) {
    if (migrations.some((migration) => migration.name === name && migration.checksum === checksum)) continue;
    throw new OperatorError(
      `The database has a migration that this version of Dead Air does not know (${name}). Run the version that made it, or use another database.`,
    );
  }
  return migrations.filter(({ name }) => !applied.some(([appliedName]) => appliedName === name));
}

/**
 * Applies every missing migration in the caller's transaction, and commits it. After a failure the caller closes the
 * connection, which rolls back.
 */
export async function migrate(
  { provider, run }: MigrationTarget,
  log: Log,
  afterEach?: (migration: string) => unknown,
): Promise<void> {
  await run(provider === 'sqlite' ? CREATE_LEDGER.replaceAll('TIMESTAMPTZ', 'DATETIME') : CREATE_LEDGER);
  const missing = await missingMigrations(provider, await run(READ_LEDGER));
  for (const { name, sql, checksum } of missing) {
    for (const statement of sql.split(/;\n/)) if (statement.replace(/--.*/g, '').trim()) await run(statement);
    await run(`INSERT INTO "${LEDGER}" ("id", "checksum", "finished_at", "migration_name", "applied_steps_count")
      VALUES ('${randomUUID()}', '${checksum}', CURRENT_TIMESTAMP, '${name}', 1)`);
    await afterEach?.(name);
  }
  await run('COMMIT');
  if (missing.length > 0) log.info({ migrations: missing.map(({ name }) => name) }, 'Migrated the archive');
}
