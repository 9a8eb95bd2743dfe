import type { Commit, CommitResult, OwedRecord, StoredHunt } from './store.js';

/** Everything that one commit can touch, so that one write makes it whole. */
export interface HuntEntry {
  huntId: string;
  /** Absent once the hunt is removed and only its debts remain. */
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

/** One server's live state in memory. Working out a change is apart from `put`, so that a write can go between. */
export class ServerState {
  cooldowns: Cooldown[] = [];
  readonly #entries = new Map<string, HuntEntry>();
  readonly #holders = new Map<string, string>();
  readonly #owed = new Map<string, OwedRecord & { order: number; huntId: string }>();
  #lastOrder = 0;

  get isEmpty(): boolean {
    return this.#entries.size === 0 && this.cooldowns.length === 0;
  }

  entry(huntId: string): HuntEntry | undefined {
    return this.#entries.get(huntId);
  }

  stored(huntId: string): StoredHunt | undefined {
    const live = this.entry(huntId)?.live;
    return live && { huntId, revision: live.revision, state: live.state };
  }

  allStored(): StoredHunt[] {
    return [...this.#entries.keys()].flatMap((huntId) => this.stored(huntId) ?? []);
  }

  holder(claim: string): string | undefined {
    return this.#holders.get(claim);
  }

  oldestOwed(limit: number): OwedRecord[] {
    return [...this.#owed.values()]
      .sort((a, b) => a.order - b.order)
      .slice(0, Math.max(0, limit))
      .map(({ id, json }) => ({ id, json }));
  }

  refuse(commit: Commit): CommitResult | undefined {
    if ((this.entry(commit.huntId)?.live?.revision ?? 0) !== commit.revision) return { kind: 'conflict' };
    for (const claim of commit.claim) {
      const huntId = this.holder(claim);
      if (huntId !== undefined && huntId !== commit.huntId) return { kind: 'claimed', claim, huntId };
    }
    return undefined;
  }

  afterCommit(commit: Commit): HuntEntry {
    const before = this.entry(commit.huntId);
    const kept = before?.live?.claims.filter((claim) => !commit.release.includes(claim)) ?? [];
    const owed = [...(before?.owed ?? [])];
    for (const { id, json } of commit.owed) {
      const known = this.#owed.has(id) || owed.some((record) => record.id === id);
      if (!known) owed.push({ id, json, order: ++this.#lastOrder });
    }
    const live = {
      revision: commit.revision + 1,
      state: commit.state,
      claims: [...new Set([...kept, ...commit.claim])],
      log: [...(before?.live?.log ?? []), ...commit.log],
    };
    return { huntId: commit.huntId, live, owed };
  }

  afterSettling(ids: string[]): HuntEntry[] {
    const settled = new Set(ids);
    const huntIds = new Set(ids.flatMap((id) => this.#owed.get(id)?.huntId ?? []));
    return [...huntIds]
      .flatMap((huntId) => this.entry(huntId) ?? [])
      .map((entry) => ({ ...entry, owed: entry.owed.filter(({ id }) => !settled.has(id)) }));
  }

  put(entry: HuntEntry): void {
    const { huntId } = entry;
    const before = this.entry(huntId);
    for (const claim of before?.live?.claims ?? []) this.#holders.delete(claim);
    for (const { id } of before?.owed ?? []) this.#owed.delete(id);
    for (const claim of entry.live?.claims ?? []) this.#holders.set(claim, huntId);
    for (const record of entry.owed) {
      this.#owed.set(record.id, { ...record, huntId });
      this.#lastOrder = Math.max(this.#lastOrder, record.order);
    }
    if (isSpent(entry)) this.#entries.delete(huntId);
    else this.#entries.set(huntId, entry);
  }
}
