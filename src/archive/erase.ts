import { type Database, storable, type Transaction } from './database.js';
import { markFiles, type ReportFiles } from './report-files.js';
import { addTombstone } from './tombstones.js';
import { unlinkTries } from './tries.js';

/** Hunts deleted in one transaction, so that other servers' writes to SQLite get a turn. */
const BATCH = 200;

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
      return this.#deleteHunts(transaction, guildId, [storable(huntId)]);
    });
    await this.#reports.update(guildId, [storable(huntId)]);
    await this.#database.scrub();
    return found;
  }

  /** Takes a member out of this server's hunts, puzzles, settings log and choices. The hunts stay, under call signs. */
  async member(guildId: string, memberId: string, now: number): Promise<{ hunts: number }> {
    const { count } = await this.#database.write(guildId, async (transaction) => {
      await addTombstone(transaction, ['member', guildId, memberId], now);
      await transaction.settingsChange.updateMany({ where: { guildId, memberId }, data: { memberId: null } });
      await transaction.settingsChange.updateMany({
        where: { guildId, subjectId: memberId },
        data: { subjectId: null },
      });
      await transaction.memberComfort.deleteMany({ where: { guildId, memberId } });
      await transaction.speechConsent.deleteMany({ where: { guildId, memberId } });
      await transaction.memberHonours.deleteMany({ where: { guildId, memberId } });
      await transaction.puzzleTry.deleteMany({ where: { guildId, memberId } });
      await unlinkTries(transaction, guildId, memberId, now);
      return transaction.player.deleteMany({ where: { guildId, memberId } });
    });
    await this.#database.scrub();
    return { hunts: count };
  }

  /** Everything of a server's: hunts, reports and their files, memories, what members chose and tried, settings and the pack. */
  async server(guildId: string, now: number): Promise<{ hunts: number }> {
    const where = { guildId };
    await this.#database.write(guildId, (transaction) => addTombstone(transaction, ['server', guildId], now));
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
    });
    await this.#database.scrub();
    return { hunts };
  }

  /** How many report files of a server's erased hunts wait for the folder to be writable. */
  filesLeft(guildId: string): Promise<number> {
    return this.#reports.undeleted(guildId);
  }

  async #deleteHunts(transaction: Transaction, guildId: string, huntIds: string[]): Promise<boolean> {
    const where = { guildId, huntId: { in: huntIds } };
    await markFiles(transaction, guildId, huntIds);
    await transaction.dailyTry.updateMany({ where, data: { huntId: null } });
    const deleted = [
      await transaction.evidence.deleteMany({ where }),
      await transaction.survivalMemory.deleteMany({ where }),
      await transaction.hunt.deleteMany({ where }),
    ];
    return deleted.some(({ count }) => count > 0);
  }
}
