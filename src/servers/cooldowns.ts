import { hash } from 'node:crypto';
import { MINUTE } from '../engine/index.js';
import type { HuntListener } from '../hunts/hunts.js';
import type { HuntKey, Snapshot } from '../hunts/snapshot.js';
import type { LiveStore } from '../hunts/stores/store.js';
import type { Clock } from '../system/clock.js';
import { KeyedQueue } from '../system/keyed-queue.js';
import type { Log } from '../system/log.js';
import { COOLDOWN_MINUTES } from './house-rules.js';
import type { Servers } from './servers.js';
import { termsOf } from './terms.js';

const LONGEST_MS = Math.max(...COOLDOWN_MINUTES) * MINUTE;

/** A cooldown outlasts its member's erasure, so its entries hold no id. */
function entriesOf(guildId: string, memberId: string): Record<'ends' | 'longest' | 'older', string> {
  const digest = hash('sha256', JSON.stringify(['cooldown', guildId, memberId]));
  // `longest` is when it would end at the longest setting, which tells when it began. 0.1.0 wrote `older` alone.
  return { ends: `ends:${digest}`, longest: `longest:${digest}`, older: `member:${memberId}` };
}

async function extend(store: LiveStore, guildId: string, name: string, now: number, until: number): Promise<void> {
  if (until > ((await store.cooldown(guildId, name, now)) ?? now)) await store.startCooldown(guildId, name, now, until);
}

export async function liftCooldown(store: LiveStore, guildId: string, memberId: string, now: number): Promise<void> {
  for (const name of Object.values(entriesOf(guildId, memberId))) await store.startCooldown(guildId, name, now, now);
}

/** Takes a member's id off a cooldown that 0.1.0 started, which goes on running. */
export async function unnameCooldown(store: LiveStore, guildId: string, memberId: string, now: number): Promise<void> {
  const { ends, older } = entriesOf(guildId, memberId);
  await extend(store, guildId, ends, now, (await store.cooldown(guildId, older, now)) ?? now);
  await store.startCooldown(guildId, older, now, now);
}

interface Parts {
  store: LiveStore;
  servers: Pick<Servers, 'rules'>;
  clock: Clock;
  log: Log;
}

/**
 * Whoever has set out waits before starting another hunt, from when they left it or it ended, so neither leaving nor
 * taking turns as host gains anything. The wait is the shorter of the hunt's own and the server's present one.
 */
export class Cooldowns implements HuntListener {
  readonly #parts: Parts;
  /** The date as it was at start-up, less the steady clock. Cooldowns are kept by it, so setting the date moves none. */
  readonly #offset: number;
  /** By hunt, each member's finish that has been dealt with. */
  readonly #finishes = new Map<string, Map<string, number>>();
  readonly #writes = new KeyedQueue();

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#offset = parts.clock.now() - parts.clock.steady();
  }

  changed(snapshot: Snapshot): void {
    const { guildId, huntId } = snapshot.key;
    const known = this.#finishes.get(huntId) ?? new Map<string, number>();
    for (const { memberId, leftAt } of snapshot.played) {
      const finishedAt = leftAt ?? snapshot.chat.endedAt;
      if (finishedAt === undefined || known.get(memberId) === finishedAt) continue;
      this.#finishes.set(huntId, known.set(memberId, finishedAt));
      this.#writes
        .add(guildId, () => this.#start(snapshot, memberId, finishedAt))
        .catch((error: unknown) => {
          known.delete(memberId);
          this.#parts.log.warn({ err: error, hunt: huntId }, 'A cooldown could not be started');
        });
    }
  }

  gone({ huntId }: HuntKey): void {
    this.#finishes.delete(huntId);
  }

  /** When a member may next start a hunt, if that is still to come. It rejects while the store is down. */
  async until(guildId: string, memberId: string): Promise<number | undefined> {
    const { store, servers, clock } = this.#parts;
    const setting = (await servers.rules(guildId)).cooldownMinutes * MINUTE;
    const { ends, longest, older } = entriesOf(guildId, memberId);
    const read = (name: string): Promise<number | undefined> => store.cooldown(guildId, name, this.#now());
    await this.idle(guildId);
    const end = (await read(ends)) ?? (await read(older));
    if (end === undefined) return undefined;
    const stored = await read(longest);
    // One from 0.1.0 does not say when it began, so it is taken to be as old as the setting allows.
    const began = stored === undefined ? Math.min(this.#now(), end - setting) : stored - LONGEST_MS;
    if (stored === undefined) await extend(store, guildId, longest, this.#now(), began + LONGEST_MS);
    const left = Math.min(end, began + setting) - this.#now();
    return left > 0 ? clock.now() + left : undefined;
  }

  /** Resolves once the store has the cooldowns of all who have finished on a server. */
  idle(guildId: string): Promise<void> {
    return this.#writes.add(guildId, async () => undefined);
  }

  close(): Promise<void> {
    return this.#writes.idle();
  }

  #now(): number {
    return this.#offset + this.#parts.clock.steady();
  }

  /** It never shortens one, so going through a server's hunts again after a restart changes nothing. */
  async #start(snapshot: Snapshot, memberId: string, finishedAt: number): Promise<void> {
    const { store, servers, clock } = this.#parts;
    const { guildId } = snapshot.key;
    // A hunt from 0.1.0 carries no cooldown of its own.
    const minutes = termsOf(snapshot).cooldownMinutes ?? (await servers.rules(guildId)).cooldownMinutes;
    const began = this.#now() - Math.max(0, clock.now() - finishedAt);
    if (began + minutes * MINUTE <= this.#now()) return;
    const { ends, longest } = entriesOf(guildId, memberId);
    await extend(store, guildId, longest, this.#now(), began + LONGEST_MS);
    await extend(store, guildId, ends, this.#now(), began + minutes * MINUTE);
  }
}
