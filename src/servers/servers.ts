import { LRUCache } from 'lru-cache';
import type { Archive } from '../archive/archive.js';
import type { UploadedPack } from '../archive/settings.js';
import { MINUTE } from '../engine/index.js';
import type { HuntListener, Hunts } from '../hunts/hunts.js';
import { serversOwnHash } from '../hunts/pack-cache.js';
import type { LoadedPack } from '../packs/load.js';
import type { PackRegistry } from '../packs/registry.js';
import type { UploadOutcome } from '../packs/uploads.js';
import type { Clock } from '../system/clock.js';
import type { Log } from '../system/log.js';
import { orNothing } from '../system/or-nothing.js';
import { asOf, type Bars, type BarTerms, lapsedBars } from './bars.js';
import { type HouseRules, parseHouseRules, USUAL_RULES } from './house-rules.js';

/** The longest that play waits for any one read of the archive. */
export const ARCHIVE_PATIENCE_MS = 700;
/** Only an operator's erasure changes a server's settings from outside this process. */
const FRESH_FOR_MS = 5 * MINUTE;
const CACHED_SERVERS = 10_000;
const CACHED_PACK_CHARACTERS = 16 * 1024 * 1024;
const CHANGE_ATTEMPTS = 5;

export interface Amendment {
  rules: Partial<HouseRules>;
  /** The log's line. It must hold no member's id: that goes in `subjectId`, where it can be forgotten. */
  summary: string;
  subjectId?: string;
  reason?: string;
  /** It is logged though it changes no rule. */
  deed?: true;
  /** A log channel that the rules no longer name. */
  alsoPostTo?: string;
  /** `null` removes the uploaded pack. */
  pack?: UploadedPack | null;
}

export type AmendResult = { status: 'saved' | 'unchanged' | 'refused'; rules: HouseRules };

interface Parts {
  archive: Pick<Archive, 'settings'>;
  packs: PackRegistry;
  clock: Clock;
  log: Log;
  cachedServers?: number;
}

/** Every server's house rules and pack, cached so that play neither waits for the archive nor stops without it. */
export class Servers {
  readonly #parts: Parts;
  readonly #known: LRUCache<string, { rules: HouseRules; revision: number; readAt: number }>;
  readonly #packs = new LRUCache<string, string>({
    maxSize: CACHED_PACK_CHARACTERS,
    sizeCalculation: ({ length }) => length + 1,
  });
  /** Never evicted, so that no outage lets a barred member back in. A server with no bars has no entry. */
  readonly #bars = new Map<string, Bars>();
  /** Never evicted either, so that finding whose post is due takes no read. */
  readonly #posting = new Set<string>();
  readonly #reads = new Map<string, Promise<HouseRules>>();
  #closed = false;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#known = new LRUCache({ max: parts.cachedServers ?? CACHED_SERVERS });
  }

  /** Nothing if they have never been read, and the archive does not answer now. */
  async known(guildId: string): Promise<HouseRules | undefined> {
    const cached = this.#known.get(guildId);
    if (cached && this.#parts.clock.steady() - cached.readAt < FRESH_FOR_MS) return this.#today(cached.rules);
    const reading = orNothing(this.#parts, ARCHIVE_PATIENCE_MS, () => this.fresh(guildId));
    return cached ? this.#today(cached.rules) : reading;
  }

  /** As the archive has them now. It rejects if that is down. */
  async fresh(guildId: string): Promise<HouseRules> {
    return this.#today(await this.#read(guildId));
  }

  /** The rules to play by, whatever state the archive is in. */
  async rules(guildId: string): Promise<HouseRules> {
    return (await this.known(guildId)) ?? this.#today({ ...USUAL_RULES, ...this.#bars.get(guildId) });
  }

  /** These four are from memory alone. */
  bars(guildId: string, memberId: string): boolean {
    return this.barOn(guildId, memberId) !== undefined;
  }

  barOn(guildId: string, memberId: string): BarTerms | undefined {
    const bars = this.#bars.get(guildId);
    const terms = bars?.barred.includes(memberId) ? (bars.barTerms?.[memberId] ?? {}) : undefined;
    return (terms?.until ?? Infinity) > this.#parts.clock.now() ? terms : undefined;
  }

  /** Those that have run out, and are still stored. */
  lapsedBars(guildId: string): string[] {
    return lapsedBars(this.#bars.get(guildId) ?? USUAL_RULES, this.#parts.clock.now());
  }

  postsDaily(guildId: string): boolean {
    return this.#posting.has(guildId);
  }

  /** From memory alone: no, for a server whose settings have not been read. */
  allowsSpeech(guildId: string): boolean {
    return this.#known.peek(guildId)?.rules.speak ?? false;
  }

  /** The packs that a server plays with. An upload that cannot be read, or no longer fits the others, is left out. */
  async content(guildId: string): Promise<LoadedPack> {
    const outcome = await this.upload(guildId);
    if (outcome?.status !== 'loaded') return this.#parts.packs.current();
    return { ...outcome.loaded, hash: serversOwnHash(guildId, outcome.loaded.hash) };
  }

  /** How the server's uploaded pack fares on top of the operator's, if it has one. */
  async upload(guildId: string): Promise<UploadOutcome | undefined> {
    if ((await this.rules(guildId)).pack === undefined) return undefined;
    const text =
      this.#packs.get(guildId) ?? (await orNothing(this.#parts, ARCHIVE_PATIENCE_MS, () => this.#readPack(guildId)));
    return text === undefined ? undefined : this.#parts.packs.uploads.load(guildId, text);
  }

  /** `amend` is given the newest rules, again after a conflict, and refuses with text. Rejects if the save fails. */
  async amend(
    guildId: string,
    memberId: string,
    amend: (rules: HouseRules) => Amendment | string,
  ): Promise<AmendResult> {
    const { archive, clock } = this.#parts;
    for (let attempt = 0; attempt < CHANGE_ATTEMPTS; attempt++) {
      const stored = await archive.settings.read(guildId);
      const before = parseHouseRules(stored?.json);
      const amendment = amend(before);
      if (typeof amendment === 'string') return { status: 'refused', rules: this.#today(before) };
      const { rules: changed, deed, alsoPostTo, ...entry } = amendment;
      const rules = { ...before, ...changed };
      const json = JSON.stringify(rules);
      if (json === JSON.stringify(before) && !entry.pack && !deed) {
        // An earlier try may have been saved with its reply lost, which left the cache behind.
        this.#reads.delete(guildId);
        return { status: 'unchanged', rules: await this.fresh(guildId) };
      }
      // The channel that is being left hears of it too.
      const postTo = [...new Set([before.logChannel, rules.logChannel, alsoPostTo].flatMap((id) => id ?? []))];
      const change = { ...entry, postTo, revision: stored?.revision ?? 0, json, at: clock.now(), memberId };
      const result = await archive.settings.change(guildId, change);
      if (result.kind === 'conflict') continue;
      // A read that began before this change must not replace it.
      this.#reads.delete(guildId);
      this.#keep(guildId, rules, result.revision);
      if (entry.pack !== undefined) this.#packs.set(guildId, entry.pack?.text);
      if (entry.pack === null) this.#parts.packs.uploads.forget(guildId);
      return { status: 'saved', rules: this.#today(rules) };
    }
    throw new Error("Others keep changing this server's settings");
  }

  /** Reads the servers that have just arrived, one at a time, so that their bars are known before any outage. */
  async readAhead(guildIds: string[]): Promise<void> {
    for (const guildId of guildIds) {
      if (this.#closed) return;
      if (!this.#known.has(guildId)) await this.known(guildId);
    }
  }

  /** For a server that has been erased from the archive. */
  forget(guildId: string): void {
    for (const cache of [this.#known, this.#packs, this.#bars, this.#posting, this.#reads]) cache.delete(guildId);
    this.#parts.packs.uploads.forget(guildId);
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.allSettled(this.#reads.values());
  }

  #read(guildId: string): Promise<HouseRules> {
    const reading: Promise<HouseRules> =
      this.#reads.get(guildId) ??
      this.#parts.archive.settings
        .read(guildId)
        .then((stored) => {
          if (this.#reads.get(guildId) !== reading) return this.#known.get(guildId)?.rules ?? USUAL_RULES;
          const rules = parseHouseRules(stored?.json);
          if (stored?.revision !== this.#known.get(guildId)?.revision) this.#packs.delete(guildId);
          this.#keep(guildId, rules, stored?.revision ?? 0);
          return rules;
        })
        .finally(() => this.#reads.get(guildId) === reading && this.#reads.delete(guildId));
    this.#reads.set(guildId, reading);
    return reading;
  }

  async #readPack(guildId: string): Promise<string | undefined> {
    const before = this.#known.get(guildId);
    const pack = await this.#parts.archive.settings.pack(guildId);
    if (before && this.#known.get(guildId) === before) this.#packs.set(guildId, pack?.text);
    return pack?.text;
  }

  #keep(guildId: string, rules: HouseRules, revision: number): void {
    this.#known.set(guildId, { rules, revision, readAt: this.#parts.clock.steady() });
    if (rules.barred.length > 0) this.#bars.set(guildId, { barred: rules.barred, barTerms: rules.barTerms });
    else this.#bars.delete(guildId);
    if (rules.postChannel) this.#posting.add(guildId);
    else this.#posting.delete(guildId);
  }

  #today(rules: HouseRules): HouseRules {
    return asOf(rules, this.#parts.clock.now());
  }
}

/** Unseats a barred member who has a seat all the same: one who joined as the bar fell, or while the store was down. */
export function barEnforcer(servers: Servers, hunts: Pick<Hunts, 'bar'>): HuntListener {
  return {
    changed({ key: { guildId }, chat }): void {
      for (const { memberId } of chat.seats) if (servers.bars(guildId, memberId)) void hunts.bar(guildId, memberId);
    },
  };
}
