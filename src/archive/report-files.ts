import type { Cancel, Clock } from '../system/clock.js';
import { KeyedQueue } from '../system/keyed-queue.js';
import type { Log } from '../system/log.js';
import type { Database, Transaction } from './database.js';
import type { WaitingFile } from './generated/postgresql/client.js';
import type { ReportFolder } from './report-folder.js';

const RETRY_MS = 30_000;
const BATCH = 200;

/** Notes that these hunts' files must follow their reports. Call it while the reports exist, in the same transaction. */
export async function markFiles(transaction: Transaction, guildId: string, huntIds: string[]): Promise<void> {
  const where = { guildId, huntId: { in: huntIds } };
  const data = await transaction.report.findMany({ where, select: { guildId: true, huntId: true, fileName: true } });
  if (data.length === 0) return;
  await transaction.waitingFile.deleteMany({ where: { guildId, huntId: { in: data.map(({ huntId }) => huntId) } } });
  await transaction.waitingFile.createMany({ data });
}

/**
 * Keeps the folder in step with the `Report` table. A marked file is written if its report exists and deleted if not, and
 * stays marked until that is done, so a folder that cannot be written holds up nothing else.
 */
export class ReportFiles {
  readonly #database: Database;
  readonly #folder: ReportFolder;
  readonly #parts: { clock: Clock; log: Log };
  readonly #eachServer = new KeyedQueue();
  #cancelRetry: Cancel | undefined;
  #sweeping: Promise<void> = Promise.resolve();
  #closed = false;

  constructor(database: Database, folder: ReportFolder, parts: { clock: Clock; log: Log }) {
    this.#database = database;
    this.#folder = folder;
    this.#parts = parts;
  }

  /** Tries these hunts' marked files now, and gives how many it finished. Whatever fails is tried again later. */
  update(guildId: string, huntIds: string[]): Promise<number> {
    return this.#eachServer
      .add(guildId, () => this.#update(guildId, huntIds))
      .catch((error: unknown) => {
        this.#retryLater(error);
        return 0;
      });
  }

  /** Tries every marked file, in the background. */
  sweep(): void {
    this.#cancelRetry = undefined;
    this.#sweeping = this.#sweeping.then(() => this.#sweep()).catch((error: unknown) => this.#retryLater(error));
  }

  /** How many files of a server's deleted hunts may still be in the folder. */
  async undeleted(guildId: string): Promise<number> {
    const [row] = await this.#database.readLong(
      guildId,
      (client) => client.$queryRaw<{ files: number | bigint }[]>`
        SELECT COUNT(*) AS "files" FROM "WaitingFile" waiting WHERE "guildId" = ${guildId} AND NOT EXISTS (
          SELECT 1 FROM "Report" WHERE "guildId" = waiting."guildId" AND "huntId" = waiting."huntId"
        )`,
    );
    return Number(row?.files);
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.#cancelRetry?.();
    await this.#sweeping;
    await this.#eachServer.idle();
  }

  async #sweep(): Promise<void> {
    const { waitingFile } = this.#database.client;
    let finished = 0;
    for (const { guildId } of this.#closed ? [] : await waitingFile.groupBy({ by: ['guildId'] })) {
      for (let after = ''; !this.#closed; ) {
        const where = { guildId, huntId: { gt: after } };
        const page = await waitingFile.findMany({ where, orderBy: { huntId: 'asc' }, take: BATCH });
        const huntIds = page.map(({ huntId }) => huntId);
        const done = await this.update(guildId, huntIds);
        finished += done;
        // When a whole page fails, the folder is at fault and the rest would fail too.
        if (done === 0) break;
        after = huntIds.at(-1) ?? after;
      }
    }
    if (finished === 0) return;
    this.#parts.log.info({ files: finished }, 'Report files that were waiting are written or deleted');
    await this.#database.scrub();
  }

  /** The folder is touched outside any transaction, since SQLite has one for all servers and a disk can stall. */
  async #update(guildId: string, huntIds: string[]): Promise<number> {
    const { client } = this.#database;
    const where = { guildId, huntId: { in: huntIds } };
    const marked = await client.waitingFile.findMany({ where });
    if (marked.length === 0) return 0;
    const texts = new Map((await client.report.findMany({ where })).map(({ huntId, text }) => [huntId, text]));
    const done: WaitingFile[] = [];
    for (const file of marked) {
      if (this.#closed) break;
      const text = texts.get(file.huntId);
      await (text === undefined ? this.#folder.delete(file.fileName) : this.#folder.write(file.fileName, text)).then(
        () => done.push(file),
        (error: unknown) => this.#retryLater(error),
      );
    }
    const stale = await this.#database.write(guildId, async (transaction) => {
      const reports = await transaction.report.findMany({ where, select: { huntId: true } });
      const kept = new Set(reports.map(({ huntId }) => huntId));
      // A hunt that was deleted while its file was being written stays marked.
      const data = done.filter(({ huntId }) => texts.has(huntId) !== kept.has(huntId));
      await transaction.waitingFile.deleteMany({
        where: { guildId, huntId: { in: done.map(({ huntId }) => huntId) } },
      });
      if (data.length > 0) await transaction.waitingFile.createMany({ data });
      return data.map(({ huntId }) => huntId);
    });
    return done.length - stale.length + (stale.length > 0 ? await this.#update(guildId, stale) : 0);
  }

  #retryLater(error: unknown): void {
    if (this.#closed || this.#cancelRetry) return;
    const { clock, log } = this.#parts;
    log.warn({ err: error }, 'Report files are waiting. Check that DATA_DIR/reports can be written to');
    this.#cancelRetry = clock.after(RETRY_MS, () => this.sweep());
  }
}
