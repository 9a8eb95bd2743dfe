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
  const lock = new Database(join(dataDir, 'lock'));
  try {
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE');
  } catch (error) {
    lock.close();
    if ((error as { code?: string }).code !== 'SQLITE_BUSY') throw error;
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
