import PQueue from 'p-queue';
import { type Clock, systemClock } from '../../system/clock.js';
import { type Cooldown, type HuntEntry, ServerState } from './server-state.js';
import {
  type Commit,
  type CommitResult,
  type LiveStore,
  type OwedRecord,
  PACK_LEASE_MS,
  type StoredHunt,
} from './store.js';

/** Live state that lasts as long as the process. The embedded store adds a disk to it. */
export class MemoryStore implements LiveStore {
  protected readonly clock: Clock;
  readonly #servers = new Map<string, ServerState>();
  readonly #queues = new Map<string, PQueue>();
  readonly #packs = new Map<string, { json: string; usedAt: number }>();
  readonly #takenUntil = new Map<string, number>();
  #closed = false;

  constructor(clock: Clock = systemClock) {
    this.clock = clock;
  }

  async load(guildId: string, huntId: string): Promise<StoredHunt | undefined> {
    return this.#servers.get(guildId)?.stored(huntId);
  }

  async list(guildId: string): Promise<StoredHunt[]> {
    return this.#servers.get(guildId)?.allStored() ?? [];
  }

  commit(commit: Commit): Promise<CommitResult> {
    return this.#change(commit.guildId, async (server) => {
      const refusal = server.refuse(commit);
      if (refusal) return refusal;
      await this.#put(commit.guildId, server, server.afterCommit(commit));
      return { kind: 'committed' };
    });
  }

  remove(guildId: string, huntId: string): Promise<void> {
    return this.#change(guildId, async (server) => {
      const entry = server.entry(huntId);
      if (entry) await this.#put(guildId, server, { huntId, owed: entry.owed });
    });
  }

  async holder(guildId: string, claim: string): Promise<string | undefined> {
    return this.#servers.get(guildId)?.holder(claim);
  }

  async readLog(guildId: string, huntId: string): Promise<string[]> {
    return [...(this.#servers.get(guildId)?.entry(huntId)?.live?.log ?? [])];
  }

  async owed(guildId: string, limit: number): Promise<OwedRecord[]> {
    return this.#servers.get(guildId)?.oldestOwed(limit) ?? [];
  }

  settle(guildId: string, ids: string[]): Promise<void> {
    return this.#change(guildId, async (server) => {
      for (const entry of server.afterSettling(ids)) await this.#put(guildId, server, entry);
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
    return this.#change(guildId, async (server) => {
      const ownNow = this.clock.now();
      const others = server.cooldowns.filter((cooldown) => cooldown.name !== name);
      const running = [...others, { name, until, dropAt: ownNow + until - now }].filter(
        ({ dropAt }) => dropAt > ownNow,
      );
      await this.keepCooldowns(guildId, running);
      server.cooldowns = running;
    });
  }

  async cooldown(guildId: string, name: string, now: number): Promise<number | undefined> {
    return this.#servers.get(guildId)?.cooldowns.find((cooldown) => cooldown.name === name && cooldown.until > now)
      ?.until;
  }

  /** Lets the changes under way finish, and refuses any more. */
  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.#queues.values()].map((queue) => queue.onIdle()));
  }

  /** Runs before a change becomes visible. If it rejects, memory stays as it was. */
  protected async keepHunt(_guildId: string, _entry: HuntEntry): Promise<void> {}

  protected async keepCooldowns(_guildId: string, _cooldowns: Cooldown[]): Promise<void> {}

  protected server(guildId: string): ServerState {
    const server = this.#servers.get(guildId) ?? new ServerState();
    this.#servers.set(guildId, server);
    return server;
  }

  /** One change at a time for each key, so that nothing slips between a check and its write. */
  protected enqueue<T>(key: string, change: () => Promise<T>): Promise<T> {
    if (this.#closed) return Promise.reject(new Error('The live store is closed.'));
    const queue = this.#queues.get(key) ?? new PQueue({ concurrency: 1 }).once('idle', () => this.#queues.delete(key));
    this.#queues.set(key, queue);
    return queue.add(change, { throwOnTimeout: true });
  }

  #change<T>(guildId: string, change: (server: ServerState) => Promise<T>): Promise<T> {
    return this.enqueue(`server ${guildId}`, async () => {
      const server = this.server(guildId);
      try {
        return await change(server);
      } finally {
        if (server.isEmpty) this.#servers.delete(guildId);
      }
    });
  }

  async #put(guildId: string, server: ServerState, entry: HuntEntry): Promise<void> {
    await this.keepHunt(guildId, entry);
    server.put(entry);
  }
}
