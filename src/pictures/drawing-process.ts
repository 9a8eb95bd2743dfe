import { type ChildProcess, fork } from 'node:child_process';
import type { Socket } from 'node:net';
import type { Cancel, Clock } from '../system/clock.js';
import type { PictureSpec } from './picture.js';
import { type DrawRequest, requestFor } from './request.js';

export type WorkerReply = { status: 'drawn'; data: Uint8Array } | { status: 'failed'; reason: string };

export type Outcome = WorkerReply | { status: 'worker-lost'; reason: string };

/** Long enough for a new worker to load its libraries on a busy machine. */
export const DRAWING_DEADLINE_MS = 20_000;

/** It keeps little, so a small heap that is collected often costs it little time. Helper threads would each hold memory of their own. */
const V8_FLAGS = ['--optimize-for-size', '--max-semi-space-size=1', '--single-threaded-gc', '--v8-pool-size=1'];
/** It needs none of the bot's secrets. The rest have the image libraries' allocators reuse or return what is freed. */
const ENVIRONMENT = {
  DISABLE_SYSTEM_FONTS_LOAD: '1',
  UV_THREADPOOL_SIZE: '1',
  MALLOC_ARENA_MAX: '1',
  // Left to adapt, these grow until a photo's buffers are never given back.
  MALLOC_MMAP_THRESHOLD_: '400000',
  MALLOC_TRIM_THRESHOLD_: '2000000',
  MIMALLOC_PURGE_DELAY: '0',
  MIMALLOC_ALLOW_THP: '0',
};

interface Order {
  request: DrawRequest;
  settle(outcome: Outcome): void;
}

/**
 * The worker, which draws what it is sent one picture at a time, and replies in order. It starts on demand, and again
 * after a crash. It is a process rather than a thread so that a fault in native code cannot take the bot with it.
 */
export class DrawingProcess {
  readonly #workerPath: string;
  readonly #clock: Clock;
  /** The first is being drawn. */
  readonly #sent: Order[] = [];
  #worker: ChildProcess | undefined;
  #cancelDeadline: Cancel | undefined;

  constructor(workerPath: string, clock: Clock) {
    this.#workerPath = workerPath;
    this.#clock = clock;
  }

  draw(spec: PictureSpec): Promise<Outcome> {
    return new Promise((settle) => this.#send({ request: requestFor(spec), settle }));
  }

  /** Another worker starts if there is more to draw. */
  async stop(): Promise<void> {
    const worker = this.#worker;
    if (!worker) return;
    worker.ref();
    const gone = new Promise((resolve) => worker.once('exit', resolve).once('error', resolve));
    for (const { settle } of this.#discard())
      settle({ status: 'worker-lost', reason: 'The picture worker was stopped.' });
    await gone;
  }

  #send(order: Order): void {
    try {
      (this.#worker ?? this.#start()).send(order.request);
      if (this.#sent.push(order) === 1) this.#watchFirst();
    } catch (error) {
      order.settle({ status: 'worker-lost', reason: String(error) });
    }
  }

  #watchFirst(): void {
    this.#cancelDeadline?.();
    if (this.#sent.length === 0) return;
    this.#cancelDeadline = this.#clock.after(DRAWING_DEADLINE_MS, () => this.#replace('The picture worker hung.'));
  }

  #start(): ChildProcess {
    const worker = fork(this.#workerPath, {
      serialization: 'advanced',
      execArgv: V8_FLAGS,
      // A pipe that a child inherits is made to block, for the parent too.
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
      env: ENVIRONMENT,
    });
    const lost = (reason: string): void => {
      if (this.#worker === worker) this.#replace(reason);
    };
    worker.on('exit', (code, signal) => lost(`The picture worker stopped (${signal ?? `exit code ${code}`}).`));
    worker.on('error', (error) => lost(`The picture worker failed: ${error.message}`));
    worker.on('message', (reply: WorkerReply) => {
      // A late reply from a worker that was given up must not be taken for the next picture.
      if (this.#worker !== worker) return;
      this.#sent.shift()?.settle(reply);
      this.#watchFirst();
    });
    (worker.stderr as Socket | null)?.unref().on('data', (text) => process.stderr.write(text));
    worker.unref();
    worker.channel?.unref();
    this.#worker = worker;
    return worker;
  }

  /** Only the picture that it was drawing is lost. */
  #replace(reason: string): void {
    const [first, ...waiting] = this.#discard();
    first?.settle({ status: 'worker-lost', reason });
    for (const order of waiting) this.#send(order);
  }

  #discard(): Order[] {
    this.#worker?.kill('SIGKILL');
    this.#worker = undefined;
    this.#cancelDeadline?.();
    return this.#sent.splice(0);
  }
}
