import { existsSync } from 'node:fs';
import Database from 'libsql';
import { OperatorError } from '../system/operator-error.js';

/** Marks a SQLite file as ours, so that no other is ever written over. */
const APPLICATION_ID = 0x706c6179;
const LONGEST_WAIT_MS = 60_000;

function explain(path: string, error: unknown): OperatorError {
  const { code, message } = error as { code?: string; message: string };
  if (code === 'SQLITE_BUSY') return new OperatorError(`Another process has held ${path} for a minute.`);
  if (code === 'SQLITE_NOTADB') return foreign(path);
  return new OperatorError(
    `${path} cannot be used for the state. Check that its folder can be written to. (${message})`,
  );
}

const foreign = (path: string): OperatorError =>
  new OperatorError(`${path} was not made by "deadair play", so it is left alone. Give another --state.`);

/** One text in a file, held by one process at a time. SQLite gives the lock, which ends with its process. */
export class StateFile {
  readonly #database: Database.Database;

  /** Waits for whoever holds it. */
  constructor(path: string, { create = false } = {}) {
    if (!create && !existsSync(path)) throw new OperatorError(`There is no hunt in ${path}. Start one with "new".`);
    try {
      this.#database = new Database(path);
      this.#database.exec(`PRAGMA busy_timeout = ${LONGEST_WAIT_MS}; PRAGMA synchronous = OFF; BEGIN IMMEDIATE`);
    } catch (error) {
      throw explain(path, error);
    }
    if (this.#value('PRAGMA application_id') === APPLICATION_ID) return;
    if (!create || this.#value('SELECT count(*) FROM sqlite_schema') !== 0) {
      this.close();
      throw foreign(path);
    }
    this.#database.exec(`PRAGMA application_id = ${APPLICATION_ID}; CREATE TABLE play (state TEXT)`);
  }

  read(): string {
    return String(this.#value('SELECT state FROM play'));
  }

  write(text: string): void {
    this.#database.prepare('REPLACE INTO play (rowid, state) VALUES (1, ?)').run([text]);
    this.#database.exec('COMMIT');
  }

  close(): void {
    if (this.#database.inTransaction) this.#database.exec('ROLLBACK');
    this.#database.close();
  }

  #value(query: string): unknown {
    return (this.#database.prepare(query).raw().all() as unknown[][])[0]?.[0];
  }
}
