import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { topicsFor } from '../../../src/features/asking/topics.js';
import { topicOf } from '../../../src/features/asking/understand.js';
import { packagePath } from '../../../src/system/package-path.js';
import { builtInPack } from '../../support/hunt.js';

const FOLDER = packagePath('test/fixtures/questions');
const { topics, sites, cases } = builtInPack;
const heard = (text: string, among = topics) => topicOf(text, among) ?? 'none';

/** Lines of `question<TAB>topic`, with `none` for what should not be understood. A line that starts with "# " is a comment. */
function labelled(file: string) {
  const lines = readFileSync(join(FOLDER, file), 'utf8').split(/\r?\n/);
  return lines.filter((line) => line.trim() && !line.startsWith('# ')).map((line) => line.split('\t'));
}

describe('a typed question', () => {
  it.each(readdirSync(FOLDER))('gets the right topic 85 times in 100, and a wrong one under 5, in %s', (file) => {
    const rows = labelled(file);
    const ids = ['none', ...topics.map(({ id }) => id)];
    expect(rows.filter((row) => row.length !== 2 || !ids.includes(row[1]))).toEqual([]);
    expect(rows.length).toBeGreaterThanOrEqual(200);
    const off = rows
      .map(([text, meant]) => ({ text, meant, got: heard(text) }))
      .filter(({ meant, got }) => got !== meant);
    const wrong = off.filter(({ got }) => got !== 'none');
    const summary = `${rows.length - off.length} right and ${wrong.length} wrong, of ${rows.length}`;
    const details = [summary, ...off.map(({ text, meant, got }) => `${meant} → ${got}: ${text}`)].join('\n');
    if (process.env.SHOW_QUESTIONS) console.log(details);
    expect(1 - off.length / rows.length, details).toBeGreaterThanOrEqual(0.85);
    expect(wrong.length / rows.length, details).toBeLessThan(0.05);
  });

  it.each([
    'HOW DID YOU DIE',
    'how’d u die 💀',
    'hwo did yoy die',
    'howdid you dieeee',
    'ｈｏｗ ｄｉｄ ｙｏｕ ｄｉｅ',
    '**how** did @everyone... how did you `die`',
    'Sorry to bother you, but how did you die?',
    'how the hell did you actually die lol',
  ])('is understood however it is typed: %s', (text) => expect(heard(text)).toBe('death'));

  it.each([
    '',
    '   ',
    'wo ist die Katze',
    'quel age as tu',
    '¿cómo moriste?',
    'как ты умер',
    'asdfgh',
    '🍌',
    'whats the wifi password',
  ])('is not guessed at: %j', (text) => expect(heard(text)).toBe('none'));

  it('knows the names of this hunt’s witnesses, things and dead, and of no other’s', () => {
    const [site, written] = [
      sites.find(({ id }) => id === 'harrow-house'),
      cases.find(({ id }) => id === 'a-dry-year'),
    ];
    const here = topicsFor(builtInPack, site, written);
    const asked = [
      'do u like mrs pell',
      'who is alec',
      'whats in the tin',
      'is that you hilda',
      'where is the comb',
      'who is lyle',
    ];
    expect(asked.map((text) => heard(text, here))).toEqual([
      'witness',
      'case.witness',
      'case.object.tin',
      'name',
      'keepsake',
      'none',
    ]);
  });

  it('that the box suggests is understood on every site, in every case', () => {
    const pairs = [...sites.map((site) => [site, cases[0]]), ...cases.map((written) => [sites[0], written])];
    for (const [site, written] of pairs) {
      const here = topicsFor(builtInPack, site, written);
      const astray = here.flatMap(({ id, examples }) => examples.filter((text) => heard(text, here) !== id));
      expect(astray, `${site.id}, ${written.id}`).toEqual([]);
    }
  });

  it('gives a topic or nothing, whatever it is', () => {
    const ids = ['none', ...topics.map(({ id }) => id)];
    const text = fc.oneof(
      fc.string({ unit: 'binary', maxLength: 300 }),
      fc.lorem({ maxCount: 20 }),
      fc.constantFrom('constructor', '__proto__'),
    );
    fc.assert(
      fc.property(text, (typed) => void expect(ids).toContain(heard(typed))),
      { seed: 1, numRuns: 150 },
    );
  });
});
