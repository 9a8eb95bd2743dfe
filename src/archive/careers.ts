import type { Honours } from '../features/career/honours.js';
import type { Facts, Outing, PastHunt } from '../features/career/outing.js';
import { type Database, withoutNulls } from './database.js';
import { byHunt, readEvidence } from './hunts.js';
import { leaderboard } from './leaderboard.js';
import { erasedSince } from './tombstones.js';

export interface ArchivedOuting extends Outing {
  huntId: string;
  day: string;
  points: number;
  /** As they stood at the time. */
  ghostName: string;
  siteName: string;
}

export interface SeasonStanding {
  points: number;
  /** Absent until they have points. */
  place?: number;
}

type Recall = (past: PastHunt) => Facts;

type Row = Record<'huntId' | 'day' | 'role' | 'ending' | 'difficulty' | 'mode' | 'ghostName' | 'siteName', string> &
  Record<'site' | 'ghost', string> &
  Record<'daily' | 'truth' | 'facts', string | null> &
  Record<'points' | 'durationMs' | 'survived', number | bigint | boolean>;

/** Hunts whose logs are read in one go. */
const BATCH = 50;

/** What ranks, commendations, albums and seasons are worked out from, and the honours that members have chosen. */
export class Careers {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** The ranked hunts that earned a member points, oldest first. `recall` gives facts to any that has none, once. */
  async outings(guildId: string, memberId: string, recall: Recall): Promise<ArchivedOuting[]> {
    const rows = await this.#database.client.$queryRaw<Row[]>`
      SELECT player."huntId", player."day", player."daily", "points", "facts", "role", "survived",
        "ending", "difficulty", "mode", "durationMs", "ghost" AS "ghostName", "site" AS "siteName",
        COALESCE("siteId", "site") AS "site", COALESCE("ghostId", "ghost") AS "ghost", COALESCE("truthId", "truth") AS "truth"
      FROM "Player" player JOIN "Hunt" hunt ON hunt."guildId" = player."guildId" AND hunt."huntId" = player."huntId"
      WHERE player."guildId" = ${guildId} AND "memberId" = ${memberId} AND "ranked" AND "points" > 0
      ORDER BY "endedAt", player."huntId"`;
    const bare = rows.filter(({ facts }) => facts === null);
    while (bare.length > 0) await this.#fillIn(guildId, memberId, bare.splice(0, BATCH), recall);
    return rows.map(({ daily, truth, facts, points, durationMs, survived, ...row }) => ({
      ...row,
      ...{ daily: daily !== null, truth: truth ?? undefined, facts: JSON.parse(facts ?? '{}') },
      ...{ points: Number(points), durationMs: Number(durationMs), survived: Boolean(survived) },
    }));
  }

  async honours(guildId: string, memberId: string): Promise<Honours> {
    const where = { guildId_memberId: { guildId, memberId } };
    const row = await this.#database.client.memberHonours.findUnique({ where, select: { sign: true, title: true } });
    return row ? withoutNulls(row) : {};
  }

  /** Null puts one back as it was at first. A choice that was made before an erasure is not kept. */
  choose(
    guildId: string,
    memberId: string,
    choice: { sign?: string | null; title?: string | null },
    at: number,
  ): Promise<void> {
    return this.#database.write(guildId, async (transaction) => {
      if (await erasedSince(transaction, guildId, memberId, at)) return;
      const key = { guildId, memberId };
      await transaction.memberHonours.upsert({
        where: { guildId_memberId: key },
        create: { ...key, ...choice },
        update: choice,
      });
      await transaction.memberHonours.deleteMany({ where: { ...key, sign: null, title: null } });
    });
  }

  season(guildId: string, memberId: string, month: string): Promise<SeasonStanding> {
    return this.#database.readLong(guildId, async (client) => {
      const { own } = await leaderboard(client, guildId, { season: month, readerId: memberId });
      return own ? { points: own.score, place: own.rank } : { points: 0 };
    });
  }

  async #fillIn(guildId: string, memberId: string, rows: Row[], recall: Recall): Promise<void> {
    const { client } = this.#database;
    const huntIds = rows.map(({ huntId }) => huntId);
    const logs = byHunt(await readEvidence(client, guildId, huntIds));
    const crews = byHunt(await client.player.findMany({ where: { guildId, huntId: { in: huntIds } } }));
    await this.#database.write(guildId, async (transaction) => {
      for (const row of rows) {
        const { huntId } = row;
        const members = crews.get(huntId) ?? [];
        const callSign = members.find((one) => one.memberId === memberId)?.callSign ?? '';
        row.facts = JSON.stringify(recall({ huntId, callSign, members, evidence: logs.get(huntId) ?? [] }));
        await transaction.player.updateMany({ where: { guildId, huntId, memberId }, data: { facts: row.facts } });
      }
    });
  }
}
