import { expect, it } from 'vitest';
import { FIXED_SCREENS } from '../../../../src/features/tools/spirit-box/picture/index.js';
import { difference, drawn, view } from '../../../pictures/pixels.js';
import { box, FULLEST, spec, word } from '../../../pictures/specs.js';

const MESSAGE = { x: 16, y: 56, width: 608, height: 80 };

it('is one size in every state', async () => {
  const drawings = await Promise.all([...FIXED_SCREENS, spec(word('Go')), spec(FULLEST.word)].map(drawn));
  expect(new Set(drawings.map(({ width, height }) => `${width}x${height}`))).toEqual(new Set(['640x200']));
});

it.each([
  ['red when FAR', 'FAR', 0.2, 0.5],
  ['orange when NEAR', 'NEAR', 0.55, 0.8],
  ['yellow when CLOSE', 'CLOSE', 0.85, 1.1],
  ['green when locked', 'locked', 2, 5],
])('glows %s', async (_, state, least, most) => {
  const { red, green } = (await view(spec(box(state)))).last.mean(MESSAGE);
  expect(green / red).toBeGreaterThan(least);
  expect(green / red).toBeLessThan(most);
});

it.each(['I', 'No', 'Hungry', 'Everywhere', 'It is under the stairs!!', '幽霊'])(
  'types "%s" over 0.5 to 1 s, once, and holds it',
  async (text) => {
    const { frames, last, loops, duration } = await view(spec(word(text)));
    expect(last.startsAt).toBeGreaterThanOrEqual(500);
    expect(last.startsAt).toBeLessThanOrEqual(1000);
    expect(loops).toBe(false);
    expect(duration - last.startsAt).toBeGreaterThan(30_000);
    const [first, ...lit] = frames.map((frame) => frame.count((red, green) => green > 185 && red < 150, MESSAGE));
    expect(lit).toEqual(lit.toSorted((a, b) => a - b));
    // With autoplay off, a client shows the first frame alone.
    expect(first).toBeGreaterThan(lit.at(-1) * 0.9);
    expect(frames[1].startsAt).toBeLessThanOrEqual(20);
    expect(lit[0]).toBeLessThan(lit.at(-1) / 4);
  },
);

it('says in its first frame what its still says, in every state', async () => {
  for (const moving of FIXED_SCREENS.filter(({ motion }) => motion)) {
    const [{ frames }, still] = await Promise.all([drawn(moving), drawn({ ...moving, motion: false })]);
    const isLettering = (pixels, at) => Math.max(pixels[at], pixels[at + 1]) > 140;
    const lettering = [...still.frames[0].pixels.keys()].filter(
      (at) => at % 3 === 0 && isLettering(still.frames[0].pixels, at),
    );
    const shared = lettering.filter((at) => isLettering(frames[0].pixels, at));
    expect(shared.length / lettering.length, JSON.stringify(moving.details)).toBeGreaterThan(0.6);
  }
});

it('fills with moving static for no response, then settles', async () => {
  const { frames, loops } = await view(spec(FULLEST.silence));
  expect(difference(frames[0].pixels, frames[1].pixels)).toBeGreaterThan(3);
  expect(loops).toBe(false);
});
