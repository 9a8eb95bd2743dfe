import type { APIApplicationCommandStringOption } from 'discord.js';
import { FIRST_DAY, isDay, LAST_DAY, lastDays, type Period, utcDay } from '../../archive/days.js';
import type { Text } from '../../text/messages.js';
import type { CommandCall } from '../interactions/call.js';
import { english, textOption } from '../interactions/command.js';
import type { Context } from '../interactions/context.js';

export const PERIODS = ['1', '7', '30', '90', '365', 'all'] as const;
type DefaultPeriod = '30' | 'all';

export function periodNamed(name: string, now: number): Period {
  return name !== 'all' && PERIODS.some((known) => known === name) ? lastDays(Number(name), now) : { to: utcDay(now) };
}

export function describePeriod(t: Text, { from, to }: Period): string {
  if (!from) return t('period-up-to', { to });
  return from === to ? to : t('period-days', { from, to });
}

/** With the year first, any usual spelling has one meaning. Anything else is left as it is, to be refused. */
function respelt(typed: string): string {
  const [, year, month = '', day = ''] =
    /^(\d{4})[\p{Pd}/.](\d\d?)[\p{Pd}/.](\d\d?)$/u.exec(typed.normalize('NFKC')) ?? [];
  return year ? `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}` : typed;
}

/** Returns text if the days are wrong, saying why. A period never runs past today. */
export function periodBetween(context: Context, first?: string, last?: string): Period | string {
  const { t } = context.answer;
  const today = utcDay(context.services.clock.now());
  const [from, to] = [first ? respelt(first) : undefined, last ? respelt(last) : today];
  if (!isDay(from ?? to) || !isDay(to)) return t('period-bad-day', { first: FIRST_DAY, last: LAST_DAY });
  if (from && from > today) return t('period-to-come', { from, today });
  if (from && from > to) return t('period-backwards', { from, to });
  return to > today ? { from, to: today } : { from, to };
}

export function periodOptions(usual: DefaultPeriod): APIApplicationCommandStringOption[] {
  const choices = PERIODS.map((value) => ({ name: english(`period-${value}`), value }));
  return [
    textOption('period', `command-admin.period-${usual}`, { choices }),
    textOption('from', 'command-admin.from', { max_length: 20 }),
    textOption('to', 'command-admin.to', { max_length: 20 }),
  ];
}

/** Typed days win over a named period. */
export function periodAskedFor(context: Context<CommandCall>, usual: DefaultPeriod): Period | string {
  const [from, to, name] = ['from', 'to', 'period'].map((option) => context.call.options.getString(option)?.trim());
  return from || to ? periodBetween(context, from, to) : periodNamed(name ?? usual, context.services.clock.now());
}
