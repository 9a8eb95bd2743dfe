const DAY_MS = 24 * 60 * 60 * 1000;

/** UTC days as YYYY-MM-DD, both included. Without `from` it starts at the first hunt. */
export interface Period {
  from?: string | undefined;
  to: string;
}

export function utcDay(epochMs: number): string {
  return new Date(epochMs).toISOString().slice(0, 10);
}

export function addDays(day: string, days: number): string {
  return utcDay(Date.parse(day) + days * DAY_MS);
}

/** Today and the days before it. */
export function lastDays(days: number, now: number): Period {
  const to = utcDay(now);
  return { from: addDays(to, 1 - days), to };
}

/** As YYYY-MM. */
export const utcMonth = (epochMs: number): string => utcDay(epochMs).slice(0, 7);

export function addMonths(month: string, months: number): string {
  const first = new Date(`${month}-01`);
  return utcMonth(first.setUTCMonth(first.getUTCMonth() + months));
}

export function daysOfMonth(month: string): { from: string; to: string } {
  return { from: `${month}-01`, to: addDays(`${addMonths(month, 1)}-01`, -1) };
}

export const FIRST_DAY = '2000-01-01';
export const LAST_DAY = '2099-12-31';

export function isDay(day: string): boolean {
  return /^20\d\d-\d\d-\d\d$/.test(day) && !Number.isNaN(Date.parse(day)) && addDays(day, 0) === day;
}

/** The period with both ends given. Throws a RangeError if it is not one. */
export function bounds(period: Period | undefined): { from: string; to: string } {
  const { from = FIRST_DAY, to } = period ?? { to: LAST_DAY };
  if (![from, to].every(isDay)) throw new RangeError(`A day is written YYYY-MM-DD, from ${FIRST_DAY} to ${LAST_DAY}.`);
  if (from > to) throw new RangeError(`The period starts on ${from}, after it ends on ${to}.`);
  return { from, to };
}
