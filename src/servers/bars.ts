import { isDay } from '../archive/days.js';
import { MINUTE } from '../engine/index.js';

export const LONGEST_REASON = 200;
export const LONGEST_BAR_DAYS = 730;

export interface BarTerms {
  reason?: string;
  /** In epoch milliseconds. Without it, the bar stands until it is lifted. */
  until?: number;
}

export interface Bars {
  barred: string[];
  /** By member, for those bars that have any. */
  barTerms?: Record<string, BarTerms>;
}

export function lapsedBars({ barTerms = {} }: Bars, now: number): string[] {
  return Object.entries(barTerms).flatMap(([memberId, { until = Infinity }]) => (until <= now ? memberId : []));
}

export function withoutBars({ barred, barTerms = {} }: Bars, lifted: string[]): Bars {
  const terms = Object.entries(barTerms).filter(([memberId]) => !lifted.includes(memberId));
  return {
    barred: barred.filter((memberId) => !lifted.includes(memberId)),
    barTerms: terms.length > 0 ? Object.fromEntries(terms) : undefined,
  };
}

/** A bar ends on time, whether or not the archive can be told yet. */
export function asOf<Rules extends Bars>(rules: Rules, now: number): Rules {
  const lapsed = lapsedBars(rules, now);
  return lapsed.length > 0 ? { ...rules, ...withoutBars(rules, lapsed) } : rules;
}

const DAY = 24 * 60 * MINUTE;
const UNITS: [RegExp, number][] = [
  [/^(m|mins?|minutes?)$/, MINUTE],
  [/^(h|hrs?|hours?)$/, 60 * MINUTE],
  [/^(d|days?)$/, DAY],
  [/^(w|wks?|weeks?)$/, 7 * DAY],
  [/^months?$/, 30 * DAY],
  [/^(y|years?)$/, 365 * DAY],
];

/** As `readBarEnd` reads it back. */
export const writeBarEnd = (until: number): string => new Date(until).toISOString().slice(0, 16).replace('T', ' ');

function momentIn(typed: string, now: number): number {
  const [, day = '', time = '00:00'] = /^(\S+)(?: (\d\d:\d\d))?$/.exec(typed) ?? [];
  if (isDay(day)) return Date.parse(`${day}T${time}Z`);
  const [, amount, unit = ''] = /^(\d+) ?([a-z]+)\.?$/.exec(typed) ?? [];
  return now + Number(amount) * (UNITS.find(([spelt]) => spelt.test(unit))?.[1] ?? Number.NaN);
}

/** "3 days", "12h", or a UTC day with or without a time. Nothing typed means no end. Text is what is wrong with it. */
export function readBarEnd(typed: string, now: number): Pick<BarTerms, 'until'> | 'unreadable' | 'past' | 'far' {
  const tidied = typed.normalize('NFKC').trim().toLowerCase().replace(/\s+/g, ' ');
  if (!tidied) return { until: undefined };
  const until = momentIn(tidied, now);
  if (Number.isNaN(until)) return 'unreadable';
  if (until <= now) return 'past';
  return until > now + LONGEST_BAR_DAYS * DAY ? 'far' : { until };
}
