import type { SlashCommandSubcommandBuilder } from 'discord.js';
import { bounds, lastDays, type Period, utcDay } from '../../archive/days.js';
import { PERIOD_NAMES } from '../../text/admin.js';
import type { CommandCall } from '../interactions/call.js';

export function periodNamed(name: string, now: number): Period {
  return name !== 'all' && Object.hasOwn(PERIOD_NAMES, name) ? lastDays(Number(name), now) : { to: utcDay(now) };
}

/** Text says what is wrong with the days. A period never runs past today. */
export function periodBetween(from: string | undefined, to: string | undefined, now: number): Period | string {
  const today = utcDay(now);
  const period = { from: from || undefined, to: to || today };
  try {
    bounds(period);
    return period.to > today ? periodBetween(from, today, now) : period;
  } catch (error) {
    if (error instanceof RangeError) return error.message;
    throw error;
  }
}

export function withPeriodOptions(
  subcommand: SlashCommandSubcommandBuilder,
  usual: keyof typeof PERIOD_NAMES,
): SlashCommandSubcommandBuilder {
  const choices = Object.entries(PERIOD_NAMES).map(([value, name]) => ({ name, value }));
  return subcommand
    .addStringOption((option) =>
      option
        .setName('period')
        .setDescription(`Which days (${PERIOD_NAMES[usual].toLowerCase()}, unless you say)`)
        .addChoices(choices),
    )
    .addStringOption((option) =>
      option.setName('from').setDescription('Or a first day, as YYYY-MM-DD').setMaxLength(20),
    )
    .addStringOption((option) => option.setName('to').setDescription('Or a last day, as YYYY-MM-DD').setMaxLength(20));
}

/** Typed days win over a named period. */
export function periodAskedFor(
  { options }: CommandCall,
  usual: keyof typeof PERIOD_NAMES,
  now: number,
): Period | string {
  const [from, to] = ['from', 'to'].map((name) => options.getString(name)?.trim());
  return from || to ? periodBetween(from, to, now) : periodNamed(options.getString('period') ?? String(usual), now);
}
