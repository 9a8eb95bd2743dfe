import { writeFileSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import fc from 'fast-check';
import { afterAll, expect, it } from 'vitest';
import { loadSettings, readSettings, SETTING_NAMES } from '../../src/cli/settings.js';
import { OperatorError } from '../../src/system/operator-error.js';
import { cleanUps, scratchDataDir } from '../support/stores.js';

const RUNS = { seed: 14, numRuns: Number(process.env.FUZZ_RUNS ?? 300) };
const NO_TIME_LIMIT = { timeout: 0 };
const SECRET = 'hunter2';

const { later, run } = cleanUps();
const path = join(scratchDataDir(later), '.env');
afterAll(run);

function load(content, environment = {}) {
  writeFileSync(path, content);
  return loadSettings(environment, path);
}

const wordOf = (letters) => fc.string({ unit: fc.constantFrom(...letters), minLength: 1, maxLength: 8 });
const password = wordOf('a1#/?@:% =&').map((text) => SECRET + text);
const validSettings = fc.record(
  {
    DISCORD_TOKEN: wordOf('aZ09_-.').map((text) => SECRET + text),
    DATA_DIR: wordOf('anré語_/\\.').map((text) => `/srv/my bot/${text}`),
    CONTENT_DIR: wordOf('anr\\').map((text) => `packs${text}`),
    DATABASE_URL: password.map((text) => `postgresql://ash:${encodeURIComponent(text)}@db:5432/x?sslmode=require`),
    REDIS_URL: password.map((text) => `redis://:${encodeURIComponent(text)}@db`),
    PORT: fc.nat(65_535).map(String),
    DEV_MODE: fc.constantFrom('true', 'false', '1', 'no'),
    LOG_LEVEL: fc.constantFrom('warn', 'DEBUG'),
  },
  { requiredKeys: [] },
);
const lineStyle = fc.record({
  before: fc.constantFrom('', ' ', '\t', 'export ', '\n', "# it's a comment\n", 'OTHER="a\nb"\n'),
  lower: fc.boolean(),
  equals: fc.constantFrom('=', ' = ', '= ', ': '),
  quotes: fc.constantFrom(['', ''], ['"', '"'], ["'", "'"], ['“', '”']),
  after: fc.constantFrom('', '  ', ' # why'),
});
const encodings = fc.constantFrom(
  (text) => text,
  (text) => `\ufeff${text}`,
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
);

it('reads a file in any style as it reads the same settings from the environment', NO_TIME_LIMIT, () => {
  const styles = fc.array(lineStyle, { minLength: 8, maxLength: 8 });
  const property = fc.property(
    validSettings,
    styles,
    fc.constantFrom('\n', '\r\n', '\r'),
    encodings,
    (values, styles, end, encode) => {
      const lines = Object.entries(values).map(([name, value], index) => {
        const { before, lower, equals, quotes, after } = styles[index];
        return `${before}${lower ? name.toLowerCase() : name}${equals}${quotes.join(value)}${after}`;
      });
      const { settings, notes } = load(encode(lines.join('\n').replaceAll('\n', end)));
      expect({ settings, notes }).toEqual({ settings: readSettings(values, ''), notes: [] });
    },
  );
  fc.assert(property, RUNS);
});

it('lets the environment win wherever it is not empty', NO_TIME_LIMIT, () => {
  const property = fc.property(validSettings, validSettings, fc.constantFrom('', ' ', '""'), (inFile, given, empty) => {
    const text = Object.entries(inFile).map((pair) => pair.join('='));
    const environment = { ...Object.fromEntries(SETTING_NAMES.map((name) => [name, empty])), ...given };
    expect(load(text.join('\n'), environment).settings).toEqual(readSettings({ ...inFile, ...given }, ''));
  });
  fc.assert(property, RUNS);
});

it("never takes part of a store's password for its host", NO_TIME_LIMIT, () => {
  const symbols = wordOf('a1#/?@:=&');
  const property = fc.property(symbols, fc.constantFrom('', "'"), (text, quote) => {
    const outcome = attempt(`DATABASE_URL=${quote}postgresql://ash:${text}@db:5432/x${quote}`);
    if (outcome instanceof OperatorError) expect(outcome.message).toContain('Percent-encode');
    else expect(new URL(outcome.settings.DATABASE_URL).host).toBe('db:5432');
  });
  fc.assert(property, RUNS);
});

function attempt(content, environment = {}) {
  try {
    return load(content, environment);
  } catch (error) {
    if (error instanceof OperatorError) return error;
    throw error;
  }
}

it('answers any text with settings or with one line, and repeats no secret', NO_TIME_LIMIT, () => {
  const pieces = [
    '=',
    '=',
    '\n',
    '\n',
    '\r',
    ' ',
    '"',
    "'",
    '`',
    '#',
    '\\',
    '\\n',
    ':',
    '@',
    '/',
    '~',
    '$',
    '%',
    '-',
    '0',
  ];
  const piece = fc.oneof(
    { weight: 6, arbitrary: fc.constantFrom(...pieces) },
    { weight: 3, arbitrary: fc.constantFrom(SECRET, `redis://:${SECRET}`, 'export ', '__proto__', 'TOKEN') },
    { weight: 3, arbitrary: fc.constantFrom(...SETTING_NAMES).map((name) => `\n${name}=`) },
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  const text = fc.array(piece, { maxLength: 16, size: 'max' }).map((each) => each.join(''));
  const environment = fc.dictionary(fc.constantFrom(...SETTING_NAMES), text, { maxKeys: 1 });
  const property = fc.property(fc.oneof(text, text, fc.uint8Array()), environment, (content, given) => {
    const outcome = attempt(content, given);
    const refused = outcome instanceof OperatorError;
    const said = refused ? [outcome.message] : [...outcome.notes, outcome.explainMissingToken()];
    for (const line of said) expect(line).toMatch(/^(?!.*hunter2)[^\n]+\.$/i);
    if (!refused)
      expect(outcome.settings.DATA_DIR).toSatisfy((folder) => isAbsolute(folder) && !/[\0\n\r]/.test(folder));
  });
  fc.assert(property, { ...RUNS, numRuns: 3 * RUNS.numRuns });
});
