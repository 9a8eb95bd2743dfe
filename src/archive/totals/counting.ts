import type { Database, Transaction } from '../database.js';
import { insertStandings, tallyBands } from './boards.js';
import { among, EVERY_ROW, type Sign, type Sql, sql } from './sql.js';
import { tallyHunts, tallyMembers, tallyPuzzles } from './tallies.js';

/** Everything whose share of the totals a change may alter. */
export interface Touched {
  huntIds?: string[];
  /** Anyone who gains or loses a `Player` row or a `Strike`, or has one changed. */
  memberIds?: string[];
  /** A condition on `PuzzleTry`. */
  tries?: Sql;
}

/** Keeps the totals true through a change: takes out what it touches, makes it, and counts the same things again. */
export async function keepingTotals<T>(
  transaction: Transaction,
  guildId: string,
  { huntIds = [], memberIds = [], tries }: Touched,
  change: () => Promise<T>,
): Promise<T> {
  const members = memberIds.length > 0 && among('memberId', [...new Set(memberIds)]);
  const tallies = (sign: Sign): (Sql | false | undefined)[] => [
    huntIds.length > 0 && tallyHunts(guildId, sign, among('huntId', huntIds)),
    members && tallyMembers(guildId, sign, members),
    members && tallyBands(guildId, sign, members),
    tries && tallyPuzzles(guildId, sign, tries),
  ];
  async function run(...statements: (Sql | false | undefined)[]): Promise<void> {
    for (const statement of statements) if (statement) await transaction.$executeRaw(statement);
  }
  await run(...tallies(-1), members && sql`DELETE FROM "Standing" WHERE "guildId" = ${guildId} AND ${members}`);
  const result = await change();
  const emptied = sql`DELETE FROM "Tally" WHERE "guildId" = ${guildId} AND "count" = 0`;
  await run(members && insertStandings(guildId, members), ...tallies(1), emptied);
  return result;
}

export async function crewsOf(transaction: Transaction, guildId: string, huntIds: string[]): Promise<string[]> {
  const where = { guildId, huntId: { in: huntIds } };
  return (await transaction.player.findMany({ where, select: { memberId: true } })).map(({ memberId }) => memberId);
}

/** For a change that is too wide to follow. If the process dies before `recount`, the next start does it. */
export async function markForRecount(transaction: Transaction, guildId: string): Promise<void> {
  await transaction.$executeRaw`INSERT INTO "Recount" ("guildId") VALUES (${guildId}) ON CONFLICT DO NOTHING`;
}

/** Tallies a marked server afresh. Its boards are left as they are. */
export function recount(database: Database, guildId: string): Promise<void> {
  return database.write(guildId, async (transaction) => {
    if ((await transaction.recount.deleteMany({ where: { guildId } })).count === 0) return;
    await transaction.tally.deleteMany({ where: { guildId, kind: { not: 'band' } } });
    for (const tally of [tallyHunts, tallyMembers, tallyPuzzles])
      await transaction.$executeRaw(tally(guildId, 1, EVERY_ROW));
  });
}

export async function recountMarked(database: Database): Promise<void> {
  for (const { guildId } of await database.client.recount.findMany()) await recount(database, guildId);
}
