// Asks Prisma's schema engine, in its WebAssembly build, what SQL the migrations lack. It touches no real database.
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { PGlite } from '@electric-sql/pglite';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import * as bindings from '@prisma/schema-engine-wasm/schema_engine_bg';
import { PrismaPGlite } from 'pglite-prisma-adapter';
import { schemaFor } from './prisma-schema.mjs';

// Optimising the engine and PostgreSQL takes longer than their one short job does.
setFlagsFromString('--liftoff-only');

const binary = readFileSync(new URL('schema_engine_bg.wasm', import.meta.resolve('@prisma/schema-engine-wasm')));
const { instance } = await WebAssembly.instantiate(binary, { './schema_engine_bg.js': bindings });
bindings.__wbg_set_wasm(instance.exports);
instance.exports.__wbindgen_start();

function migrationsIn(folder) {
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => /^\d/.test(name)) : [];
  return names.sort().map((name) => ({ name, sql: readFileSync(join(folder, name, 'migration.sql'), 'utf8') }));
}

async function diff(adapter, from, files) {
  const datamodels = files.map(({ path, content }) => [path, content]);
  const engine = await bindings.SchemaEngine.new(
    { datamodels },
    () => {},
    bindMigrationAwareSqlAdapterFactory(adapter),
  );
  const { exitCode, stdout } = await engine.diff({
    from,
    to: { tag: 'schemaDatamodel', files },
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  return exitCode === 0 ? undefined : stdout;
}

async function onPostgresql(migrations, files) {
  const database = new PGlite();
  const migrationDirectories = migrations.map(({ name, sql }) => ({
    path: name,
    migrationFile: { path: 'migration.sql', content: { tag: 'ok', value: sql } },
  }));
  const lockfile = { path: 'migration_lock.toml', content: 'provider = "postgresql"' };
  const from = { tag: 'migrations', baseDir: '.', lockfile, shadowDbInitScript: '', migrationDirectories };
  try {
    return await diff(new PrismaPGlite(database), from, files);
  } finally {
    if (!database.closed) await database.close();
  }
}

// Replaying migrations by itself, the engine reports false drift on SQLite, so it is shown a migrated file.
async function onSqlite(migrations, files) {
  const scratch = mkdtempSync(join(tmpdir(), 'deadair-drift-'));
  try {
    const adapter = new PrismaLibSql({ url: pathToFileURL(join(scratch, 'scratch.db')).href });
    const database = await adapter.connect();
    for (const { sql } of migrations) await database.executeScript(sql);
    await database.dispose();
    return await diff(adapter, { tag: 'schemaDatasource', files, configDir: scratch }, files);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** The SQL that takes a migrated database to the schema in `folder`, or undefined if it is there already. */
export function missingSql(provider, folder) {
  const files = [{ path: 'schema.prisma', content: schemaFor(provider, folder) }];
  return (provider === 'sqlite' ? onSqlite : onPostgresql)(migrationsIn(join(folder, 'migrations', provider)), files);
}
