import type { Database } from './database.js';
import { Prisma } from './generated/sqlite/browser.js';

export interface Removal {
  guildId: string;
  /** Epoch milliseconds. */
  noticedAt: number;
}

/** The first two belong to a `Hunt` row, and the third is left only by an erasure. */
const UNSEARCHED: string[] = ['Player', 'Report', 'WaitingFile'];
const TABLES = Object.values(Prisma.ModelName).filter(
  (table) => !UNSEARCHED.includes(table) && 'guildId' in Prisma[`${table}ScalarFieldEnum`],
);

/** It hops along the table's key from one server to the next, so it costs the same however long their histories are. */
const serversIn = (table: string): string => `"in${table}" ("guildId") AS (
  SELECT MIN("guildId") FROM "${table}"
  UNION ALL
  SELECT (SELECT MIN("guildId") FROM "${table}" WHERE "guildId" > previous."guildId")
  FROM "in${table}" previous WHERE previous."guildId" IS NOT NULL
)`;

const SERVERS_KEPT = `WITH RECURSIVE ${TABLES.map(serversIn).join(', ')}
  ${TABLES.map((table) => `SELECT "guildId" FROM "in${table}" WHERE "guildId" IS NOT NULL`).join(' UNION ')}`;

/** The servers that have removed the bot, and whose data waits to be erased. */
export class StoredRemovals {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Every server of which anything is kept. */
  async serversKept(): Promise<string[]> {
    const rows = await this.#database.client.$queryRawUnsafe<{ guildId: string }[]>(SERVERS_KEPT);
    return rows.map(({ guildId }) => guildId);
  }

  /** Whether this bot has been seen to use this archive. */
  async isOwner(botId: string): Promise<boolean> {
    return (await this.#database.client.secret.count({ where: { name: `bot:${botId}` } })) > 0;
  }

  async addOwner(botId: string): Promise<void> {
    await this.#database.client.$executeRaw`
      INSERT INTO "Secret" ("name", "value") VALUES (${`bot:${botId}`}, '') ON CONFLICT DO NOTHING`;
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
