// Fills the tables in SQL, since saving 100,000 hunts one by one would take most of the run.
export const GUILD = '1234567890123456789';
export const YEAR = { from: '2026-01-01', to: '2026-12-31' };

/** A year of hunts, each with three players, five pieces of evidence and a report. There is a member to ten hunts. */
export function seedSql(hunts) {
  return `
    INSERT INTO "Hunt" ("guildId", "huntId", "sequence", "channelId", "openedAt", "endedAt", "day", "durationMs", "site",
      "ghost", "named", "difficulty", "mode", "dev", "ending", "won", "score", "keywords", "siteId", "ghostId", "namedId")
    SELECT '${GUILD}', 'h' || n, n, '1', at, at, to_char(at, 'YYYY-MM-DD'), 300000 + abs(hashint4(n)) % 600000,
      'Site ' || n % 3, 'Ghost ' || n % 10, 'Ghost ' || named,
      'Difficulty ' || n / 3 % 3, 'Classic', false, CASE WHEN won THEN 'solved' ELSE 'wrong' END, won, n % 997, 'h' || n,
      'site-' || n % 3, 'ghost-' || n % 10, 'ghost-' || named
    FROM generate_series(0, ${hunts - 1}) n,
      LATERAL (SELECT timestamp '${YEAR.from}' + interval '365 days' * n / ${hunts} AS at, n % 7 < 5 AS won) made,
      LATERAL (SELECT CASE WHEN won THEN n % 10 ELSE (n + 1 + n % 9) % 10 END AS named) naming;

    INSERT INTO "Player" ("guildId", "huntId", "memberId", "seat", "callSign", "role", "survived", "day", "dev", "ranked",
      "won", "score")
    SELECT "guildId", "huntId", (1000000000000000000 + (abs(hashtext("huntId")::bigint) + seat) % ${hunts / 10})::text,
      seat, 'Lantern', 'Detective', "won", "day", false, true, "won", "score"
    FROM "Hunt", generate_series(0, 2) seat;

    INSERT INTO "Evidence" ("guildId", "huntId", "sequence", "openedAt", "at", "callSign", "room", "tool", "finding",
      "details")
    SELECT "guildId", "huntId", n, "openedAt", n * 30000, 'Lantern', 'Pantry', 'spirit-box', 'Here',
      '{"question":"here","category":"common"}'
    FROM "Hunt", generate_series(1, 5) n;

    INSERT INTO "Report" ("guildId", "huntId", "title", "author", "text", "fileName")
    SELECT "guildId", "huntId", "site", 'Lantern', repeat('A line of the report. ', 25), "huntId" FROM "Hunt";

    ANALYZE`;
}
