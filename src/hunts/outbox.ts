import { type ArchiveRecord, parseRecord } from '../archive/records.js';
import type { Cancel, Clock } from '../system/clock.js';
import type { Log } from '../system/log.js';
import type { Telemetry } from '../system/telemetry.js';
import type { LiveStore, OwedRecord } from './stores/store.js';

const BATCH = 100;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;
const MOST_APART = 20 * BATCH;
/** Past this many hunts, it is the archive that is at fault. */
const MOST_REFUSED = 5;

export interface RecordSink {
  save(records: ArchiveRecord[]): Promise<unknown>;
}

interface Ends {
  store: LiveStore;
  archive: RecordSink;
  telemetry?: Telemetry;
}

/** A record leaves the outbox only once the archive has it. */
async function handOver({ store, archive, telemetry }: Ends, guildId: string, owed: OwedRecord[]): Promise<void> {
  telemetry?.emit('owed', guildId, owed);
  await archive.save(owed.map(({ json }) => parseRecord(json)));
  const ids = owed.map(({ id }) => id);
  // First, since a settling whose reply is lost may have landed. If it did not, the next reading restores them.
  telemetry?.emit('settled', guildId, owed);
  await store.settle(guildId, ids);
}

/** Empties a server's outbox, in order. */
export async function deliverOwed(ends: Ends, guildId: string): Promise<void> {
  for (let full = true; full; ) {
    const owed = await ends.store.owed(guildId, BATCH);
    if (owed.length > 0) await handOver(ends, guildId, owed);
    full = owed.length === BATCH;
  }
}

const huntOf = ({ id }: OwedRecord): string => id.slice(0, id.lastIndexOf(':'));

/** A hunt at a time, so that a record which the archive will never take holds up only its own. It gives those hunts. */
async function deliverApart(ends: Ends, guildId: string): Promise<string[]> {
  const owed = await ends.store.owed(guildId, MOST_APART);
  const hunts = [...new Set(owed.map(huntOf))];
  if (hunts.length === 1) return hunts;
  const refused: string[] = [];
  for (const huntId of hunts) {
    const own = owed.filter((record) => huntOf(record) === huntId);
    await handOver(ends, guildId, own).catch(() => refused.push(huntId));
    if (refused.length === MOST_REFUSED) break;
  }
  return refused;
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
    round.done = this.#empty(guildId, round).catch(async (error: unknown) => {
      const { clock, log } = this.#parts;
      // Not sooner, since the order of hunts decides whose try at the daily was the first.
      const apart = retryIn === LONGEST_RETRY_MS && !this.#closed;
      const hunts = apart ? await deliverApart(this.#parts, guildId).catch(() => undefined) : undefined;
      log.warn({ err: error, guild: guildId, hunts }, 'Records are waiting for the archive');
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
