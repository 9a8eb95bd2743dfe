import { Worker } from 'node:worker_threads';
import { type Cancel, type Clock, systemClock } from '../../system/clock.js';
import type { Log } from '../../system/log.js';
import { packagePath } from '../../system/package-path.js';
import type { Heard, Reply, Request } from './protocol.js';

export const IDLE_MS = 5 * 60_000;
/** They share one thread, and opusscript has room for only 20 decoders. */
export const MOST_AT_ONCE = 8;
/** A client sends nothing while its member is quiet. */
const GAP_MS = 100;
const VERDICT_WITHIN_MS = 20_000;

/** One question, on its way through the recogniser. */
export interface Hearing {
  /** It comes when they stop talking, or after `finish`. After `cancel` it never does. */
  readonly heard: Promise<Heard>;
  feed(opus: Buffer): void;
  /** Makes the best of what has been fed so far. */
  finish(): void;
  cancel(): void;
}

interface Parts {
  /** Times how long it has been idle. Gaps between packets are in real time. */
  clock: Clock;
  log: Log;
  /** The thread's script. */
  script?: string;
}

/** Decodes and recognises speech in a thread, which starts on first use and ends when idle. Nothing is written anywhere. */
export class Recogniser {
  readonly #parts: Parts;
  /** What settles each open hearing. */
  readonly #open = new Map<number, (heard?: Heard) => void>();
  #worker: Worker | undefined;
  #cancelIdle: Cancel | undefined;
  #lastId = 0;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  get loaded(): boolean {
    return this.#worker !== undefined;
  }

  get full(): boolean {
    return this.#open.size >= MOST_AT_ONCE;
  }

  /** Listens for one of these phrases. Check `full` first. */
  hear(phrases: readonly string[]): Hearing {
    this.#cancelIdle?.();
    const [id, worker] = [++this.#lastId, this.#worker ?? this.#start()];
    const post = (request: Request): void => (this.#open.has(id) ? worker.postMessage(request) : undefined);
    let cancelTimer: Cancel | undefined;
    let finished = false;
    const after = (ms: number, run: () => void): void => {
      cancelTimer?.();
      if (this.#open.has(id)) cancelTimer = systemClock.after(ms, run);
    };
    const awaitPacket = (): void =>
      after(GAP_MS, () => {
        post({ id, kind: 'gap', ms: GAP_MS });
        awaitPacket();
      });
    const heard = new Promise<Heard>((resolve) =>
      this.#open.set(id, (verdict) => {
        cancelTimer?.();
        this.#open.delete(id);
        if (this.#open.size === 0) this.#cancelIdle = this.#parts.clock.after(IDLE_MS, () => void this.close());
        if (verdict) resolve(verdict);
      }),
    );
    post({ id, kind: 'open', phrases });
    return {
      heard,
      feed(opus): void {
        if (finished) return;
        // Posting a pooled Buffer would copy the whole pool.
        post({ id, kind: 'packet', opus: new Uint8Array(opus) });
        awaitPacket();
      },
      finish: () => {
        finished = true;
        post({ id, kind: 'finish' });
        after(VERDICT_WITHIN_MS, () => this.#fail(worker, new Error('It gave no answer')));
      },
      cancel: () => {
        post({ id, kind: 'cancel' });
        this.#open.get(id)?.();
      },
    };
  }

  /** Lets the thread go. The next question starts another. */
  async close(error?: unknown): Promise<void> {
    const worker = this.#worker;
    this.#worker = undefined;
    for (const settle of [...this.#open.values()]) settle({ status: 'failed', error });
    this.#cancelIdle?.();
    await worker?.terminate();
  }

  #start(): Worker {
    const { script = packagePath('dist/src/voice/recognition/recogniser-thread.js') } = this.#parts;
    // It has no use for the bot's token or keys.
    const worker = new Worker(script, { env: {}, execArgv: [] });
    worker.on('message', ({ id, heard }: Reply) => this.#open.get(id)?.(heard));
    worker.on('error', (error) => this.#fail(worker, error));
    worker.on('exit', (code) => this.#fail(worker, new Error(`Its thread ended with code ${code}`)));
    this.#worker = worker;
    return worker;
  }

  #fail(worker: Worker, error: unknown): void {
    if (worker !== this.#worker) return;
    this.#parts.log.error({ err: error }, 'The speech recogniser failed');
    void this.close(error);
  }
}
