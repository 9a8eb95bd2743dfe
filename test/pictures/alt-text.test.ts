import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { photoPicture } from '../../src/features/tools/camera/picture/index.js';
import { chartPicture } from '../../src/pictures/chart/index.js';
import { altText } from '../../src/pictures/picture.js';
import { packagePath } from '../../src/system/package-path.js';
import { box, FULLEST, large, ROW, spec, word } from './specs.js';

const photo = { seed: 1, bed: 'house' as const, room: 'Pantry' };
const week = { type: 'days', days: ['2026-10-30', '2026-10-31'], series: [{ label: 'Hunts', values: [3, 14] }] };

it.each([
  ['a band', box('NEAR'), ['NEAR', 'orange']],
  ['no range', box('out-of-range'), ['OUT OF RANGE']],
  ['a lost signal', FULLEST.lost, ['SIGNAL LOST']],
  ['silence', FULLEST.silence, ['LOCKED', 'No response...']],
  ['a word, in its own script', word('Привет'), ['LOCKED', '"Привет"']],
  ['a form', photoPicture({ ...photo, form: 'blur' }), ['Pantry', 'Blur']],
  ['an empty room', photoPicture(photo), ['Pantry', 'empty']],
  ['a title', FULLEST.title, ['Nether Wick', 'lighthouse']],
  [
    'a verdict',
    FULLEST.verdict,
    [
      'EVERYONE TAKEN',
      'Marram',
      'Nightmare',
      'Poltergeist',
      'Deep cold',
      'stairs',
      '123456',
      '29:59',
      'Lantern: survived',
      'Moth: taken',
    ],
  ],
  ['a few days', chartPicture({ title: 'Play', ...week }), ['Play', '2026-10-30', 'Hunts: 3, 14']],
  ['a year, in outline', FULLEST.days, ['2026-12-31', 'Thimble: highest']],
  [
    'bars',
    chartPicture({ title: 'Wins', type: 'bars', bars: [{ label: 'Echo', value: 40 }], unit: '%' }),
    ['Echo: 40%'],
  ],
  [
    'who is near on a crowded map',
    FULLEST['large map'],
    ['You are in: Wintering Gallery 15', 'The ghost in', 'Candlewick in'],
  ],
])('describes %s', (_, subject, phrases) => {
  for (const phrase of phrases) expect(altText(spec(subject))).toContain(phrase);
});

it('describes all that a map shows', () => {
  const figures = [...ROW.figures, { kind: 'blob', x: 15, y: 6 }];
  expect(altText(spec(large({ ...ROW, figures, sounds: [{ x: 90, y: 6, loud: true }] })))).toBe(
    'Map of Harrow House. You are in: Pantry (hiding place). Next rooms: Kitchen. Someone unrecognised in Kitchen. ' +
      'A loud sound in the fog. Seen before: Cellar (-2 °C). Known from a plan: Attic. ' +
      'Doors: Pantry to Kitchen, Kitchen to Cellar.',
  );
});

it('stays within 1024 characters, in whole characters, whatever the corruption', () => {
  for (const subject of [...Object.values(FULLEST), word('👻'.repeat(600)), word(`x${'👻'.repeat(600)}`)]) {
    const text = altText(spec(subject));
    expect(text.length).toBeLessThanOrEqual(1024);
    expect(text.isWellFormed()).toBe(true);
    expect(altText(spec(subject, { corruption: 3 }))).toBe(text);
  }
});

it('loads no image library into the bot, nor do names and the painter', () => {
  const addonsAfter = (...modules) => {
    const imports = modules.map((name) => `await import('${pathToFileURL(packagePath(`dist/src/${name}.js`))}');`);
    const script = `${imports.join('')} import { createRequire } from 'node:module';
      console.log(Object.keys(createRequire(import.meta.url).cache).filter((file) => file.endsWith('.node')).length);`;
    return Number(execFileSync(process.execPath, ['--input-type=module', '--eval', script]));
  };
  expect(addonsAfter('features/index', 'pictures/chart/index', 'pictures/painter')).toBe(0);
  expect(addonsAfter('pictures/worker')).toBeGreaterThan(0);
});
