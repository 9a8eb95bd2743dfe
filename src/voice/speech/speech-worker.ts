import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import PQueue from 'p-queue';
import { packagePath } from '../../system/package-path.js';
import type { Track } from '../sound/opus.js';

export type Job = { kind: 'synthesise'; text: string } | { kind: 'convert'; path: string };
export type Outcome = { status: 'made'; takes: Uint8Array[][] } | { status: 'failed'; reason: string };

const JOB_DEADLINE_MS = 20_000;
const IDLE_MS = 5 * 60_000;

/** The thread that prepares whispers, one job at a time. It starts on demand, and stops when idle to free the synthesiser. */
export class SpeechWorker {
  readonly #closing = new AbortController();
  readonly #queue = new PQueue({ concurrency: 1 });
  #worker: Worker | undefined;
  #idle: NodeJS.Timeout | undefined;

  get closed(): boolean {
    return this.#closing.signal.aborted;
  }

  /** Its thread is neither running nor about to. */
  get idle(): boolean {
    return !this.#worker && this.#queue.pending === 0;
  }

  run(job: Job): Promise<Track[]> {
    return this.#queue.add(() => this.#runNow(job), { throwOnTimeout: true });
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#queue.onIdle();
    await this.#stop();
  }

  async #runNow(job: Job): Promise<Track[]> {
    this.#closing.signal.throwIfAborted();
    clearTimeout(this.#idle);
    const outcome = await this.#ask(job);
    this.#idle = setTimeout(() => void this.#stop(), IDLE_MS).unref();
    if (outcome.status === 'failed') throw new Error(outcome.reason);
    return outcome.takes.map((take) => take.map((packet) => Buffer.from(packet.buffer)));
  }

  async #ask(job: Job): Promise<Outcome> {
    const worker = this.#worker ?? this.#start();
    const wait = new AbortController();
    const giveUp = (): void => wait.abort();
    const deadline = setTimeout(giveUp, JOB_DEADLINE_MS);
    this.#closing.signal.addEventListener('abort', giveUp);
    try {
      worker.postMessage(job);
      const [outcome] = await once(worker, 'message', { signal: wait.signal });
      return outcome;
    } catch (error) {
      await this.#stop();
      throw error;
    } finally {
      clearTimeout(deadline);
      this.#closing.signal.removeEventListener('abort', giveUp);
    }
  }

  #start(): Worker {
    const worker = new Worker(packagePath('dist/src/voice/speech/speech-thread.js'), {
      // The native codec hands results back through one buffer, which is not safe to share with the main thread.
      env: { OPUS_FORCE_WASM: '1' },
      execArgv: [],
    });
    worker.on('error', () => {
      if (this.#worker === worker) this.#worker = undefined;
    });
    worker.unref();
    this.#worker = worker;
    return worker;
  }

  async #stop(): Promise<void> {
    const worker = this.#worker;
    this.#worker = undefined;
    clearTimeout(this.#idle);
    await worker?.terminate();
  }
}
