import type { Client } from '../database.js';
import { addDays, addMonths, daysOfMonth } from '../days.js';
import { among, type Figure, join, type Sql, sql } from './sql.js';

export type Days = { from: string; to: string };

export interface Total {
  kind: string;
  key: string;
  count: number;
  part: number;
}

/** Whole months where they fit, and days at either end. */
function spansOf({ from, to }: Days): [grain: string, first: string, last: string][] {
  const firstMonth = addMonths(addDays(from, -1).slice(0, 7), 1);
  const lastMonth = addMonths(addDays(to, 1).slice(0, 7), -1);
  if (firstMonth > lastMonth) return [['day', from, to]];
  const spans: ReturnType<typeof spansOf> = [
    ['day', from, addDays(`${firstMonth}-01`, -1)],
    ['month', firstMonth, lastMonth],
    ['day', addDays(daysOfMonth(lastMonth).to, 1), to],
  ];
  return spans.filter(([, first, last]) => first <= last);
}

/** The tallies that together cover some days. Their number depends on the calendar, and not on how much was played. */
export function talliesIn(guildId: string, kinds: string[], days: Days): Sql {
  const spans = spansOf(days).map(
    ([grain, first, last]) => sql`
      SELECT "kind", "key", "count", "part" FROM "Tally"
      WHERE "guildId" = ${guildId} AND ${among('kind', kinds)} AND "grain" = ${grain} AND "span" BETWEEN ${first} AND ${last}`,
  );
  return sql`(${join(spans, ' UNION ALL ')}) tallies`;
}

export async function totalsOf(client: Client, guildId: string, kinds: string[], days: Days): Promise<Total[]> {
  const rows = await client.$queryRaw<(Pick<Total, 'kind' | 'key'> & Record<'count' | 'part', Figure>)[]>`
    SELECT "kind", "key", SUM("count") AS "count", SUM("part") AS "part" FROM ${talliesIn(guildId, kinds, days)} GROUP BY 1, 2`;
  return rows.map(({ kind, key, count, part }) => ({ kind, key, count: Number(count), part: Number(part) }));
}

export const countIn = (totals: Total[]): number => totals.reduce((sum, { count }) => sum + count, 0);

/** The first day on which a hunt ended, other than a dev hunt. */
export async function firstDay(client: Client, guildId: string): Promise<string | undefined> {
  const where = { guildId, kind: 'difficulty', grain: 'day' };
  return (await client.tally.findFirst({ where, orderBy: { span: 'asc' }, select: { span: true } }))?.span;
}
