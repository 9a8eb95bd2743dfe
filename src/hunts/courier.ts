import type { ArchiveRecord } from '../archive/records.js';
import type { Cancel, Clock } from '../system/clock.js';
import type { Log } from '../system/log.js';
import type { LiveStore } from './stores/store.js';

const BATCH = 100;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;

export interface RecordSink {
  save(records: ArchiveRecord[]): Promise<unknown>;
}

type Round = { status: 'delivering'; again: boolean; done: Promise<void> } | { status: 'waiting'; cancel: Cancel };

/** Carries each server's outbox to the archive. A record leaves the outbox only once the archive has it. */
export class Courier {
  readonly #store: LiveStore;
  readonly #archive: RecordSink;
  readonly #clock: Clock;
  readonly #log: Log;
  readonly #rounds = new Map<string, Round>();
  #closed = false;

  constructor(parts: { store: LiveStore; archive: RecordSink; clock: Clock; log: Log }) {
    this.#store = parts.store;
    this.#archive = parts.archive;
    this.#clock = parts.clock;
    this.#log = parts.log;
  }

  deliver(guildId: string): void {
    const round = this.#rounds.get(guildId);
    if (round?.status === 'delivering') round.again = true;
    if (!round) this.#start(guildId, FIRST_RETRY_MS);
  }

  /** Finishes the deliveries under way. Whatever is left waits in the store for the next start. */
  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all(
      [...this.#rounds.values()].map((round) => (round.status === 'waiting' ? round.cancel() : round.done)),
    );
  }

  #start(guildId: string, retryIn: number): void {
    if (this.#closed) return;
    const round = { status: 'delivering' as const, again: true, done: Promise.resolve() };
    this.#rounds.set(guildId, round);
    round.done = this.#empty(guildId, round).catch((error: unknown) => {
      this.#log.warn({ err: error, guild: guildId }, 'Records are waiting for the archive');
      if (this.#closed) return;
      const cancel = this.#clock.after(retryIn, () => this.#start(guildId, Math.min(LONGEST_RETRY_MS, retryIn * 2)));
      this.#rounds.set(guildId, { status: 'waiting', cancel });
    });
  }

  async #empty(guildId: string, round: { again: boolean }): Promise<void> {
    while (round.again) {
      round.again = false;
      const owed = await this.#store.owed(guildId, BATCH);
      if (owed.length === 0) continue;
      await this.#archive.save(owed.map(({ json }) => JSON.parse(json) as ArchiveRecord));
      await this.#store.settle(
        guildId,
        owed.map(({ id }) => id),
      );
      round.again ||= owed.length === BATCH;
    }
    this.#rounds.delete(guildId);
  }
}
