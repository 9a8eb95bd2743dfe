import { type ArchiveRecord, parseRecord } from '../archive/records.js';
import type { Cancel, Clock } from '../system/clock.js';
import type { Log } from '../system/log.js';
import type { Telemetry } from '../system/telemetry.js';
import type { LiveStore } from './stores/store.js';

const BATCH = 100;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;

export interface RecordSink {
  save(records: ArchiveRecord[]): Promise<unknown>;
}

interface Ends {
  store: LiveStore;
  archive: RecordSink;
  telemetry?: Telemetry;
}

/** Empties a server's outbox. A record leaves it only once the archive has it. */
export async function deliverOwed({ store, archive, telemetry }: Ends, guildId: string): Promise<void> {
  for (let full = true; full; ) {
    const owed = await store.owed(guildId, BATCH);
    if (owed.length === 0) return;
    telemetry?.emit('owed', guildId, owed);
    await archive.save(owed.map(({ json }) => parseRecord(json)));
    const ids = owed.map(({ id }) => id);
    // First, since a settling whose reply is lost may have landed. If it did not, the next reading restores them.
    telemetry?.emit('settled', guildId, owed);
    await store.settle(guildId, ids);
    full = owed.length === BATCH;
  }
}

type Round = { status: 'delivering'; again: boolean; done: Promise<void> } | { status: 'waiting'; cancel: Cancel };

/** Delivers each server's outbox in the background, and backs off after a failure. */
export class OutboxRelay {
  readonly #parts: Ends & { clock: Clock; log: Log };
  readonly #rounds = new Map<string, Round>();
  #closed = false;

  constructor(parts: Ends & { clock: Clock; log: Log }) {
    this.#parts = parts;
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
      const { clock, log } = this.#parts;
      log.warn({ err: error, guild: guildId }, 'Records are waiting for the archive');
      if (this.#closed) return;
      const cancel = clock.after(retryIn, () => this.#start(guildId, Math.min(LONGEST_RETRY_MS, retryIn * 2)));
      this.#rounds.set(guildId, { status: 'waiting', cancel });
    });
  }

  async #empty(guildId: string, round: { again: boolean }): Promise<void> {
    while (round.again) {
      round.again = false;
      await deliverOwed(this.#parts, guildId);
    }
    this.#rounds.delete(guildId);
  }
}
