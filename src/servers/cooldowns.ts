import { MINUTE } from '../engine/index.js';
import type { HuntListener } from '../hunts/hunts.js';
import { NOBODY } from '../hunts/seat.js';
import type { HuntKey, Snapshot } from '../hunts/snapshot.js';
import type { LiveStore } from '../hunts/stores/store.js';
import type { Clock } from '../system/clock.js';
import type { Log } from '../system/log.js';
import type { Servers } from './servers.js';

const nameOf = (memberId: string): string => `member:${memberId}`;

export function liftCooldown(store: LiveStore, guildId: string, memberId: string, now: number): Promise<void> {
  return store.startCooldown(guildId, nameOf(memberId), now, now);
}

interface Parts {
  store: LiveStore;
  servers: Servers;
  clock: Clock;
  log: Log;
}

/** After a hunt, its whole crew waits before starting another, so taking turns as host gains nothing. */
export class Cooldowns implements HuntListener {
  readonly #parts: Parts;
  /** The date as it was at start-up, less the steady clock. Cooldowns are kept by it, so setting the date moves none. */
  readonly #offset: number;
  readonly #ended = new Map<string, { guildId: string; started: Promise<void> }>();

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#offset = parts.clock.now() - parts.clock.steady();
  }

  changed(snapshot: Snapshot): void {
    const { guildId, huntId } = snapshot.key;
    if (!snapshot.ended || this.#ended.has(huntId)) return;
    const started = this.#start(snapshot).catch((error: unknown) =>
      this.#parts.log.warn({ err: error, hunt: huntId }, 'A cooldown could not be started'),
    );
    this.#ended.set(huntId, { guildId, started });
  }

  gone({ huntId }: HuntKey): void {
    void this.#ended.get(huntId)?.started.then(() => this.#ended.delete(huntId));
  }

  /** When a member may next start a hunt, if that is still to come. It rejects while the store is down. */
  async until(guildId: string, memberId: string): Promise<number | undefined> {
    await this.idle(guildId);
    const until = await this.#parts.store.cooldown(guildId, nameOf(memberId), this.#now());
    return until && until - this.#now() + this.#parts.clock.now();
  }

  /** Resolves once the store has the cooldowns of a server's ended hunts. */
  async idle(guildId: string): Promise<void> {
    await Promise.all([...this.#ended.values()].map((hunt) => hunt.guildId === guildId && hunt.started));
  }

  async close(): Promise<void> {
    await Promise.all([...this.#ended.values()].map(({ started }) => started));
  }

  #now(): number {
    return this.#offset + this.#parts.clock.steady();
  }

  async #start({ key: { guildId }, chat, board: { phase } }: Snapshot): Promise<void> {
    const { store, servers, clock } = this.#parts;
    // A lobby that closed was no hunt.
    if (phase.status !== 'ended' || !phase.debrief) return;
    const endedAt = this.#now() - Math.max(0, clock.now() - (chat.endedAt ?? 0));
    const until = endedAt + (await servers.rules(guildId)).cooldownMinutes * MINUTE;
    if (until <= this.#now()) return;
    for (const { memberId } of chat.seats) {
      if (memberId !== NOBODY) await store.startCooldown(guildId, nameOf(memberId), this.#now(), until);
    }
  }
}
