import { expect, it } from 'vitest';
import { readBarEnd, writeBarEnd } from '../../src/servers/bars.js';

const NOW = Date.UTC(2026, 9, 31, 20);

it.each([
  ['90 min', '2026-10-31 21:30'],
  ['12H', '2026-11-01 08:00'],
  [' ３ days ', '2026-11-03 20:00'],
  ['2w', '2026-11-14 20:00'],
  ['1 month', '2026-11-30 20:00'],
  ['2027-01-31', '2027-01-31 00:00'],
  ['2026-10-31 20:01', '2026-10-31 20:01'],
])('reads the end of a bar from %s', (typed, end) => expect(writeBarEnd(readBarEnd(typed, NOW).until)).toBe(end));

it.each([
  ['3', 'unreadable'],
  ['-1 day', 'unreadable'],
  ['1.5 days', 'unreadable'],
  ['2027-02-30', 'unreadable'],
  ['2027-01-01 25:00', 'unreadable'],
  ['0h', 'past'],
  ['2026-10-31', 'past'],
  ['731 days', 'far'],
  [`${'9'.repeat(25)} y`, 'far'],
])('refuses %s as %s', (typed, fault) => expect(readBarEnd(typed, NOW)).toBe(fault));
