// Set FUZZ_RUNS for a longer run, and FUZZ_SEED for another.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { addDays, bounds, isDay, lastDays, utcDay } from '../../../src/archive/days.js';
import { PERIODS, periodAskedFor, periodBetween, periodNamed } from '../../../src/discord/staff/periods.js';
import { textFor } from '../../../src/text/messages.js';

const RUNS = { seed: Number(process.env.FUZZ_SEED ?? 14), numRuns: Number(process.env.FUZZ_RUNS ?? 500) };
const TIMEOUT = { timeout: Math.max(60_000, RUNS.numRuns * 5) };

const two = (n: number) => String(n).padStart(2, '0');
const moment = fc.integer({ min: Date.UTC(2002, 0), max: Date.UTC(2100, 0) - 1 });
const day = moment.map(utcDay);
const parts = fc.tuple(
  fc.integer({ min: 1998, max: 2101 }),
  fc.nat(13),
  fc.oneof(fc.nat(32), fc.integer({ min: 28, max: 31 })),
);
const nearlyDay = parts.map(([year, month, date]) => `${year}-${two(month)}-${two(date)}`);
const damagedDay = fc
  .tuple(
    day,
    fc.nat(10),
    fc.nat(2),
    fc.oneof(fc.string({ unit: 'binary', maxLength: 2 }), fc.constantFrom(...'-/.:TZ+0 \n')),
  )
  .map(([text, at, cut, inserted]) => text.slice(0, at) + inserted + text.slice(at + cut));
const typed = fc.option(fc.oneof(day, nearlyDay, damagedDay, fc.string({ unit: 'binary', maxLength: 20 })));

function contextAt(now: number, options = {}) {
  const call = { options: { getString: (name: string) => options[name] ?? null } };
  return { call, answer: { t: textFor() }, services: { clock: { now: () => now } } };
}

it('takes exactly the days that the calendar has', TIMEOUT, () => {
  const property = fc.property(parts, ([year, month, date]) => {
    const length = [0, 31, year % 4 === 0 ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31, 0][month];
    expect(isDay(`${year}-${two(month)}-${two(date)}`)).toBe(
      year >= 2000 && year < 2100 && date >= 1 && date <= length,
    );
  });
  fc.assert(property, RUNS);
});

it('counts days forward and back alike', TIMEOUT, () => {
  const property = fc.property(moment, fc.integer({ min: 1, max: 700 }), (now, days) => {
    const { from, to } = lastDays(days, now);
    expect([to, addDays(from, days - 1)]).toEqual([utcDay(now), to]);
    expect(now - Date.parse(`${from}T00:00Z`)).toBe((days - 1) * 86_400_000 + (now % 86_400_000));
  });
  fc.assert(property, RUNS);
});

it('gives a reason, or a period that the archive takes and that its button gives again', TIMEOUT, () => {
  const name = fc.option(fc.oneof(fc.constantFrom(...PERIODS, '0', '-1', 'constructor', '1e9'), fc.string()));
  const property = fc.property(moment, typed, typed, name, (now, from, to, period) => {
    const context = contextAt(now, { from, to, period });
    const found = periodAskedFor(context, '30');
    if (typeof found === 'string') return void expect(found).toMatch(/YYYY-MM-DD|after it ends|has not come/);
    expect(bounds(found).to <= utcDay(now)).toBe(true);
    expect(periodBetween(context, found.from ?? '', found.to)).toEqual(found);
    if (!from?.trim() && !to?.trim()) expect(found).toEqual(periodNamed(period?.trim() ?? '30', now));
  });
  fc.assert(property, RUNS);
});

it('takes any two days in order, however they are typed, up to today', TIMEOUT, () => {
  const spelling = fc.constantFrom(
    (text) => text,
    (text) => ` ${text}\u00a0`,
    (text) => text.replaceAll('-0', '-'),
    (text) => text.replaceAll('-', '/'),
    (text) => text.replaceAll('-', '.'),
    (text) => text.replaceAll('-', '–'),
    (text) => text.replace(/./g, (each) => String.fromCharCode(each.charCodeAt(0) + 0xfee0)),
  );
  const property = fc.property(moment, day, day, spelling, (now, one, other, spell) => {
    const [[from, to], today] = [[one, other].sort(), utcDay(now)];
    const found = periodAskedFor(contextAt(now, { from: spell(from), to: spell(to) }), 'all');
    // The reason must not quote an end that was never typed.
    if (from > today) expect(found).toBe(`${from} has not come yet: today is ${today}, in UTC.`);
    else expect(found).toEqual({ from, to: [to, today].sort()[0] });
  });
  fc.assert(property, RUNS);
});

it('does not guess at a day with the year last', () => {
  expect(periodAskedFor(contextAt(Date.UTC(2026, 9), { from: '01/02/2026' }), 'all')).toContain('YYYY-MM-DD');
});
