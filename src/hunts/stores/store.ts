import type { EventEmitter } from 'node:events';
import type { OperatorError } from '../../system/operator-error.js';

export type StoreEvents = EventEmitter<{
  /** It has been out of reach or emptied, and may have lost commits. */
  interrupted: [];
  /** Another process has taken this one's shards. No hunt can be read or written from now on. */
  ousted: [fault: OperatorError];
}>;

/** Live hunts, claims, cooldowns and records owed to the archive. It stores text and knows nothing of what is in it. */
export interface LiveStore {
  readonly events: StoreEvents;
  /** Rejects unless something the size of a hunt can be written now. */
  probe(): Promise<void>;

  /** Every server that has a hunt or owes a record. It may look through the whole store. */
  servers(): Promise<string[]>;
  load(guildId: string, huntId: string): Promise<StoredHunt | undefined>;
  list(guildId: string): Promise<StoredHunt[]>;
  /** All of it or none of it. A rejection leaves the outcome unknown, so the caller reloads. */
  commit(commit: Commit): Promise<CommitResult>;
  /** Drops the hunt, its log and any claim that it still holds. Records owed stay. */
  remove(guildId: string, huntId: string): Promise<void>;
  /** Tells a running bot that a hunt which is about to go was not lost, and must not be written back. */
  markErased(huntId: string): Promise<void>;
  wasErased(huntId: string): Promise<boolean>;
  /** The hunt that holds a claim. */
  holder(guildId: string, claim: string): Promise<string | undefined>;
  readLog(guildId: string, huntId: string): Promise<string[]>;

  /** The oldest records owed, which stay until they are settled. */
  owed(guildId: string, limit: number): Promise<OwedRecord[]>;
  settle(guildId: string, ids: string[]): Promise<void>;

  /** Call it for every new hunt: a pack goes once unused for `PACK_LEASE_MS`. It replaces a copy that differs. */
  savePack(hash: string, json: string): Promise<void>;
  loadPack(hash: string): Promise<string | undefined>;
  /** Every hunt with this hash shares the pack, on any server, and cannot resume without it. */
  dropPack(hash: string): Promise<void>;

  /** Of all who ask for a name, in any process, one is given it for `ms`. The others are told how long to wait. */
  takeTurn(name: string, ms: number): Promise<{ waitMs: number } | undefined>;

  /** `until` and `now` are the caller's clock, in epoch milliseconds. */
  startCooldown(guildId: string, name: string, now: number, until: number): Promise<void>;
  /** When it ends, if it is still running. */
  cooldown(guildId: string, name: string, now: number): Promise<number | undefined>;

  close(): Promise<void>;
}

/** A hunt lasts under an hour, but its clock stands still while the bot is down. */
export const PACK_LEASE_MS = 30 * 24 * 60 * 60 * 1000;

export const PROBE = ' '.repeat(32 * 1024);

export interface StoredHunt {
  huntId: string;
  revision: number;
  state: string;
}

export interface Commit {
  guildId: string;
  huntId: string;
  /** The revision that this replaces, or 0 for a new hunt. The commit becomes the next one. */
  revision: number;
  /** Writes back a hunt that the store has lost: as this revision, with these claims whoever has them, and this log. */
  restoresTo?: number;
  state: string;
  /** Names that one hunt a server may hold at a time, such as a channel or a member. */
  claim: string[];
  /** Only those that this hunt holds are released. */
  release: string[];
  log: string[];
  owed: OwedRecord[];
}

export interface OwedRecord {
  /** Unique on its server. */
  id: string;
  json: string;
}

export type CommitResult =
  { kind: 'committed' } | { kind: 'conflict' } | { kind: 'claimed'; claim: string; huntId: string };
