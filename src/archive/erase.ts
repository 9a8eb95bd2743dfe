import { type Database, storable, type Transaction } from './database.js';
import { addDays, FIRST_DAY } from './days.js';
import { markFiles, type ReportFiles } from './report-files.js';
import { addTombstone } from './tombstones.js';
import { crewsOf, keepingTotals, markForRecount, recount } from './totals/counting.js';
import { countIn, totalsOf } from './totals/read.js';
import { sql } from './totals/sql.js';
import { unlinkTries } from './tries.js';

/** Hunts deleted in one transaction, so that other servers' writes to SQLite get a turn. */
const BATCH = 200;
/** Fewer, since each of their players is counted again. */
const EXPIRY_BATCH = 50;

/** Each of these writes its tombstone first and can be run again, so one that was cut short is finished by a retry. */
export class Eraser {
  readonly #database: Database;
  readonly #reports: ReportFiles;

  constructor(database: Database, reports: ReportFiles) {
    this.#database = database;
    this.#reports = reports;
  }

  /** Whether the archive held anything of it. Either way, nothing of it is saved from now on. */
  async hunt(guildId: string, huntId: string): Promise<boolean> {
    const found = await this.#database.write(guildId, async (transaction) => {
      await addTombstone(transaction, ['hunt', guildId, huntId]);
      return this.#uncountHunts(transaction, guildId, [storable(huntId)]);
    });
    await this.#reports.update(guildId, [storable(huntId)]);
    await this.#database.scrub();
    return found;
  }

  /** Takes a member out of this server's hunts, puzzles, settings log and choices. The hunts stay, under call signs. `serving` keeps their name on their own acts. */
  async member(guildId: string, memberId: string, now: number, serving = false): Promise<{ hunts: number }> {
    const { count } = await this.#database.write(guildId, async (transaction) => {
      await addTombstone(transaction, ['member', guildId, memberId], now);
      if (!serving)
        await transaction.settingsChange.updateMany({ where: { guildId, memberId }, data: { memberId: null } });
      await transaction.settingsChange.updateMany({
        where: { guildId, subjectId: memberId },
        data: { subjectId: null, reason: null },
      });
      await transaction.memberComfort.deleteMany({ where: { guildId, memberId } });
      await transaction.speechConsent.deleteMany({ where: { guildId, memberId } });
      await transaction.memberHonours.deleteMany({ where: { guildId, memberId } });
      await unlinkTries(transaction, guildId, memberId, now);
      const theirs = { memberIds: [memberId], tries: sql`"memberId" = ${memberId}` };
      return keepingTotals(transaction, guildId, theirs, async () => {
        await transaction.puzzleTry.deleteMany({ where: { guildId, memberId } });
        return transaction.player.deleteMany({ where: { guildId, memberId } });
      });
    });
    await this.#database.scrub();
    return { hunts: count };
  }

  /** Everything of a server's: hunts, reports and their files, memories, what members chose and tried, settings and the pack. */
  async server(guildId: string, now: number): Promise<{ hunts: number }> {
    const where = { guildId };
    await this.#database.write(guildId, async (transaction) => {
      await addTombstone(transaction, ['server', guildId], now);
      await markForRecount(transaction, guildId);
    });
    let hunts = 0;
    let batch: string[];
    do {
      batch = await this.#database.write(guildId, async (transaction) => {
        const rows = await transaction.hunt.findMany({ where, select: { huntId: true }, take: BATCH });
        const huntIds = rows.map(({ huntId }) => huntId);
        await this.#deleteHunts(transaction, guildId, huntIds);
        return huntIds;
      });
      await this.#reports.update(guildId, batch);
      hunts += batch.length;
    } while (batch.length === BATCH);

    await this.#database.write(guildId, async (transaction) => {
      await transaction.evidence.deleteMany({ where });
      await transaction.survivalMemory.deleteMany({ where });
      await transaction.settingsChange.deleteMany({ where });
      await transaction.serverSettings.deleteMany({ where });
      await transaction.nemesis.deleteMany({ where });
      await transaction.serverPack.deleteMany({ where });
      await transaction.memberComfort.deleteMany({ where });
      await transaction.speechConsent.deleteMany({ where });
      await transaction.memberHonours.deleteMany({ where });
      await transaction.puzzleTry.deleteMany({ where });
      await transaction.dailyTry.deleteMany({ where });
      await transaction.removal.deleteMany({ where });
      await transaction.strike.deleteMany({ where });
      await transaction.dailyPost.deleteMany({ where });
      await transaction.board.deleteMany({ where });
      await transaction.standing.deleteMany({ where });
      await transaction.tally.deleteMany({ where });
      // A hunt that opened after the tombstone may have been saved meanwhile.
      await markForRecount(transaction, guildId);
    });
    await recount(this.#database, guildId);
    await this.#database.scrub();
    return { hunts };
  }

  /** How many hunts ended before a UTC day. */
  async countBefore(guildId: string, day: string): Promise<number> {
    const days = { from: FIRST_DAY, to: addDays(day, -1) };
    return countIn(
      await this.#database.readLong(guildId, (client) => totalsOf(client, guildId, ['difficulty', 'dev'], days)),
    );
  }

  /** Deletes the hunts and puzzle tries from before a UTC day, oldest first, for as long as `goOn` holds. Gives the hunts' number. */
  async before(guildId: string, day: string, goOn = async (): Promise<boolean> => true): Promise<number> {
    const database = this.#database;
    const where = { guildId, day: { lt: day } };
    let hunts = 0;
    while (await goOn()) {
      const rows = await database.client.hunt.findMany({
        where,
        select: { huntId: true },
        orderBy: { day: 'asc' },
        take: EXPIRY_BATCH,
      });
      if (rows.length === 0) break;
      const huntIds = rows.map(({ huntId }) => huntId);
      await database.write(guildId, (transaction) => this.#uncountHunts(transaction, guildId, huntIds));
      await this.#reports.update(guildId, huntIds);
      hunts += huntIds.length;
    }
    for (const { day: tried } of await database.client.puzzleTry.groupBy({ by: ['day'], where })) {
      if (!(await goOn())) break;
      await database.write(guildId, (transaction) =>
        keepingTotals(transaction, guildId, { tries: sql`"day" = ${tried}` }, () =>
          transaction.puzzleTry.deleteMany({ where: { guildId, day: tried } }),
        ),
      );
    }
    // A hunt that could not be read leaves evidence and no result.
    const unfinished = await database.readLong(
      guildId,
      (client) => client.$queryRaw<{ huntId: string }[]>`
        SELECT DISTINCT "huntId" FROM "Evidence" WHERE "guildId" = ${guildId} AND "openedAt" < ${new Date(day)}
        EXCEPT SELECT "huntId" FROM "Hunt" WHERE "guildId" = ${guildId}`,
    );
    for (const { huntId } of (await goOn()) ? unfinished : [])
      await database.write(guildId, (transaction) => this.#uncountHunts(transaction, guildId, [huntId]));
    await database.scrub();
    return hunts;
  }

  /** How many report files of a server's erased hunts wait for the folder to be writable. */
  filesLeft(guildId: string): Promise<number> {
    return this.#reports.undeleted(guildId);
  }

  async #uncountHunts(transaction: Transaction, guildId: string, huntIds: string[]): Promise<boolean> {
    const touched = { huntIds, memberIds: await crewsOf(transaction, guildId, huntIds) };
    return keepingTotals(transaction, guildId, touched, () => this.#deleteHunts(transaction, guildId, huntIds));
  }

  async #deleteHunts(transaction: Transaction, guildId: string, huntIds: string[]): Promise<boolean> {
    const where = { guildId, huntId: { in: huntIds } };
    await markFiles(transaction, guildId, huntIds);
    await transaction.strike.deleteMany({ where: { guildId, kind: 'hunt', id: { in: huntIds } } });
    await transaction.dailyTry.updateMany({ where, data: { huntId: null } });
    const deleted = [
      await transaction.evidence.deleteMany({ where }),
      await transaction.survivalMemory.deleteMany({ where }),
      await transaction.hunt.deleteMany({ where }),
    ];
    return deleted.some(({ count }) => count > 0);
  }
}
