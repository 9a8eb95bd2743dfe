import type { Career } from '../features/career/honours.js';
import type { Facts } from '../features/career/outing.js';

/** What a hunt sends to the archive. `(huntId, sequence)` is its key, so delivering one twice is harmless. */
export type ArchiveRecord = EvidenceRecord | ResultRecord | MemoryRecord | TryRecord;

interface RecordKey {
  guildId: string;
  huntId: string;
  sequence: number;
  /** When the hunt's lobby opened, in epoch milliseconds. */
  openedAt: number;
}

export interface EvidenceRecord extends RecordKey {
  kind: 'evidence';
  /** Milliseconds into the investigation. */
  at: number;
  callSign: string;
  room: string;
  tool: string;
  /** Absent if the tool found nothing. */
  finding?: string;
  details: Record<string, string | number>;
}

export interface ResultRecord extends RecordKey {
  kind: 'result';
  channelId: string;
  endedAt: number;
  durationMs: number;
  /** Names as they stood at the time, for when the pack has gone. */
  site: string;
  ghost: string;
  named?: string;
  /** The truth of the case, if the crew reconstructed it. */
  truth?: string;
  /** Each name has its id, except in a record from 0.1.0. */
  siteId?: string;
  ghostId?: string;
  namedId?: string;
  truthId?: string;
  difficulty: string;
  mode: string;
  /** The UTC day, as YYYY-MM-DD, of a daily hunt. */
  daily?: string;
  /** A daily hunt that is ranked for nobody. Without this, it is one if it held a repeat player. */
  forFun?: boolean;
  /** A dev hunt counts in no stats. */
  dev: boolean;
  /** Absent in a record from before there was a veil. */
  veiled?: boolean;
  twist?: string;
  caseId?: string;
  /** The ids of the events that happened, with spaces between. */
  events?: string;
  /** The part of `score` that was a bounty. Only the archive can tell who was first, so it adds both. */
  bounty?: number;
  /** On its way to the archive, which keeps what came of it with the Nemesis. */
  nemesis?: NemesisDeed;
  ending: string;
  won: boolean;
  score: number;
  players: PlayerResult[];
  report: { title: string; author: string; text: string };
}

export type NemesisDeed =
  | { outcome: 'rose'; name: string }
  | { outcome: 'sent'; id: string; bounty: number }
  | { outcome: 'fed' | 'missed'; id: string };

/** How a member went before the end: by choice, by the host's, or by a moderator's. */
export type Departure = 'left' | 'removed' | 'barred';

export interface PlayerResult {
  memberId: string;
  callSign: string;
  role: string;
  /** They were alive, and still there, at the end. */
  survived: boolean;
  departure?: Departure;
  /** On its way to the archive, in epoch milliseconds. An erasure before this does not cover them. */
  setOutAt?: number;
  /** A part that they played beside their role, such as `dispatch`. */
  post?: string;
  /** Without these two, the crew's. */
  won?: boolean;
  score?: number;
  /** Towards their rank. Without this, the score of a win on anything but a custom mix. */
  points?: number;
  facts?: Facts;
}

/** A member has set out on a daily hunt. */
export interface TryRecord extends RecordKey {
  kind: 'try';
  daily: string;
  memberId: string;
  setOutAt: number;
  /** They have been erased since. */
  forgotten?: boolean;
}

export interface MemoryRecord extends RecordKey {
  kind: 'memory';
  memory: SurvivalMemory;
}

/** What a server's companions learned in a hunt. It names no member. */
export interface SurvivalMemory {
  /** Such as a close call, or a strategy that worked. */
  kind: string;
  text: string;
  /** From 0 to 1. */
  importance: number;
  outcome: string;
  embedding?: Embedding;
}

/** Vectors from different models cannot be compared, so each names its own. */
export interface Embedding {
  model: string;
  vector: number[];
}

/** A truth's own id is unique only in its case. */
export const fullTruthId = (caseId: string, truthId: string): string => `${caseId}/${truthId}`;

/** Reads a record from the outbox. Evidence from 0.1.0 has its details beside its other fields. */
export function parseRecord(json: string): ArchiveRecord {
  const { question, category, celsius, ...record } = JSON.parse(json);
  return record.kind === 'evidence' ? { details: { question, category, celsius }, ...record } : record;
}

export interface TrackRecord {
  hunts: number;
  /** Of those, the ones that were played under the veil. */
  veiledHunts: number;
  collected: string[];
  /** What counts towards their rank: see `rankOf`. */
  points: number;
  career?: Career;
}
