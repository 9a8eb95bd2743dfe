import type { Text } from './messages.js';

const monthOf = (t: Text, date: string): string => t.list('date-months')[Number(date.slice(5, 7)) - 1] ?? '';

/** A UTC day, without its year. A timestamp would show the reader's own date. */
export function dayInWords(t: Text, day: string): string {
  return t.plain('date-day', { day: Number(day.slice(8)), month: monthOf(t, day) });
}

export function monthInWords(t: Text, month: string): string {
  return t.plain('date-month', { month: monthOf(t, month), year: month.slice(0, 4) });
}
