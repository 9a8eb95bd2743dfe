import { type ChildProcess, fork } from 'node:child_process';
import type { Socket } from 'node:net';
import type { Clock } from '../system/clock.js';
import { requestFor } from './draw.js';
import type { PictureSpec } from './picture.js';

export type WorkerReply = { status: 'drawn'; data: Uint8Array } | { status: 'failed'; reason: string };

export type Outcome = WorkerReply | { status: 'worker-lost'; reason: string };

/** Long enough for a new worker to load its libraries on a busy machine. */
export const DRAWING_DEADLINE_MS = 20_000;

/**
 * The worker that draws, one picture at a time. It starts on demand, and again after a crash.
 * It is a process rather than a thread so that a fault in native code cannot take the bot with it.
 */
export class DrawingProcess {
  readonly #workerPath: string;
  readonly #clock: Clock;
  #worker: ChildProcess | undefined;

  constructor(workerPath: string, clock: Clock) {
    this.#workerPath = workerPath;
    this.#clock = clock;
  }

  draw(spec: PictureSpec): Promise<Outcome> {
    return new Promise((resolve) => {
      const worker = this.#worker ?? this.#start();
      worker.send(requestFor(spec));
      const settle = (outcome: Outcome): void => {
        cancelDeadline();
        worker.off('message', settle).off('exit', onExit).off('error', onError);
        resolve(outcome);
      };
      const abandon = (reason: string): void => {
        this.#discard(worker);
        settle({ status: 'worker-lost', reason });
      };
      const onExit = (code: number | null, signal: string | null): void =>
        abandon(`The picture worker stopped (${signal ?? `exit code ${code}`}).`);
      const onError = (error: Error): void => abandon(`The picture worker failed: ${error.message}`);
      const cancelDeadline = this.#clock.after(DRAWING_DEADLINE_MS, () => abandon('The picture worker hung.'));
      worker.on('message', settle).on('exit', onExit).on('error', onError);
    });
  }

  async close(): Promise<void> {
    const worker = this.#worker;
    if (!worker) return;
    worker.ref();
    const gone = new Promise((resolve) => worker.once('exit', resolve).once('error', resolve));
    this.#discard(worker);
    await gone;
  }

  #start(): ChildProcess {
    const worker = fork(this.#workerPath, {
      serialization: 'advanced',
      execArgv: ['--expose-gc'],
      // A pipe that a child inherits is made to block, for the parent too.
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
      // It needs none of the bot's secrets. Fewer malloc arenas keep the image libraries' memory flat.
      env: { DISABLE_SYSTEM_FONTS_LOAD: '1', MALLOC_ARENA_MAX: '2' },
    });
    worker.on('exit', () => this.#discard(worker)).on('error', () => this.#discard(worker));
    (worker.stderr as Socket | null)?.unref().on('data', (text) => process.stderr.write(text));
    worker.unref();
    worker.channel?.unref();
    this.#worker = worker;
    return worker;
  }

  #discard(worker: ChildProcess): void {
    if (this.#worker === worker) this.#worker = undefined;
    worker.kill('SIGKILL');
  }
}
