import type { Database } from '../database.js';
import { addDays, addMonths, bounds, daysOfMonth, lastDays, type Period, utcDay } from '../days.js';
import type { Board } from '../generated/postgresql/client.js';
import { firstDay } from './read.js';
import { addToTallies, oneIf, type Sign, type Sql, sql } from './sql.js';

export interface BoardRequest {
  period?: Period;
  /** Scores from that day's daily hunt alone. */
  daily?: string;
  /** A month, as YYYY-MM, in place of a period. It counts only the points that count towards a rank. */
  season?: string;
}

export function boardOf(guildId: string, { period, daily = '', season }: BoardRequest): Board {
  const days = bounds(season === undefined ? period : daysOfMonth(season));
  // Spares a read of every earlier day. The one before is in case the clock was set back.
  const from = daily && !period ? addDays(bounds({ to: daily }).to, -1) : days.from;
  const rest = { firstDay: from, lastDay: days.to, daily, measure: season === undefined ? 'score' : 'points' };
  return { guildId, name: Object.values(rest).join(':'), ...rest };
}

export function struck(guildId: string, kind: 'hunt' | 'member'): Sql {
  return sql`SELECT "id" FROM "Strike" WHERE "guildId" = ${guildId} AND "kind" = ${kind}`;
}

function sums(guildId: string, boards: Sql, which: Sql): Sql {
  return sql`
    WITH parts AS MATERIALIZED (
      SELECT "memberId", "day", "daily", "won", "score", "points" FROM "Player"
      WHERE "guildId" = ${guildId} AND ${which} AND "ranked"
        AND "huntId" NOT IN (${struck(guildId, 'hunt')}) AND "memberId" NOT IN (${struck(guildId, 'member')})
    )
    SELECT "name" AS "board", "memberId", SUM(CASE WHEN "measure" = 'points' THEN "points" ELSE "score" END) AS "score",
      COUNT(*) AS "hunts", SUM(${oneIf('"won"')}) AS "wins"
    FROM parts JOIN (${boards}) boards
      ON "day" BETWEEN "firstDay" AND "lastDay" AND (boards."daily" = '' OR boards."daily" = parts."daily")
    GROUP BY "name", "measure", "memberId" HAVING "measure" = 'score' OR SUM("points") > 0`;
}

/** Each member's standing on a board, worked out from their hunts. */
export function standingsOn({ guildId, name, firstDay, lastDay, daily, measure }: Board): Sql {
  const board = sql`
    SELECT ${name} AS "name", ${firstDay} AS "firstDay", ${lastDay} AS "lastDay", ${daily} AS "daily", ${measure} AS "measure"`;
  return sums(guildId, board, sql`"day" BETWEEN ${firstDay} AND ${lastDay}`);
}

function insert(guildId: string, standings: Sql): Sql {
  return sql`
    INSERT INTO "Standing" ("guildId", "board", "memberId", "score", "hunts", "wins")
    SELECT ${guildId}, "board", "memberId", "score", "hunts", "wins" FROM (${standings}) standings`;
}

/** Puts some members on every board that is kept. */
export function insertStandings(guildId: string, members: Sql): Sql {
  return insert(guildId, sums(guildId, sql`SELECT * FROM "Board" WHERE "guildId" = ${guildId}`, members));
}

/** How many members are in each band of scores, keyed by its lowest. With these, no page or rank needs a count from the top. */
export function tallyBands(guildId: string, sign: Sign, which: Sql): Sql {
  return addToTallies(
    guildId,
    sign,
    sql`
      WITH standings AS MATERIALIZED (
        SELECT "board", "score", CASE WHEN "score" < 25000 THEN 250 ELSE 2500 END AS "width"
        FROM "Standing" WHERE "guildId" = ${guildId} AND ${which}
      )
      SELECT 'band' AS "kind", 'board' AS "grain", "board" AS "span",
        CAST("score" - ("score" % "width" + "width") % "width" AS TEXT) AS "key", COUNT(*) AS "count", 0 AS "part"
      FROM standings GROUP BY 3, 4`,
  );
}

/** Every board that `/stats` or the daily post can ask for today. Tomorrow's too, so that they are ready at midnight. */
function wantedAt(now: number, since: string): BoardRequest[] {
  const today = utcDay(now);
  const tomorrow = addDays(today, 1);
  const seasons: BoardRequest[] = [];
  for (let season = since.slice(0, 7); season <= tomorrow.slice(0, 7); season = addMonths(season, 1))
    seasons.push({ season });
  const rolling = [today, tomorrow].flatMap((day) => [7, 30].map((days) => lastDays(days, Date.parse(day))));
  const dailies = [addDays(today, -1), today, tomorrow];
  return [{}, ...rolling.map((period) => ({ period })), ...dailies.map((daily) => ({ daily })), ...seasons];
}

/** Starts keeping the boards that have come due, and drops those that have passed. Call it once a day. */
export async function keepBoards(database: Database, guildId: string, now: number): Promise<void> {
  const { client } = database;
  const since = await firstDay(client, guildId);
  const wanted = since ? wantedAt(now, since).map((request) => boardOf(guildId, request)) : [];
  const kept = await client.board.findMany({ where: { guildId } });
  const missingFrom = (boards: Board[]) => (board: Board) => !boards.some(({ name }) => name === board.name);
  for (const { name } of kept.filter(missingFrom(wanted))) {
    await database.write(guildId, async (transaction) => {
      await transaction.board.deleteMany({ where: { guildId, name } });
      await transaction.standing.deleteMany({ where: { guildId, board: name } });
      await transaction.tally.deleteMany({ where: { guildId, kind: 'band', grain: 'board', span: name } });
    });
  }
  for (const board of wanted.filter(missingFrom(kept))) {
    await database.write(guildId, async (transaction) => {
      const erased = !(await transaction.hunt.findFirst({ where: { guildId }, select: { day: true } }));
      if (erased || (await transaction.board.count({ where: { guildId, name: board.name } }))) return;
      await transaction.board.createMany({ data: board });
      await transaction.$executeRaw(insert(guildId, standingsOn(board)));
      await transaction.$executeRaw(tallyBands(guildId, 1, sql`"board" = ${board.name}`));
    });
  }
}
