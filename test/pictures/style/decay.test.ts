import { expect, it, vi } from 'vitest';
import { decay } from '../../../src/pictures/style/decay.js';
import { print, write } from '../../../src/pictures/style/lettering.js';
import { reusedRaster } from '../../../src/pictures/style/raster.js';
import { blackSurface, pixelsOf } from '../../../src/pictures/style/surface.js';
import { difference, drawn } from '../pixels.js';
import { FULLEST, spec } from '../specs.js';

vi.mock('../../../src/pictures/style/lettering.js', { spy: true });

it('adds nothing at 0', () => {
  const surface = blackSurface({ width: 64, height: 64 });
  const before = pixelsOf(surface);
  decay(surface, 0, 1);
  expect(difference(before, pixelsOf(surface))).toBe(0);
});

it.each(Object.entries(FULLEST))('grows on the %s, stays subtle and touches no lettering', async (_, subject) => {
  for (const pen of [write, print]) vi.mocked(pen).mockClear();
  const drawAt = (corruption) => drawn(spec(subject, { motion: false, corruption }));
  const clean = await drawAt(0);
  const stencil = blackSurface(clean);
  const printed = reusedRaster()(clean);
  const white = (lettering) => ({ ...lettering, colour: '#ffffff', glow: false });
  for (const [, text, x, y, look] of [...vi.mocked(write).mock.calls]) write(stencil, text, x, y, white(look));
  for (const [, text, x, y, look] of [...vi.mocked(print).mock.calls]) print(printed, text, x, y, white(look));
  const { pixels } = clean.frames[0];
  const decayed = await Promise.all([1, 2, 3].map(async (level) => (await drawAt(level)).frames[0].pixels));

  const [slight, more, most] = decayed.map((each) => difference(each, pixels));
  expect(slight).toBeGreaterThan(0);
  expect(more).toBeGreaterThan(slight);
  expect(most).toBeGreaterThan(more);
  expect(most).toBeLessThan(10);

  const letters = pixelsOf(stencil);
  let [inked, touched] = [0, 0];
  for (let at = 1; at < letters.length; at += 4) {
    if (letters[at] < 255 && printed.pixels[at >> 2] !== -1) continue;
    inked++;
    const green = (at >> 2) * 3 + 1;
    if (Math.abs(decayed[2][green] - pixels[green]) > 1) touched++;
  }
  expect(inked).toBeGreaterThan(100);
  expect(touched).toBe(0);
});
