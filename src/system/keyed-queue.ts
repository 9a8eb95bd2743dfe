import PQueue from 'p-queue';

/** Runs one task at a time for each key, in order. An idle key costs nothing. */
export class KeyedQueue {
  readonly #queues = new Map<string, PQueue>();

  add<T>(key: string, task: () => Promise<T>): Promise<T> {
    const queue = this.#queues.get(key) ?? new PQueue({ concurrency: 1 }).once('idle', () => this.#queues.delete(key));
    this.#queues.set(key, queue);
    return queue.add(task, { throwOnTimeout: true });
  }

  async idle(): Promise<void> {
    await Promise.all([...this.#queues.values()].map((queue) => queue.onIdle()));
  }
}
