// Fills the tables in SQL, since saving 100,000 hunts one by one would take most of the run.
import pg from 'pg';
import { embeddedPath, SqliteThread } from '../../dist/src/archive/sqlite-thread.js';

export const GUILD = '1234567890123456789';
export const YEAR = { from: '2026-01-01', to: '2026-12-31' };
const YEAR_SECONDS = 365 * 86_400;

const POSTGRES = {
  timeAfter: (seconds) => `timestamp '${YEAR.from}' + interval '1 second' * (${seconds})`,
  dayOf: (time) => `to_char(${time}, 'YYYY-MM-DD')`,
  scrambled: (n) => `abs(hashint4(${n})::bigint)`,
  member: `abs(hashtext("huntId")::bigint)`,
};
const SQLITE = {
  // Times are compared as text, so they must be spelt as Prisma spells them.
  timeAfter: (seconds) => `strftime('%Y-%m-%dT%H:%M:%f+00:00', '${YEAR.from}', (${seconds}) || ' seconds')`,
  dayOf: (time) => `substr(${time}, 1, 10)`,
  scrambled: (n) => `(${n} * 2654435761 % 4294967291)`,
  member: '("sequence" * 2654435761 % 4294967291)',
};

const series = (count) =>
  `(WITH RECURSIVE s(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM s WHERE n < ${count - 1}) SELECT n FROM s) series`;

function statements({ timeAfter, dayOf, scrambled, member }, hunts, guildId) {
  return [
    `INSERT INTO "Hunt" ("guildId", "huntId", "sequence", "channelId", "openedAt", "endedAt", "day", "durationMs", "site",
      "ghost", "named", "difficulty", "mode", "dev", "ending", "won", "score", "keywords", "siteId", "ghostId", "namedId")
    SELECT '${guildId}', 'h' || n, n, '1', at, at, ${dayOf('at')}, 300000 + ${scrambled('n')} % 600000,
      'Site ' || (n % 3), 'Ghost ' || (n % 10), 'Ghost ' || named,
      'Difficulty ' || (n / 3 % 3), 'Classic', false, CASE WHEN won THEN 'solved' ELSE 'wrong' END, won, n % 997, 'h' || n,
      'site-' || (n % 3), 'ghost-' || (n % 10), 'ghost-' || named
    FROM (
      SELECT n, ${timeAfter(`n * ${(YEAR_SECONDS / hunts).toFixed(3)}`)} AS at, n % 7 < 5 AS won,
        CASE WHEN n % 7 < 5 THEN n % 10 ELSE (n + 1 + n % 9) % 10 END AS named
      FROM ${series(hunts)}
    ) made`,

    `INSERT INTO "Player" ("guildId", "huntId", "memberId", "seat", "callSign", "role", "survived", "day", "dev", "ranked",
      "won", "score")
    SELECT "guildId", "huntId", CAST(1000000000000000000 + (${member} + n) % ${hunts / 10} AS TEXT),
      n, 'Lantern', 'Detective', "won", "day", false, true, "won", "score"
    FROM "Hunt" CROSS JOIN ${series(3)} WHERE "guildId" = '${guildId}'`,

    `INSERT INTO "Evidence" ("guildId", "huntId", "sequence", "openedAt", "at", "callSign", "room", "tool", "finding",
      "details")
    SELECT "guildId", "huntId", n + 1, "openedAt", (n + 1) * 30000, 'Lantern', 'Pantry', 'spirit-box', 'Here',
      '{"question":"here","category":"common"}'
    FROM "Hunt" CROSS JOIN ${series(5)} WHERE "guildId" = '${guildId}'`,

    `INSERT INTO "Report" ("guildId", "huntId", "title", "author", "text", "fileName")
    SELECT "guildId", "huntId", "site", 'Lantern', '${'A line of the report. '.repeat(25)}', "huntId"
    FROM "Hunt" WHERE "guildId" = '${guildId}'`,
  ];
}

/** A year of hunts, each with three players, five pieces of evidence and a report. There is a member to ten hunts. */
export async function seed({ dataDir, databaseUrl }, hunts, guildId = GUILD) {
  if (databaseUrl) {
    const client = new pg.Client(databaseUrl);
    await client.connect();
    await client.query(statements(POSTGRES, hunts, guildId).join(';'));
    // Otherwise autovacuum would start in the middle of the timings.
    return client.query('VACUUM ANALYZE').finally(() => client.end());
  }
  // With no ANALYZE, since the bot never runs it.
  const thread = new SqliteThread(embeddedPath(dataDir));
  const setUp = ['PRAGMA busy_timeout = 10000', 'PRAGMA cache_size = -200000'];
  for (const sql of [...setUp, ...statements(SQLITE, hunts, guildId)]) await thread.run(sql);
  return thread.close();
}
