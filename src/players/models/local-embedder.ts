import { type ChildProcess, fork } from 'node:child_process';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Cancel, Clock } from '../../system/clock.js';
import type { Log } from '../../system/log.js';
import { packagePath } from '../../system/package-path.js';
import { parseVectors } from './contract.js';
import type { EmbedderReport, EmbedderRequest } from './local-embedder-process.js';

const LIBRARY = '@huggingface/transformers';
/** The first load downloads the weights. */
const LOAD_DEADLINE_MS = 10 * 60_000;
const JOB_DEADLINE_MS = 60_000;
const RESTART_AFTER_MS = 10 * 60_000;
/** The process needs none of the bot's keys or tokens. */
const INHERITED = /^(PATH|HOME|SYSTEMROOT|TE?MP|TMPDIR|NODE_EXTRA_CA_CERTS|NODE_USE_ENV_PROXY|(HTTPS?|NO)_PROXY)$/i;

interface LocalEmbedderOptions {
  model: string;
  /** Where the library may be installed, and where weights are kept. */
  folder: string;
  timeoutMs: number;
  log: Log;
  clock: Clock;
}

interface Job {
  texts: string[];
  finish(vectors?: number[][]): void;
}

type State =
  | { status: 'stopped'; until: number }
  | { status: 'idle'; child: ChildProcess }
  | { status: 'busy'; child: ChildProcess; cancelDeadline: Cancel };

function findLibrary(folder: string): string | undefined {
  try {
    return createRequire(import.meta.url).resolve(LIBRARY, { paths: [folder, packagePath()] });
  } catch {
    return undefined;
  }
}

/**
 * A sentence-transformers model, started on first use and given one job at a time. It has a process rather than a
 * thread, so that a crash in its native code cannot take the bot down.
 */
export class LocalEmbedder {
  readonly #options: LocalEmbedderOptions;
  readonly #library: string | undefined;
  readonly #jobs = new Map<number, Job>();
  #lastId = 0;
  #state: State = { status: 'stopped', until: 0 };
  #exited: Promise<unknown> = Promise.resolve();

  constructor(options: LocalEmbedderOptions) {
    this.#options = options;
    this.#library = findLibrary(options.folder);
    if (this.#library) return;
    const install = `npm install --ignore-scripts --prefix "${options.folder}" ${LIBRARY}@4`;
    options.log.warn(`Companions will recall without embeddings. To have them, run this and restart: ${install}`);
  }

  async embed(texts: string[]): Promise<number[][] | undefined> {
    const { clock, timeoutMs } = this.#options;
    if (!this.#library) return undefined;
    if (this.#state.status === 'stopped') {
      if (clock.steady() < this.#state.until) return undefined;
      this.#start(this.#library);
    }
    if (this.#state.status === 'stopped') return undefined;
    const id = ++this.#lastId;
    return new Promise((resolve) => {
      const finish = (vectors?: number[][]): void => {
        cancelDeadline();
        this.#jobs.delete(id);
        resolve(vectors);
      };
      const cancelDeadline = clock.after(timeoutMs, finish);
      this.#jobs.set(id, { texts, finish });
      this.#sendNext();
    });
  }

  async close(): Promise<void> {
    this.#stop(Number.POSITIVE_INFINITY);
    await this.#exited;
  }

  #start(library: string): void {
    const { model, folder } = this.#options;
    const script = packagePath('dist/src/players/models/local-embedder-process.js');
    const inherited = Object.entries(process.env).filter(([name]) => INHERITED.test(name));
    try {
      const child = fork(script, [library, model, join(folder, 'cache')], {
        env: { ...Object.fromEntries(inherited), ORT_DISABLE_TELEMETRY: '1' },
        execArgv: [],
        stdio: 'ignore',
      });
      const isCurrent = (): boolean => this.#state.status !== 'stopped' && this.#state.child === child;
      child.on('message', (report: EmbedderReport) => isCurrent() && this.#onReport(child, report));
      child.on('error', (error) => isCurrent() && this.#fail(error.message));
      child.on('exit', (code, signal) => isCurrent() && this.#fail(`Its process ended with ${signal ?? code}.`));
      this.#exited = new Promise((resolve) => child.once('exit', resolve).once('error', resolve));
      child.unref();
      child.channel?.unref();
      this.#expectReport(child, LOAD_DEADLINE_MS);
    } catch (error) {
      this.#fail(String(error));
    }
  }

  #expectReport(child: ChildProcess, withinMs: number): void {
    const cancelDeadline = this.#options.clock.after(withinMs, () => this.#fail('It did not answer in time.'));
    this.#state = { status: 'busy', child, cancelDeadline };
  }

  #sendNext(): void {
    const [next] = this.#jobs;
    if (!next || this.#state.status !== 'idle') return;
    const [id, { texts }] = next;
    this.#state.child.send({ id, texts } satisfies EmbedderRequest);
    this.#expectReport(this.#state.child, JOB_DEADLINE_MS);
  }

  #onReport(child: ChildProcess, report: EmbedderReport): void {
    if (this.#state.status === 'busy') this.#state.cancelDeadline();
    this.#state = { status: 'idle', child };
    if (report.status === 'failed') this.#fail(report.reason);
    if (report.status === 'embedded') this.#deliver(report.id, report.vectors);
    this.#sendNext();
  }

  #deliver(id: number, vectors: unknown): void {
    const job = this.#jobs.get(id);
    try {
      job?.finish(parseVectors(vectors, job.texts.length));
    } catch {
      this.#fail('It did not give one vector for each text.');
    }
  }

  #fail(reason: string): void {
    const { log, clock, model } = this.#options;
    log.warn({ model, reason }, 'The local embedding model failed, so companions recall without it for a while');
    this.#stop(clock.steady() + RESTART_AFTER_MS);
  }

  #stop(until: number): void {
    const state = this.#state;
    this.#state = { status: 'stopped', until };
    if (state.status === 'busy') state.cancelDeadline();
    if (state.status !== 'stopped') {
      // Referenced again, or the bot could exit while `close` waits for it.
      state.child.ref();
      state.child.kill('SIGKILL');
    }
    for (const job of this.#jobs.values()) job.finish();
  }
}
