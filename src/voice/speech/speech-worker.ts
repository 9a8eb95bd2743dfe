import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import PQueue from 'p-queue';
import { packagePath } from '../../system/package-path.js';
import { clipPackets, type Track } from '../sound/opus.js';

export type Job = { kind: 'synthesise'; text: string } | { kind: 'convert'; path: string };
export type Outcome = { status: 'made'; takes: Int16Array[] } | { status: 'failed'; reason: string };

const JOB_DEADLINE_MS = 20_000;
const IDLE_MS = 5 * 60_000;

/** About 3 ms of work. */
const PACKETS_A_TURN = 25;

/** Here, with the native codec. The thread would need the WebAssembly one, whose compiling takes over 20 MB. */
async function encodeInTurns(takes: Int16Array[]): Promise<Track[]> {
  const tracks: Track[] = [];
  for (const samples of takes) {
    const track: Buffer[] = [];
    for (const packet of clipPackets(samples)) if (track.push(packet) % PACKETS_A_TURN === 0) await setImmediate();
    tracks.push(track);
  }
  return tracks;
}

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
    return encodeInTurns(outcome.takes);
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
      // For decoding recordings. The native codec hands results back through one buffer, which threads cannot share.
      env: { OPUS_FORCE_WASM: '1' },
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: 1 },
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
