import { EventEmitter } from 'node:events';
import PQueue from 'p-queue';
import { type Clock, systemClock } from '../../system/clock.js';
import type { Commit, CommitResult, LiveStore, OwedRecord, StoredHunt, StoreEvents } from './store.js';
import { PACK_LEASE_MS } from './store.js';

/** Everything that one commit can touch, so that one write makes it whole. */
export interface HuntEntry {
  huntId: string;
  /** Absent once the hunt is removed and only records owed remain. */
  live?: { revision: number; state: string; claims: string[]; log: string[] };
  /** `order` places a record among those of the server's other hunts. */
  owed: (OwedRecord & { order: number })[];
}

export interface Cooldown {
  name: string;
  /** On the caller's clock. */
  until: number;
  /** On the store's clock. */
  dropAt: number;
}

export function isSpent(entry: HuntEntry): boolean {
  return !entry.live && entry.owed.length === 0;
}

function stored({ huntId, live }: HuntEntry): StoredHunt | undefined {
  return live && { huntId, revision: live.revision, state: live.state };
}

/** Live state that lasts as long as the process. The embedded store adds a disk to it. */
export class MemoryStore implements LiveStore {
  readonly events: StoreEvents = new EventEmitter();
  protected readonly clock: Clock;
  /** By server. */
  readonly #cooldowns = new Map<string, Cooldown[]>();
  /** By server, then by hunt. */
  readonly #hunts = new Map<string, Map<string, HuntEntry>>();
  readonly #queues = new Map<string, PQueue>();
  readonly #packs = new Map<string, { json: string; usedAt: number }>();
  readonly #takenUntil = new Map<string, number>();
  readonly #erased = new Set<string>();
  #lastOrder = 0;
  #closed = false;

  constructor(clock: Clock = systemClock) {
    this.clock = clock;
  }

  async probe(): Promise<void> {}

  async servers(): Promise<string[]> {
    return [...this.#hunts.keys()];
  }

  async load(guildId: string, huntId: string): Promise<StoredHunt | undefined> {
    return stored(this.#entry(guildId, huntId));
  }

  async list(guildId: string): Promise<StoredHunt[]> {
    return this.#entries(guildId).flatMap((entry) => stored(entry) ?? []);
  }

  commit(commit: Commit): Promise<CommitResult> {
    const { guildId, huntId, revision, restoresTo, state } = commit;
    return this.enqueue(`server ${guildId}`, async () => {
      const before = this.#entry(guildId, huntId);
      if ((before.live?.revision ?? 0) !== revision) return { kind: 'conflict' };
      for (const claim of commit.claim) {
        const holder = await this.holder(guildId, claim);
        if (holder === undefined || holder === huntId) continue;
        if (!restoresTo) return { kind: 'claimed', claim, huntId: holder };
        const { live, ...other } = this.#entry(guildId, holder);
        const claims = live?.claims.filter((held) => held !== claim) ?? [];
        await this.saveHunt(guildId, { ...other, live: live && { ...live, claims } });
      }

      const owed = [...before.owed];
      for (const { id, json } of commit.owed) {
        const known = [{ owed }, ...this.#entries(guildId)].some((entry) => entry.owed.some((each) => each.id === id));
        if (!known) owed.push({ id, json, order: ++this.#lastOrder });
      }
      const base = restoresTo ? undefined : before.live;
      const kept = base?.claims.filter((claim) => !commit.release.includes(claim)) ?? [];
      const claims = [...new Set([...kept, ...commit.claim])];
      const log = [...(base?.log ?? []), ...commit.log];
      await this.saveHunt(guildId, {
        huntId,
        live: { revision: restoresTo ?? revision + 1, state, claims, log },
        owed,
      });
      return { kind: 'committed' };
    });
  }

  remove(guildId: string, huntId: string): Promise<void> {
    return this.enqueue(`server ${guildId}`, async () => {
      const { live, owed } = this.#entry(guildId, huntId);
      if (live) await this.saveHunt(guildId, { huntId, owed });
    });
  }

  async markErased(huntId: string): Promise<void> {
    this.#erased.add(huntId);
  }

  async wasErased(huntId: string): Promise<boolean> {
    return this.#erased.has(huntId);
  }

  async holder(guildId: string, claim: string): Promise<string | undefined> {
    return this.#entries(guildId).find(({ live }) => live?.claims.includes(claim))?.huntId;
  }

  async readLog(guildId: string, huntId: string): Promise<string[]> {
    return [...(this.#entry(guildId, huntId).live?.log ?? [])];
  }

  async owed(guildId: string, limit: number): Promise<OwedRecord[]> {
    return this.#entries(guildId)
      .flatMap(({ owed }) => owed)
      .sort((a, b) => a.order - b.order)
      .slice(0, Math.max(0, limit))
      .map(({ id, json }) => ({ id, json }));
  }

  settle(guildId: string, ids: string[]): Promise<void> {
    const settled = new Set(ids);
    return this.enqueue(`server ${guildId}`, async () => {
      for (const entry of this.#entries(guildId)) {
        const owed = entry.owed.filter(({ id }) => !settled.has(id));
        if (owed.length < entry.owed.length) await this.saveHunt(guildId, { ...entry, owed });
      }
    });
  }

  async savePack(hash: string, json: string): Promise<void> {
    const now = this.clock.now();
    this.#packs.set(hash, { json, usedAt: now });
    for (const [other, { usedAt }] of this.#packs) if (now - usedAt > PACK_LEASE_MS) this.#packs.delete(other);
  }

  async loadPack(hash: string): Promise<string | undefined> {
    const pack = this.#packs.get(hash);
    if (pack) pack.usedAt = this.clock.now();
    return pack?.json;
  }

  async dropPack(hash: string): Promise<void> {
    this.#packs.delete(hash);
  }

  async takeTurn(name: string, ms: number): Promise<{ waitMs: number } | undefined> {
    const waitMs = (this.#takenUntil.get(name) ?? 0) - this.clock.now();
    if (waitMs > 0) return { waitMs };
    this.#takenUntil.set(name, this.clock.now() + ms);
    return undefined;
  }

  startCooldown(guildId: string, name: string, now: number, until: number): Promise<void> {
    return this.enqueue(`server ${guildId}`, () => {
      const ownNow = this.clock.now();
      const others = this.#cooldowns.get(guildId)?.filter((cooldown) => cooldown.name !== name) ?? [];
      const all = [...others, { name, until, dropAt: ownNow + until - now }];
      const running = all.filter(({ dropAt }) => dropAt > ownNow);
      return this.saveCooldowns(guildId, running);
    });
  }

  async cooldown(guildId: string, name: string, now: number): Promise<number | undefined> {
    return this.#cooldowns.get(guildId)?.find((cooldown) => cooldown.name === name && cooldown.until > now)?.until;
  }

  /** Lets the changes under way finish, and refuses any more. */
  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.#queues.values()].map((queue) => queue.onIdle()));
  }

  /** Every change goes through these two. A subclass writes first, so that a failed write leaves memory as it was. */
  protected async saveHunt(guildId: string, entry: HuntEntry): Promise<void> {
    const hunts = this.#hunts.get(guildId) ?? new Map<string, HuntEntry>();
    this.#hunts.set(guildId, hunts.set(entry.huntId, entry));
    if (isSpent(entry)) hunts.delete(entry.huntId);
    if (hunts.size === 0) this.#hunts.delete(guildId);
    // Records that were read back from disk keep their place ahead of new ones.
    for (const { order } of entry.owed) this.#lastOrder = Math.max(this.#lastOrder, order);
  }

  protected async saveCooldowns(guildId: string, cooldowns: Cooldown[]): Promise<void> {
    if (cooldowns.length > 0) this.#cooldowns.set(guildId, cooldowns);
    else this.#cooldowns.delete(guildId);
  }

  /** One change at a time for each key, so that nothing slips between a check and its write. */
  protected enqueue<T>(key: string, change: () => Promise<T>): Promise<T> {
    if (this.#closed) return Promise.reject(new Error('The live store is closed.'));
    const queue = this.#queues.get(key) ?? new PQueue({ concurrency: 1 }).once('idle', () => this.#queues.delete(key));
    this.#queues.set(key, queue);
    return queue.add(change, { throwOnTimeout: true });
  }

  #entries(guildId: string): HuntEntry[] {
    return [...(this.#hunts.get(guildId)?.values() ?? [])];
  }

  #entry(guildId: string, huntId: string): HuntEntry {
    return this.#hunts.get(guildId)?.get(huntId) ?? { huntId, owed: [] };
  }
}
