import type { InStatement } from '@libsql/client';
import { SqliteThread } from './sqlite-thread.js';
import type { SqliteResult } from './sqlite-worker.js';

const LINGER_MS = 30_000;

/** A connection for one long read at a time. Its thread runs only while it is in use, since most bots seldom need it. */
export class SqliteReader {
  readonly #path: string;
  #thread: SqliteThread | undefined;
  #lingering: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(path: string) {
    this.#path = path;
  }

  async execute(statement: InStatement): Promise<SqliteResult> {
    if (this.#closed) throw new Error('The archive is closed.');
    clearTimeout(this.#lingering);
    try {
      if (!this.#thread) {
        this.#thread = new SqliteThread(this.#path);
        await Promise.all(['PRAGMA busy_timeout = 10000', 'PRAGMA query_only = ON'].map(this.#thread.run));
      }
      if (!this.#thread) throw new Error('The archive is closed.');
      return await this.#thread.execute(statement);
    } catch (error) {
      // The next read gets a new thread, in case this one was at fault.
      await this.#stop();
      throw error;
    } finally {
      this.#lingering = setTimeout(() => void this.#stop(), LINGER_MS).unref();
    }
  }

  close(): Promise<void> {
    this.#closed = true;
    return this.#stop();
  }

  async #stop(): Promise<void> {
    clearTimeout(this.#lingering);
    const thread = this.#thread;
    this.#thread = undefined;
    await thread?.close();
  }
}
