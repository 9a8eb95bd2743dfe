import { type ChildProcess, fork } from 'node:child_process';
import { constants, setPriority } from 'node:os';
import { packagePath } from '../system/package-path.js';
import type { Address, Database } from './database.js';
import { type ExportOrder, hasMoreHuntsThan, PAGE_IN_PLACE, partsOf } from './export.js';
import { type ExportPart, OversizeRowError } from './export-parts.js';
import type { PartReply, PartRequest } from './export-worker.js';

/** Up to this many cost the bot less than a process costs to start. */
export const MOST_HUNTS_IN_PLACE = 128;

/** It makes a part only when asked, so a slow upload piles nothing up. */
class ExportProcess {
  readonly exports = new Set<number>();
  readonly #child: ChildProcess;
  readonly #waiting = new Map<number, (reply: PartReply) => void>();
  readonly #ended: Promise<Error>;
  #cause: Error | undefined;

  constructor(address: Address) {
    this.#child = fork(packagePath('dist/src/archive/export-worker.js'), {
      serialization: 'advanced',
      // So that it keeps to about one core, and to little memory.
      execArgv: ['--single-threaded-gc', '--v8-pool-size=1', '--max-semi-space-size=8', '--max-old-space-size=256'],
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    this.#ended = new Promise<Error>((resolve) => {
      this.#child.on('error', resolve).on('exit', (code, signal) => {
        resolve(new Error(`The exporting process stopped (${signal ?? `exit code ${code}`}).`));
      });
    }).then((error) => {
      this.#cause = error;
      for (const [id, answer] of this.#waiting) answer({ id, error });
      return error;
    });
    this.#child.on('message', (reply: PartReply) => this.#waiting.get(reply.id)?.(reply));
    try {
      if (this.#child.pid) setPriority(this.#child.pid, constants.priority.PRIORITY_BELOW_NORMAL);
    } catch {
      // A bot that runs at a lower priority still may not raise its child's.
    }
    this.#send({ address });
  }

  get running(): boolean {
    return !this.#cause;
  }

  /** Nothing after the last. */
  async nextPart(id: number, order: ExportOrder): Promise<ExportPart | undefined> {
    if (this.#cause) throw this.#cause;
    const { part, error, oversize } = await new Promise<PartReply>((resolve) => {
      this.#waiting.set(id, resolve);
      this.#send({ id, order });
    });
    this.#waiting.delete(id);
    if (error) throw oversize ? new OversizeRowError(error.message) : error;
    return part;
  }

  forget(id: number): void {
    this.exports.delete(id);
    this.#send({ id });
  }

  async stop(): Promise<void> {
    this.#child.kill('SIGKILL');
    await this.#ended;
  }

  #send(request: PartRequest): void {
    // If it cannot be sent, the process is ending, which fails whatever waits.
    if (this.#child.connected) this.#child.send(request, () => undefined);
  }
}

/**
 * Turning rows into files takes most of a core for as long as an export lasts, and presses would have to share the main
 * thread with it. So large exports share a process, which yields to the bot and lives only while one is under way.
 */
export class Exporter {
  readonly #database: Database;
  #process: ExportProcess | undefined;
  #lastId = 0;
  #closed = false;

  constructor(database: Database) {
    this.#database = database;
  }

  async *parts(order: ExportOrder): AsyncGenerator<ExportPart> {
    const inPlace = { readLong: this.#database.readLong, pageSize: PAGE_IN_PLACE };
    yield* (await hasMoreHuntsThan(MOST_HUNTS_IN_PLACE, inPlace, order)) ? this.#apart(order) : partsOf(inPlace, order);
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#process?.stop();
  }

  async *#apart(order: ExportOrder): AsyncGenerator<ExportPart> {
    if (this.#closed) throw new Error('The archive is closed.');
    if (!this.#process?.running) this.#process = new ExportProcess(this.#database.address);
    const [id, own] = [++this.#lastId, this.#process];
    own.exports.add(id);
    try {
      for (let part = await own.nextPart(id, order); part; part = await own.nextPart(id, order)) yield part;
    } finally {
      own.forget(id);
      if (own.exports.size === 0) {
        if (this.#process === own) this.#process = undefined;
        await own.stop();
      }
    }
  }
}
