// Fills the tables in SQL, since saving 100,000 hunts one by one would take most of the run.
import pg from 'pg';
import { openDatabase } from '../../dist/src/archive/open.js';
import { embeddedPath, SqliteThread } from '../../dist/src/archive/sqlite-thread.js';
import { recountMarked } from '../../dist/src/archive/totals/counting.js';
import { silentLog } from '../../dist/src/system/log.js';

export const GUILD = '1234567890123456789';
export const HISTORY = { from: '2025-08-19', to: '2026-12-31' };
/** Plays two hunts a day, on a server of any size. */
export const REGULAR = '999';
const DAYS = 500;
export const memberOf = (index) => String(10n ** 18n + BigInt(index));

const POSTGRES = {
  timeAfter: (seconds) => `timestamp '${HISTORY.from}' + interval '1 second' * (${seconds})`,
  dayOf: (time) => `to_char(${time}, 'YYYY-MM-DD')`,
};
const SQLITE = {
  // Times are compared as text, so they must be spelt as Prisma spells them.
  timeAfter: (seconds) => `strftime('%Y-%m-%dT%H:%M:%f+00:00', '${HISTORY.from}', (${seconds}) || ' seconds')`,
  dayOf: (time) => `substr(${time}, 1, 10)`,
};

const series = (count) =>
  `(WITH RECURSIVE s(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM s WHERE n < ${count - 1}) SELECT n FROM s) series`;

/** A number under `sides` that depends on a column and a salt, and is the same on both databases. */
function die(column, salt, sides) {
  const mixed = `((CAST(${column} AS BIGINT) + ${salt * 7919}) * 48271 % 2147483647)`;
  return `(${mixed} * (${mixed} + ${salt}) % 2147483647 / 7 % ${sides})`;
}

const pick = (index, values) =>
  `CASE ${index} ${values.map((value, at) => `WHEN ${at} THEN '${value}'`).join(' ')} END`;

function statements({ timeAfter, dayOf }, hunts, guildId) {
  const members = hunts / 5 - hunts / 25;
  const moments = `SELECT n, ${timeAfter(`n * ${((DAYS * 86_400) / hunts).toFixed(3)}`)} AS at FROM ${series(hunts)}`;
  /** Members arrive all the while, and play for about a quarter of the history. A fifth of them play only once. */
  const member = (n, seat) =>
    `CAST(${memberOf(0)} + (${n} * 4 / 25 + ${seat} + ${die(n, 1, members / 4)}) % ${members} AS TEXT)`;
  const losses = ['wrong', 'wrong', 'wrong', 'everyone-taken', 'out-of-time', 'stopped', 'stopped', 'stagnant'];
  const twists = ['blackout', 'storm', 'flood', 'dog', 'dead-radio', 'last-crew', 'follower', 'light-sleeper'];
  return [
    `INSERT INTO "Hunt" ("guildId", "huntId", "sequence", "channelId", "openedAt", "endedAt", "day", "durationMs", "site",
      "ghost", "named", "difficulty", "mode", "twist", "daily", "dev", "ending", "won", "score", "keywords",
      "siteId", "ghostId", "namedId")
    SELECT '${guildId}', 'h' || n, n, '1', at, at, ${dayOf('at')}, 300000 + ${die('n', 2, 600_000)},
      'Site ' || site, 'Ghost ' || ghost, 'Ghost ' || named, ${pick(die('n', 3, 3), ['novice', 'standard', 'nightmare'])},
      ${pick(die('n', 4, 4), ['hunt', 'hunt', 'lockdown', 'possessed'])}, ${pick(die('n', 5, 12), twists)},
      CASE WHEN n % 5 = 0 THEN ${dayOf('at')} END, false, ending, ending = 'solved',
      CASE WHEN ending = 'solved' THEN 500 + 25 * ${die('n', 6, 60)} ELSE 0 END,
      'h' || n || ' site ' || site || ' ghost ' || ghost || ' ' || ending || ' ' || ${dayOf('at')},
      'site-' || site, 'ghost-' || ghost, 'ghost-' || named
    FROM (
      SELECT *, CASE ending WHEN 'solved' THEN ghost WHEN 'wrong' THEN (ghost + 1 + ${die('n', 7, 23)}) % 24 END AS named
      FROM (
        SELECT n, at, ${die('n', 8, 6)} AS site, ${die('n', 9, 24)} AS ghost,
          COALESCE(${pick(die('n', 10, 20), losses)}, 'solved') AS ending
        FROM (${moments}) moments
      ) drawn
    ) made`,

    `INSERT INTO "Player" ("guildId", "huntId", "memberId", "seat", "callSign", "role", "survived", "day", "daily", "dev",
      "ranked", "won", "score", "points", "facts")
    SELECT "guildId", "huntId",
      CASE WHEN n = 2 AND "sequence" % ${hunts / DAYS / 2} = 0 THEN '${REGULAR}'
        WHEN n = 0 AND "sequence" % 25 = 3 THEN CAST(${memberOf(hunts)} + "sequence" AS TEXT) ELSE ${member('"sequence"', 'n')} END,
      n, 'Lantern', 'Detective', "won", "day", "daily", false, true, "won", "score", "score", '{}'
    FROM "Hunt" CROSS JOIN ${series(3)} WHERE "guildId" = '${guildId}'`,

    `UPDATE "Player" SET "debut" = (
      SELECT CASE "ending" WHEN 'stopped' THEN 'before-evidence' WHEN 'stagnant' THEN 'before-name' ELSE "ending" END
      FROM "Hunt" WHERE "Hunt"."guildId" = "Player"."guildId" AND "Hunt"."huntId" = "Player"."huntId"
    ) WHERE ("guildId", "huntId", "memberId") IN (
      SELECT "guildId", SUBSTR(MIN("day" || "huntId"), 11), "memberId" FROM "Player" WHERE "guildId" = '${guildId}' GROUP BY 1, 3
    )`,

    `INSERT INTO "PuzzleTry" ("guildId", "memberId", "day", "moves", "named", "stars", "ranked", "begunAt", "finishedAt")
    SELECT '${guildId}', CAST(${memberOf(0)} + n % ${members} AS TEXT), ${dayOf('at')}, '', 'ghost-1',
      NULLIF(${die('n', 11, 5)}, 4), true, at, at
    FROM (${moments}) moments`,

    `INSERT INTO "Evidence" ("guildId", "huntId", "sequence", "openedAt", "at", "callSign", "room", "tool", "finding",
      "details")
    SELECT "guildId", "huntId", n + 1, "openedAt", (n + 1) * 30000, 'Lantern', 'Pantry', 'spirit-box', 'Here',
      '{"question":"here","category":"common"}'
    FROM "Hunt" CROSS JOIN ${series(5)} WHERE "guildId" = '${guildId}'`,

    `INSERT INTO "Report" ("guildId", "huntId", "title", "author", "text", "fileName")
    SELECT "guildId", "huntId", "site", 'Lantern', '${'A line of the report. '.repeat(25)}', "huntId"
    FROM "Hunt" WHERE "guildId" = '${guildId}'`,

    `INSERT INTO "Recount" ("guildId") VALUES ('${guildId}')`,
  ];
}

/** Otherwise autovacuum would start in the middle of the timings. SQLite gets no ANALYZE, since the bot never runs it. */
export async function vacuum({ databaseUrl }) {
  if (databaseUrl) await onPostgres(databaseUrl, 'VACUUM ANALYZE');
}

export async function onPostgres(url, sql) {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

/**
 * Each hunt has three players, five pieces of evidence and a report. There is a try at the puzzle to each hunt, and a
 * member to five. It gives the milliseconds that their tallies took, which an upgrade would spend at its first start.
 */
export async function seed({ dataDir, databaseUrl }, hunts, guildId = GUILD) {
  if (databaseUrl) {
    for (const sql of statements(POSTGRES, hunts, guildId)) await onPostgres(databaseUrl, sql);
  } else {
    const thread = new SqliteThread(embeddedPath(dataDir));
    const setUp = ['PRAGMA busy_timeout = 10000', 'PRAGMA cache_size = -200000'];
    for (const sql of [...setUp, ...statements(SQLITE, hunts, guildId)]) await thread.run(sql);
    await thread.close();
  }
  await vacuum({ databaseUrl });
  const database = await openDatabase({ dataDir, databaseUrl, log: silentLog });
  const start = performance.now();
  await recountMarked(database);
  const countingMs = performance.now() - start;
  await database.close();
  return countingMs;
}
