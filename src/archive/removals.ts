import type { Database } from './database.js';
import { Prisma } from './generated/sqlite/browser.js';

export interface Removal {
  guildId: string;
  /** Epoch milliseconds. */
  noticedAt: number;
}

/** The first two belong to a `Hunt` row, and the third is left only by an erasure. */
const UNSEARCHED: string[] = ['Player', 'Report', 'WaitingFile'];
const SERVERS_KEPT = Object.values(Prisma.ModelName)
  .filter((table) => !UNSEARCHED.includes(table) && 'guildId' in Prisma[`${table}ScalarFieldEnum`])
  .map((table) => `SELECT DISTINCT "guildId" FROM "${table}"`)
  .join(' UNION ');

/** The servers that have removed the bot, and whose data waits to be erased. */
export class StoredRemovals {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Every server of which anything is kept. */
  async serversKept(): Promise<string[]> {
    const rows = await this.#database.readLong('', (client) =>
      client.$queryRawUnsafe<{ guildId: string }[]>(SERVERS_KEPT),
    );
    return rows.map(({ guildId }) => guildId);
  }

  async list(): Promise<Removal[]> {
    const rows = await this.#database.client.removal.findMany();
    return rows.map(({ guildId, noticedAt }) => ({ guildId, noticedAt: noticedAt.getTime() }));
  }

  /** An earlier note stands. */
  async note(guildId: string, now: number): Promise<void> {
    const create = { guildId, noticedAt: new Date(now) };
    await this.#database.write(guildId, ({ removal }) => removal.upsert({ where: { guildId }, create, update: {} }));
  }

  async cancel(guildId: string): Promise<void> {
    await this.#database.write(guildId, ({ removal }) => removal.deleteMany({ where: { guildId } }));
  }
}
