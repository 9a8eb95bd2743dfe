import fc from 'fast-check';

/** For `fc.assert`. FUZZ_RUNS makes a longer run, and FUZZ_SEED another one. */
export function fuzz(numRuns: number) {
  return { seed: Number(process.env.FUZZ_SEED ?? 14), numRuns: Number(process.env.FUZZ_RUNS ?? numRuns) };
}

const AWKWARD = [
  ...['', ' ', '\n', '\0', '\ud800', ':', ',', '+', '%', '_', '\\', "'", '../x', '👻'.repeat(50), '9'.repeat(30)],
  ...['__proto__', 'constructor', 'toString', 'length', 'undefined', 'null'],
  ...['0', '1', '-1', '007', '1.5', '1e9', 'NaN', 'Infinity', '٣', '0000-00-00', '2026-02-30', '9999-12-31'],
  ...['@everyone', '<@1>', '```', '{ $x }', 'attachment://x'],
];

/** Up to 100 characters, as Discord allows in an id or a menu's value. */
export const hostileText = fc.oneof(
  { weight: 3, arbitrary: fc.constantFrom(...AWKWARD) },
  { weight: 1, arbitrary: fc.string({ maxLength: 100, size: 'max' }) },
  { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: 12 }) },
);
