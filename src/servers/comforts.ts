import { LRUCache } from 'lru-cache';
import PQueue from 'p-queue';
import type { Archive } from '../archive/archive.js';
import { isSame, MINUTE, SECOND } from '../engine/index.js';
import type { HuntListener } from '../hunts/hunts.js';
import { type Comfort, DEFAULT_COMFORT, type LiveSeat, NOBODY } from '../hunts/seat.js';
import type { HuntKey, Snapshot } from '../hunts/snapshot.js';
import type { Cancel, Clock } from '../system/clock.js';
import type { Log } from '../system/log.js';
import { orNothing } from '../system/or-nothing.js';
import { ARCHIVE_PATIENCE_MS } from './servers.js';

const CACHED_MEMBERS = 20_000;
const CACHED_FOR_MS = 60 * MINUTE;
const RETRY_MS = 10 * SECOND;

interface Parts {
  archive: Pick<Archive, 'comforts'>;
  clock: Clock;
  log: Log;
}

interface Choice {
  guildId: string;
  memberId: string;
  comfort: Comfort;
  at: number;
}

const nameOf = (guildId: string, memberId: string): string => `${guildId}:${memberId}`;

/** Carries each member's Comfort settings from one hunt to the next on a server. */
export class Comforts implements HuntListener {
  readonly #parts: Parts;
  readonly #chosen = new LRUCache<string, Choice>({ max: CACHED_MEMBERS });
  readonly #unsaved = new LRUCache<string, Choice>({ max: CACHED_MEMBERS });
  readonly #lastSeats = new Map<string, LiveSeat[]>();
  readonly #writes = new PQueue({ concurrency: 1 });
  #cancelRetry: Cancel | undefined;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Only a change counts as a choice: a seat may have begun with the usual settings because the archive was slow. */
  changed({ key: { guildId, huntId }, chat: { seats } }: Snapshot): void {
    const earlier = this.#lastSeats.get(huntId);
    this.#lastSeats.set(huntId, seats);
    for (const [seat, { memberId, comfort }] of seats.entries()) {
      const before = earlier?.[seat];
      if (memberId === NOBODY || !before || isSame(before.comfort, comfort)) continue;
      const choice = { guildId, memberId, comfort, at: this.#parts.clock.now() };
      for (const cache of [this.#chosen, this.#unsaved]) cache.set(nameOf(guildId, memberId), choice);
      void this.#save();
    }
  }

  gone({ huntId }: HuntKey): void {
    this.#lastSeats.delete(huntId);
  }

  /** For a member who is taking a seat. It waits only a moment for the archive. */
  recall(guildId: string, memberId: string): Promise<Comfort | undefined> {
    return orNothing(this.#parts, ARCHIVE_PATIENCE_MS, () => this.read(guildId, memberId));
  }

  /** Rejects if it has to ask the archive, and the archive is down. */
  async read(guildId: string, memberId: string): Promise<Comfort | undefined> {
    const name = nameOf(guildId, memberId);
    const chosen = this.#chosen.get(name);
    if (chosen && (this.#unsaved.has(name) || this.#parts.clock.now() - chosen.at < CACHED_FOR_MS))
      return chosen.comfort;
    const json = await this.#parts.archive.comforts.read(guildId, memberId);
    return json === undefined ? undefined : { ...DEFAULT_COMFORT, ...JSON.parse(json) };
  }

  /** Drops what is in memory, of one member or of a whole server. */
  forget(guildId: string, memberId?: string): void {
    for (const cache of [this.#chosen, this.#unsaved]) {
      for (const [name, choice] of [...cache.entries()]) {
        if (choice.guildId === guildId && choice.memberId === (memberId ?? choice.memberId)) cache.delete(name);
      }
    }
  }

  async close(): Promise<void> {
    await this.#save();
    this.#cancelRetry?.();
  }

  #save(): Promise<void> {
    return this.#writes
      .add(() => this.#write())
      .catch((error: unknown) => {
        this.#parts.log.warn({ err: error }, 'Comfort settings are waiting for the archive');
        this.#cancelRetry?.();
        this.#cancelRetry = this.#parts.clock.after(RETRY_MS, () => void this.#save());
      });
  }

  async #write(): Promise<void> {
    for (const [name, choice] of [...this.#unsaved.entries()]) {
      const { guildId, memberId, comfort, at } = choice;
      const json = isSame(comfort, DEFAULT_COMFORT) ? undefined : JSON.stringify(comfort);
      await this.#parts.archive.comforts.write(guildId, memberId, json, at);
      if (this.#unsaved.peek(name) === choice) this.#unsaved.delete(name);
    }
  }
}
