import type { PackRegistry } from '../packs/registry.js';
import { type Clock, systemClock } from '../system/clock.js';
import { type Log, silentLog } from '../system/log.js';
import { Careers } from './careers.js';
import { StoredComforts } from './comforts.js';
import { DailyHunts } from './daily.js';
import type { Database } from './database.js';
import type { Period } from './days.js';
import { Eraser } from './erase.js';
import type { ExportRequest } from './export.js';
import type { ExportPart } from './export-parts.js';
import { Exporter } from './exporter.js';
import { type ArchivedHunt, readHunt } from './hunts.js';
import { type Leaderboard, type LeaderboardRequest, leaderboard } from './leaderboard.js';
import * as members from './members.js';
import { Memories } from './memories.js';
import { Names } from './names.js';
import { type NemesisStanding, nemesisOf } from './nemesis.js';
import { type Past, pastOf } from './past.js';
import { Puzzles } from './puzzles.js';
import type { ArchiveRecord, TrackRecord } from './records.js';
import { StoredRemovals } from './removals.js';
import { ReportFiles } from './report-files.js';
import type { ReportFolder } from './report-folder.js';
import { saveRecords } from './save.js';
import { type HuntSummary, huntsOfMember, type MemberHunts, searchHunts } from './search.js';
import { type ServerStats, serverStats } from './server-stats.js';
import { ServerSettings } from './settings.js';
import { SpeechConsents } from './speech-consents.js';
import { Strikes } from './strikes.js';
import { keepBoards } from './totals/boards.js';
import { recountMarked } from './totals/counting.js';

/** What outlasts a hunt. Every call is scoped to one server, and dev hunts count in no figure. */
export interface Archive {
  /** Harmless to repeat. If it rejects, some of the records may be saved: deliver them all again. */
  save(records: ArchiveRecord[]): Promise<void>;

  hunt(guildId: string, huntId: string): Promise<ArchivedHunt | undefined>;
  /** The 25 newest finished hunts that match every word: id, site, ghost, difficulty, mode, twist, ending or day. */
  searchHunts(guildId: string, typed: string): Promise<HuntSummary[]>;
  huntsOf(guildId: string, memberId: string, page: number): Promise<MemberHunts>;

  hasPlayed(guildId: string, memberId: string): Promise<boolean>;
  trackRecord(guildId: string, memberId: string): Promise<TrackRecord>;
  /** What a member has met, for the draws. */
  past(guildId: string, memberId: string): Promise<Past>;
  nemesis(guildId: string, now: number): Promise<NemesisStanding>;
  /** The members of hunts that ended on or after a UTC day, dev hunts included. */
  playersSince(guildId: string, day: string): Promise<string[]>;
  memberStats(guildId: string, memberId: string): Promise<members.MemberStats>;
  leaderboard(guildId: string, request?: LeaderboardRequest): Promise<Leaderboard>;
  /** Once a day, so that no leaderboard has to be added up when it is asked for. */
  keepBoards(guildId: string, now: number): Promise<void>;
  serverStats(guildId: string, period: Period): Promise<ServerStats>;

  /** These yield nothing if there is nothing to export. */
  exportServer(guildId: string, request: ExportRequest): AsyncGenerator<ExportPart>;
  exportMember(guildId: string, memberId: string, maxBytes: number): AsyncGenerator<ExportPart>;

  daily: DailyHunts;
  careers: Careers;
  puzzles: Puzzles;
  strikes: Strikes;
  settings: ServerSettings;
  comforts: StoredComforts;
  speechConsents: SpeechConsents;
  memories: Memories;
  erase: Eraser;
  removals: StoredRemovals;

  /** Rejects if the database does not answer. */
  ping(): Promise<void>;
  close(): Promise<void>;
}

/** Without packs, figures show the names that were stored, and results that have no ids are left as they are. */
export async function archiveOn(
  database: Database,
  folder: ReportFolder,
  { packs, clock = systemClock, log = silentLog }: { packs?: PackRegistry; clock?: Clock; log?: Log } = {},
): Promise<Archive> {
  const { client, readLong } = database;
  const names = new Names(database, packs);
  // This is also the first query, on which Prisma compiles its WebAssembly. That must not fall on a press.
  await names.identifyAll();
  await recountMarked(database);
  const reports = new ReportFiles(database, folder, { clock, log });
  reports.sweep();
  const exporter = new Exporter(database);
  return {
    save: (records) => saveRecords(database, reports, names, records),
    hunt: (guildId, huntId) => readHunt(client, guildId, huntId),
    searchHunts: (guildId, typed) => readLong(guildId, (reader) => searchHunts(reader, guildId, typed)),
    huntsOf: (guildId, memberId, page) => readLong(guildId, (reader) => huntsOfMember(reader, guildId, memberId, page)),
    hasPlayed: (guildId, memberId) => members.hasPlayed(client, guildId, memberId),
    trackRecord: (guildId, memberId) => members.trackRecord(client, guildId, memberId),
    past: (guildId, memberId) => pastOf(client, guildId, memberId),
    nemesis: (guildId, now) => nemesisOf(client, guildId, now),
    playersSince: (guildId, day) => readLong(guildId, (reader) => members.playersSince(reader, guildId, day)),
    async memberStats(guildId, memberId): Promise<members.MemberStats> {
      const current = await names.current(guildId);
      return readLong(guildId, (reader) => members.memberStats(reader, guildId, memberId, current));
    },
    leaderboard: (guildId, request = {}) => readLong(guildId, (reader) => leaderboard(reader, guildId, request)),
    keepBoards: (guildId, now) => keepBoards(database, guildId, now),
    async serverStats(guildId, period): Promise<ServerStats> {
      const current = await names.current(guildId);
      return readLong(guildId, (reader) => serverStats(reader, guildId, period, current));
    },
    exportServer: (guildId, request) => exporter.parts({ guildId, ...request }),
    exportMember: (guildId, memberId, maxBytes) => exporter.parts({ guildId, memberId, maxBytes }),
    daily: new DailyHunts(client),
    careers: new Careers(database),
    puzzles: new Puzzles(database),
    strikes: new Strikes(database),
    settings: new ServerSettings(database, names),
    comforts: new StoredComforts(database),
    speechConsents: new SpeechConsents(database),
    memories: new Memories(client),
    erase: new Eraser(database, reports),
    removals: new StoredRemovals(database),
    ping: async () => void (await client.$queryRaw`SELECT 1`),
    close: () => Promise.all([exporter.close(), reports.close()]).then(() => database.close()),
  };
}
