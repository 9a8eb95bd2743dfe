// What is tallied. Each is a query over the rows themselves, which serves to add some, take some out, or count them all.
import { addToTallies, join, oneIf, raw, type Sign, type Sql, sql } from './sql.js';

/** Between the parts of a key. */
export const APART = '\x1f';
/** Later than any day. */
const NEVER = '9999-12-31';

const joined = (...parts: string[]): string => parts.map((part) => `COALESCE(${part}, '')`).join(` || '${APART}' || `);
const whole = (unitMs: number): string => `CAST("durationMs" / ${unitMs} AS TEXT)`;

/** Of hunts, by the day that they ended. The part is those that the crew won. */
const OF_HUNTS: { kind: string; key: string; where?: string }[] = [
  { kind: `'difficulty'`, key: '"difficulty"' },
  { kind: `'mode'`, key: '"mode"' },
  { kind: `'twist'`, key: joined('"twist"') },
  { kind: `'ending'`, key: '"ending"' },
  { kind: `'site'`, key: joined('"siteId"', '"site"') },
  { kind: `'ghost'`, key: joined('"ghostId"', '"ghost"') },
  {
    kind: `'mistake'`,
    key: joined('"ghostId"', '"ghost"', '"namedId"', '"named"'),
    where: `NOT "dev" AND "named" IS NOT NULL AND COALESCE("namedId", ' ' || "named") <> COALESCE("ghostId", ' ' || "ghost")`,
  },
  // Lengths are found in two steps, so that neither reads many rows.
  { kind: `'minute'`, key: whole(60_000) },
  { kind: `'second:' || ${whole(60_000)}`, key: whole(1000) },
  // In no figure, but the search must know their words.
  { kind: `'dev'`, key: joined('"site"', '"ghost"', '"difficulty"', '"mode"', '"twist"', '"ending"'), where: '"dev"' },
];

/** `facts` has a row for each thing counted: its kind, day, key and part. It is tallied by day and by month. */
function tally(guildId: string, sign: Sign, facts: Sql): Sql {
  return addToTallies(
    guildId,
    sign,
    sql`
      WITH days AS MATERIALIZED (
        SELECT "kind", "day", "key", COUNT(*) AS "count", SUM("part") AS "part" FROM (${facts}) facts GROUP BY 1, 2, 3
      )
      SELECT "kind", 'day' AS "grain", "day" AS "span", "key", "count", "part" FROM days
      UNION ALL
      SELECT "kind", 'month', SUBSTR("day", 1, 7), "key", SUM("count"), SUM("part") FROM days GROUP BY 1, 3, 4`,
  );
}

export function tallyHunts(guildId: string, sign: Sign, which: Sql): Sql {
  const kinds = OF_HUNTS.map(
    ({ kind, key, where = 'NOT "dev"' }) =>
      sql`SELECT ${raw(kind)} AS "kind", "day", ${raw(key)} AS "key", ${oneIf('"won"')} AS "part" FROM hunts WHERE ${raw(where)}`,
  );
  return tally(
    guildId,
    sign,
    sql`
      WITH hunts AS MATERIALIZED (
        SELECT "day", "dev", "won", "durationMs", "difficulty", "mode", "twist", "ending",
          "siteId", "site", "ghostId", "ghost", "namedId", "named"
        FROM "Hunt" WHERE "guildId" = ${guildId} AND ${which}
      )
      ${join(kinds, ' UNION ALL ')}`,
  );
}

/**
 * A visit is a day on which a member played. Its key is the day of their next, and its part is whether they had made one
 * before. So a period's different players are its visits whose keys lie beyond it: each member's last.
 * A debut is a member's first hunt. Its key is how far they got, and its part is whether they have played another.
 */
export function tallyMembers(guildId: string, sign: Sign, which: Sql): Sql {
  return tally(
    guildId,
    sign,
    sql`
      WITH parts AS MATERIALIZED (
        SELECT "memberId", "day", "debut" FROM "Player" WHERE "guildId" = ${guildId} AND NOT "dev" AND ${which}
      ), visits AS MATERIALIZED (
        SELECT "day", MAX("debut") AS "debut", SUM(COUNT(*)) OVER (PARTITION BY "memberId") AS "hunts",
          LAG("day") OVER theirs AS "previous", LEAD("day") OVER theirs AS "next"
        FROM parts GROUP BY "memberId", "day" WINDOW theirs AS (PARTITION BY "memberId" ORDER BY "day")
      )
      SELECT 'visit' AS "kind", "day", COALESCE("next", ${NEVER}) AS "key", ${oneIf('"previous" IS NOT NULL')} AS "part" FROM visits
      UNION ALL
      SELECT 'debut', "day", "debut", ${oneIf('"hunts" > 1')} FROM visits WHERE "debut" IS NOT NULL`,
  );
}

/** Of ranked tries, by the puzzle's day. The key is the stars, or `open`. */
export function tallyPuzzles(guildId: string, sign: Sign, which: Sql): Sql {
  return tally(
    guildId,
    sign,
    sql`
      WITH tries AS MATERIALIZED (SELECT "day", "stars", "ranked" FROM "PuzzleTry" WHERE "guildId" = ${guildId} AND ${which})
      SELECT 'puzzle' AS "kind", "day", COALESCE(CAST("stars" AS TEXT), 'open') AS "key", ${oneIf('"stars" > 0')} AS "part"
      FROM tries WHERE "ranked"`,
  );
}
