import { resolve } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { InStatement } from '@libsql/client';
import { diskRemedy } from '../system/operator-error.js';
import { packagePath } from '../system/package-path.js';
import type { SqliteReply, SqliteRequest, SqliteResult } from './sqlite-worker.js';

const STATEMENT_DEADLINE_MS = 600_000;

/** Starting afresh is advised only where the disk is not to blame. */
export const sqliteRemedy = (error: unknown): string =>
  diskRemedy(error) ??
  (/locked|SQLITE_BUSY/.test(String(error))
    ? 'Close the other program that has it open.'
    : 'Move it aside, and restore a backup or start afresh.');

export const embeddedPath = (dataDir: string): string => resolve(dataDir, 'archive.db');

/** One connection to a SQLite file, on a thread of its own. Statements run in the order that they are sent. */
export class SqliteThread {
  readonly #worker: Worker;
  readonly #exited: Promise<unknown>;
  readonly #waiting = new Map<number, (outcome: SqliteResult | Error) => void>();
  #lastId = 0;
  #ended: Error | undefined;

  constructor(path: string) {
    this.#worker = new Worker(packagePath('dist/src/archive/sqlite-worker.js'), {
      workerData: path,
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: 1 },
    });
    this.#worker.on('message', (reply: SqliteReply) => {
      this.#waiting.get(reply.id)?.('error' in reply ? Object.assign(new Error(), reply.error) : reply.result);
    });
    this.#worker.on('error', (error) => this.#end(error));
    this.#exited = new Promise((resolve) => this.#worker.once('exit', resolve)).then(() =>
      this.#end(new Error('The SQLite thread has stopped.')),
    );
    // While a statement is in flight, its deadline keeps the process alive.
    this.#worker.unref();
  }

  execute(statement: InStatement): Promise<SqliteResult> {
    if (this.#ended) return Promise.reject(this.#ended);
    const id = ++this.#lastId;
    return new Promise((resolve, reject) => {
      const finish = (outcome: SqliteResult | Error): void => {
        clearTimeout(deadline);
        this.#waiting.delete(id);
        if (outcome instanceof Error) reject(outcome);
        else resolve(outcome);
      };
      const deadline = setTimeout(() => finish(new Error('SQLite did not answer in time.')), STATEMENT_DEADLINE_MS);
      this.#waiting.set(id, finish);
      this.#worker.postMessage({ id, statement } satisfies SqliteRequest);
    });
  }

  readonly run = async (sql: string): Promise<unknown[][]> => (await this.execute(sql)).rows;

  async close(): Promise<void> {
    this.#ended ??= new Error('The archive is closed.');
    this.#worker.ref();
    this.#worker.postMessage({ id: 0 } satisfies SqliteRequest);
    await this.#exited;
  }

  #end(error: Error): void {
    this.#ended ??= error;
    for (const finish of this.#waiting.values()) finish(error);
  }
}
