import sharp from 'sharp';
import { expect, it } from 'vitest';
import { BEDS } from '../../../src/engine/pack.js';
import { SHOWS, TESTS } from '../../../src/features/habits/content.js';
import { kitPicture } from '../../../src/features/habits/picture/index.js';
import { altText } from '../../../src/pictures/picture.js';
import { view } from '../../pictures/pixels.js';
import { spec } from '../../pictures/specs.js';

/** The picture above its caption, as wide as on a phone. */
async function glance(wanted) {
  const { data } = await view(wanted);
  return sharp(data)
    .extract({ left: 0, top: 0, width: 640, height: 176 })
    .resize(282)
    .extractChannel('green')
    .raw()
    .toBuffer();
}

it.each(TESTS)(
  'shows each outcome of the %s differently, without its caption',
  async (test) => {
    const place = { bed: BEDS[TESTS.indexOf(test) % BEDS.length], room: test === 'flour' ? 'Garden' : 'Room 101' };
    const specs = [undefined, ...SHOWS[test]].map((habit) => spec(kitPicture({ ...place, test, habit })));
    const shots = await Promise.all(specs.map(glance));
    expect(new Set(specs.map(altText)).size).toBe(specs.length);
    for (const [index, shot] of shots.entries()) {
      for (const other of shots.slice(0, index))
        expect(shot.filter((level, at) => Math.abs(level - other[at]) > 40).length).toBeGreaterThan(300);
    }
  },
  60_000,
);
