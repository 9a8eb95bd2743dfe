import sharp from 'sharp';
import { beforeAll, describe, expect, it } from 'vitest';
import { BEDS } from '../../../../src/engine/pack.js';
import { photoPicture } from '../../../../src/features/tools/camera/picture/index.js';
import { FORMS } from '../../../../src/features/tools/camera/rules.js';
import { difference, view } from '../../../pictures/pixels.js';
import { spec } from '../../../pictures/specs.js';

const ROOMS = ['Library', 'West Corridor', 'Gangway', 'Boiler House', 'Van', 'Room 101', 'Garden', 'Nursery', 'Sluice'];
const SCENES = ROOMS.map((room, seed) => ({ seed, room, bed: BEDS[seed % 3] }));

/** A glance: the picture above its caption, 80 pixels wide. */
async function glance({ data }) {
  return sharp(data).extract({ left: 0, top: 0, width: 640, height: 320 }).resize(80).removeAlpha().raw().toBuffer();
}

/** Names a form by how the glance differs from the same shot of the empty room, without reading the caption. */
function formIn(shot, empty) {
  const tally = { coloured: 0, blackened: 0, whitened: 0, dimmed: 0 };
  for (let at = 0; at < shot.length; at += 3) {
    const [green, before] = [shot[at + 1], empty[at + 1]];
    if (Math.max(shot[at], shot[at + 2]) > green + 15) tally.coloured++;
    if (green < 25 && before > 50) tally.blackened++;
    if (green > before + 50) tally.whitened++;
    if (green < before * 0.85) tally.dimmed++;
  }
  if (tally.coloured > 20) return 'glitch';
  if (tally.blackened > 30) return tally.dimmed > 1000 ? 'face' : 'silhouette';
  return tally.whitened > 100 ? 'blur' : undefined;
}

describe('photographs', () => {
  const rolls = [];

  beforeAll(async () => {
    for (const scene of SCENES) {
      const roll = {};
      for (const form of [undefined, ...FORMS]) {
        const shot = await view(spec(photoPicture({ ...scene, form })));
        roll[form ?? 'empty'] = { bytes: shot.data.length, glance: await glance(shot) };
      }
      rolls.push(roll);
    }
  }, 180_000);

  it('stay under 60 KB', () => {
    expect(Math.max(...rolls.flatMap((roll) => Object.values(roll).map(({ bytes }) => bytes)))).toBeLessThan(60_000);
  });

  it.each(FORMS)('show a %s that can be told at a glance', (form) => {
    expect(rolls.map((roll) => formIn(roll[form].glance, roll.empty.glance))).toEqual(SCENES.map(() => form));
  });

  it('show no form in an empty room, however corrupted', async () => {
    for (const [index, scene] of SCENES.entries()) {
      const decayed = await glance(await view(spec(photoPicture(scene), { corruption: 3 })));
      expect(formIn(decayed, rolls[index].empty.glance)).toBeUndefined();
    }
  });

  it.each([{ seed: 100 }, { room: 'Kitchen' }, { bed: 'ward' }])('differ with %o', async (change) => {
    const other = await glance(await view(spec(photoPicture({ ...SCENES[0], form: 'silhouette', ...change }))));
    expect(difference(other, rolls[0].silhouette.glance)).toBeGreaterThan(4);
  });
});
