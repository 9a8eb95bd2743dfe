import { join, raw, type Sql, sqltag as sql } from '@prisma/client/runtime/client';

export { join, raw, type Sql, sql };

/** PostgreSQL's sums and counts come back as bigints. */
export type Figure = number | bigint;
/** Whether rows are being added to the totals or taken out. */
export type Sign = 1 | -1;

export const EVERY_ROW = sql`TRUE`;

export const among = (column: string, values: string[]): Sql => sql`${raw(`"${column}"`)} IN (${join(values)})`;
export const oneIf = (condition: string): Sql => raw(`CASE WHEN ${condition} THEN 1 ELSE 0 END`);

/** `rows` has a kind, a grain, a span, a key, a count and a part. SQLite cannot parse this without its WHERE. */
export function addToTallies(guildId: string, sign: Sign, rows: Sql): Sql {
  const signed = raw(String(sign));
  return sql`
    INSERT INTO "Tally" ("guildId", "kind", "grain", "span", "key", "count", "part")
    SELECT ${guildId}, "kind", "grain", "span", "key", ${signed} * "count", ${signed} * "part" FROM (${rows}) changes WHERE TRUE
    ON CONFLICT ("guildId", "kind", "grain", "span", "key")
    DO UPDATE SET "count" = "Tally"."count" + excluded."count", "part" = "Tally"."part" + excluded."part"`;
}
