import type { Client } from './database.js';
import { addDays, daysOfMonth, type Period } from './days.js';
import { type Days, firstDay, talliesIn } from './totals/read.js';
import { type Figure, join, raw, type Sql, sql } from './totals/sql.js';

export type Step = 'day' | 'week' | 'month';

export interface Trend {
  step: Step;
  /** The quiet ones too. `day` is the first of each that lies in the period, and `players` are different members. */
  points: { day: string; hunts: number; players: number }[];
}

const MOST_DAYS = { day: 45, week: 210 };

const LAST_DAY_OF: Record<Step, (day: string) => string> = {
  day: (day) => day,
  week: (day) => addDays(day, (7 - new Date(day).getUTCDay()) % 7),
  month: (day) => daysOfMonth(day.slice(0, 7)).to,
};

/** Each member's last visit in those days. */
export function playersIn(guildId: string, days: Days): Sql {
  return sql`${talliesIn(guildId, ['visit'], days)} WHERE "key" > ${days.to}`;
}

/** Before the first hunt, it reaches back no more than a year from the period's end: one may be typed from the year 2000. */
export async function trendOf(client: Client, guildId: string, { from, to }: Period): Promise<Trend> {
  const first = await firstDay(client, guildId);
  const [earliest = to] = [first ?? to, addDays(to, -365)].sort();
  const start = from && from < earliest ? earliest : (from ?? first);
  if (start === undefined || start > to) return { step: 'day', points: [] };
  const step = (['day', 'week'] as const).find((each) => addDays(start, MOST_DAYS[each]) > to) ?? 'month';
  const steps: Days[] = [];
  for (let day = start; day <= to; day = addDays(LAST_DAY_OF[step](day), 1))
    steps.push({ from: day, to: [LAST_DAY_OF[step](day), to].sort()[0] ?? to });
  const counts = steps.map(
    (days, index) => sql`
      SELECT ${raw(String(index))} AS "step",
        (SELECT SUM("count") FROM ${talliesIn(guildId, ['difficulty'], days)}) AS "hunts",
        (SELECT SUM("count") FROM ${playersIn(guildId, days)}) AS "players"`,
  );
  const rows = await client.$queryRaw<Record<'hunts' | 'players', Figure | null>[]>`
    ${join(counts, ' UNION ALL ')} ORDER BY 1`;
  const points = steps.map(({ from: day }, index) => {
    return { day, hunts: Number(rows[index]?.hunts), players: Number(rows[index]?.players) };
  });
  return { step, points };
}
