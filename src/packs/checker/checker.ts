import { type ChildProcess, fork } from 'node:child_process';
import { setPriority } from 'node:os';
import PQueue from 'p-queue';
import { packagePath } from '../../system/package-path.js';
import type { CheckLimits, CheckReply, CheckRequest } from './messages.js';

/** Starting takes most of a second, so checks that come close together share a process. */
const LINGER_MS = 2000;
/** For a process that gets no processor time at all. */
const GIVE_UP_MS = 5 * 60_000;

const failed = (cause: string): CheckReply => ({ status: 'unchecked', reason: 'failed', cause });

/**
 * Checks packs one at a time, in a process that lives only while there is work. Unlike a thread, a process gives all of
 * its memory back, and cannot take the bot with it when it runs out.
 */
export class Checker {
  readonly #limits: CheckLimits;
  readonly #priority: number | undefined;
  readonly #queue = new PQueue({ concurrency: 1 });
  #process: ChildProcess | undefined;
  #lingering: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(limits: CheckLimits, priority?: number) {
    this.#limits = limits;
    this.#priority = priority;
  }

  /** It never rejects. */
  check(request: Omit<CheckRequest, 'limits'>): Promise<CheckReply> {
    const run = async (): Promise<CheckReply> => {
      if (this.#closed) return failed('The bot is stopping.');
      clearTimeout(this.#lingering);
      const reply = await this.#ask({ ...request, limits: this.#limits }).catch((error) => failed(String(error)));
      if (reply.status === 'unchecked') this.#stop();
      else this.#lingering = setTimeout(() => this.#stop(), LINGER_MS).unref();
      return reply;
    };
    return this.#queue.add(run, { throwOnTimeout: true });
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.#stop();
    await this.#queue.onIdle();
  }

  #ask(request: CheckRequest): Promise<CheckReply> {
    return new Promise((resolve) => {
      const child = this.#process ?? this.#start();
      child.send(request);
      const settle = (reply: CheckReply): void => {
        clearTimeout(deadline);
        child.off('message', settle).off('exit', onExit).off('error', onError);
        resolve(reply);
      };
      const onExit = (code: number | null, signal: string | null): void =>
        settle(failed(`The checking process stopped (${signal ?? `exit code ${code}`}).`));
      const onError = (error: Error): void => settle(failed(error.message));
      const deadline = setTimeout(() => settle(failed('The checking process hung.')), GIVE_UP_MS);
      child.on('message', settle).on('exit', onExit).on('error', onError);
    });
  }

  #start(): ChildProcess {
    const child = fork(packagePath('dist/src/packs/checker/supervisor.js'), {
      serialization: 'advanced',
      // So that it keeps to about one core.
      execArgv: ['--single-threaded-gc', '--v8-pool-size=1'],
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
      // It needs none of the bot's secrets, and NODE_OPTIONS could lift its limit on memory.
      env: {},
    });
    const forget = (): void => {
      if (this.#process === child) this.#process = undefined;
    };
    this.#process = child.on('exit', forget).on('error', forget);
    try {
      if (child.pid && this.#priority !== undefined) setPriority(child.pid, this.#priority);
    } catch {
      // A bot that runs at a lower priority still may not raise its child's.
    }
    return child;
  }

  #stop(): void {
    clearTimeout(this.#lingering);
    this.#process?.kill('SIGKILL');
    this.#process = undefined;
  }
}
