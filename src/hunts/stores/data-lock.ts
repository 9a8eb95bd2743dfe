import { accessSync, constants, existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type Libsql from 'libsql';
import { OperatorError } from '../../system/operator-error.js';

/**
 * Takes DATA_DIR for this process and returns a function that releases it. Node has no file locks, so this holds a write
 * transaction on an empty SQLite file: the system ends it with the process, and there is no stale lock to time out.
 */
export function lockDataDir(dataDir: string): () => void {
  // Only now, since some machines that can use Redis have no build of it.
  const Database: typeof Libsql = createRequire(import.meta.url)('libsql');
  const path = join(dataDir, 'lock');
  // SQLite would open a file that it may not write, and lock nothing.
  accessSync(existsSync(path) ? path : dataDir, constants.W_OK);
  const lock = new Database(path);
  try {
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE');
  } catch (error) {
    lock.close();
    const { code } = error as { code?: string };
    if (code === 'SQLITE_NOTADB') throw new OperatorError(`${path} should be an empty file. Delete it.`);
    if (code !== 'SQLITE_BUSY') throw error;
    throw new OperatorError(
      `Another Dead Air process is using DATA_DIR (${dataDir}). Stop it, or give this one a different DATA_DIR.`,
    );
  }
  return () => {
    if (!lock.open) return;
    lock.exec('ROLLBACK');
    lock.close();
  };
}
