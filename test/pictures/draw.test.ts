import { describe, expect, it } from 'vitest';
import { titlePicture } from '../../src/features/crew/picture/index.js';
import { verdictPicture } from '../../src/features/debrief/picture/index.js';
import { chartPicture } from '../../src/pictures/chart/index.js';
import { encode } from '../../src/pictures/encode.js';
import { pictureName } from '../../src/pictures/picture.js';
import { difference, drawn, encoded, view } from './pixels.js';
import { box, CARD, CROWDED, FULLEST, large, NOTHING_KNOWN, ROW, small, spec, word } from './specs.js';

describe.each(Object.entries(FULLEST))('the fullest %s', (_, subject) => {
  it('is what its name says, within its size, the same every time', async () => {
    const worst = spec(subject, { corruption: 3 });
    const { data, format, frames } = await view(worst);
    expect(pictureName(worst).replace(/jpg$/, 'jpeg')).toMatch(new RegExp(`\\.${format}$`));
    expect(data.length).toBeLessThan(frames.length > 1 ? 250_000 : 60_000);
    expect(data.equals(await encoded({ ...worst, details: structuredClone(worst.details) }))).toBe(true);
  });

  it('is a still under 60 KB without motion', async () => {
    const { data, frames } = await view(spec(subject, { motion: false }));
    expect(frames).toHaveLength(1);
    expect(data.length).toBeLessThan(60_000);
  });
});

it.each([
  ['a word', word('Hungry')],
  ['silence', FULLEST.silence],
  ['a band', box('FAR')],
])('shows the final frame of %s as its still', async (_, subject) => {
  const drawings = await Promise.all([true, false].map((motion) => drawn(spec(subject, { motion }))));
  const [moving, still] = drawings.map(({ frames }) => frames.at(-1).pixels);
  expect(Buffer.compare(Buffer.from(moving), Buffer.from(still))).toBe(0);
});

it.each([
  ['a blank word', word(' ')],
  ['a word of marks with no letters', word('\u200b\u0301')],
  ['an empty small map', small(NOTHING_KNOWN)],
  ['an empty large map', large(NOTHING_KNOWN)],
  ['a door to an unlisted room', small({ ...ROW, doors: [['Pantry', 'Nowhere']] })],
  ['a nameless site', titlePicture({ site: '', bed: 'ward' })],
  ['a bare verdict', verdictPicture({ ...CARD, seed: -1, evidence: [], crew: [], lastWord: undefined })],
  ['no bars', chartPicture({ title: 'Wins', type: 'bars', bars: [] })],
  [
    'one quiet day',
    chartPicture({ title: 'Wins', type: 'days', days: ['today'], series: [{ label: '', values: [] }] }),
  ],
])('still draws %s', async (_, subject) => {
  const { last } = await view(spec(subject));
  expect(last.count((_red, green) => green > 70)).toBeGreaterThan(50);
});

it('draws a bar as long as its value', async () => {
  const bars = [80, 20].map((value) => ({ label: 'Echo', value }));
  const { last } = await view(spec(chartPicture({ title: 'Wins', type: 'bars', bars })));
  const [long, short] = [84, 120].map((y) =>
    last.count((red, green) => green > 180 && red < 120, { x: 70, y, width: 520, height: 1 }),
  );
  expect(long / short).toBeCloseTo(4, 0);
});

it('gives up quality rather than pass the size limit', async () => {
  let state = 1;
  const pixels = Uint8ClampedArray.from({ length: 640 * 384 * 3 }, (_, at) => {
    if (at % 3 === 0) state = (state * 48271) % 2147483647;
    return 100 + (state % 70);
  });
  const data = await encode({ width: 640, height: 384, frames: [{ pixels, ms: 0 }], loops: false });
  expect(data.length).toBeLessThan(60_000);
});

it('keeps the motion of a whole site with a sound and a recognition in it', async () => {
  const busy = { ...CROWDED, sounds: CROWDED.sounds.slice(0, 2), figures: CROWDED.figures.slice(0, 4) };
  const { data, frames } = await view(spec(large(busy)));
  expect(frames.length).toBeGreaterThan(8);
  expect(data.length).toBeLessThan(250_000);
});

it.each([
  ['a word', word('Hungry')],
  ['a map with a sound', large({ ...ROW, sounds: [{ x: 35, y: 6, loud: true }] })],
])('plays every frame of %s as it was drawn, though only what changes is encoded', async (_, subject) => {
  const [{ frames, width }, seen] = await Promise.all([drawn(spec(subject)), view(spec(subject))]);
  expect(seen.duration).toBe(frames.reduce((sum, { ms }) => sum + ms, 0));
  for (const [index, { pixels }] of frames.entries()) {
    // A patch that was left out would be far off, if only in one place. Green carries the brightness.
    let worst = 0;
    for (let at = 1; at < pixels.length - width * 3; at += 3 * 8) {
      let error = 0;
      for (let step = 0; step < 8 * 3; step += 3) error += pixels[at + step] - seen.frames[index].pixels[at + step];
      worst = Math.max(worst, Math.abs(error) / 8);
    }
    expect(worst, `frame ${index}`).toBeLessThan(40);
    expect(difference(pixels, seen.frames[index].pixels)).toBeLessThan(5);
  }
});
