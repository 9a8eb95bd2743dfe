import sharp from 'sharp';
import { expect, it } from 'vitest';
import { Dice } from '../../../src/engine/dice.js';
import { PARTS, partsSeen } from '../../../src/features/tools/camera/look.js';
import { drawApparition } from '../../../src/features/tools/camera/picture/apparition.js';
import { FORMS } from '../../../src/features/tools/camera/rules.js';
import { fill } from '../../../src/pictures/style/shapes.js';
import { clearSurface, pixelsOf } from '../../../src/pictures/style/surface.js';
import { builtInPack } from '../../support/hunt.js';

const SIZE = { width: 282, height: 134 };

/** At a phone's size, against one bare wall and with the same dice, so that only the look can differ. */
async function glance(form, look) {
  const surface = clearSurface(SIZE);
  fill(surface, '#35553f', 0, 0, SIZE.width, SIZE.height);
  drawApparition(surface, form, { x: 141, y: 133, tall: 115 }, Dice.seeded('look'), look);
  return sharp(pixelsOf(surface), { raw: { ...SIZE, channels: 4 } })
    .extractChannel('green')
    .raw()
    .toBuffer();
}

const changed = (one, other, by) => one.filter((level, at) => Math.abs(level - other[at]) > by).length;

it.each(FORMS)(
  'draws every part that the alt text of a %s would name',
  async (form) => {
    const bare = await glance(form, []);
    for (const part of PARTS.filter((one) => partsSeen([one], form === 'face').length > 0))
      expect(changed(await glance(form, [part]), bare, 20), part).toBeGreaterThan(3);
  },
  120_000,
);

it.each(FORMS)(
  'parts any two built-in ghosts that show a %s by 300 pixels on a phone',
  async (form) => {
    const ghosts = builtInPack.ghosts.filter(({ camera }) => camera === form);
    const shots = await Promise.all(ghosts.map(({ look }) => glance(form, look)));
    for (const [one, shot] of shots.entries()) {
      for (const [other, earlier] of shots.slice(0, one).entries())
        expect(changed(shot, earlier, 50), `${ghosts[one].id}, ${ghosts[other].id}`).toBeGreaterThan(300);
    }
  },
  120_000,
);
