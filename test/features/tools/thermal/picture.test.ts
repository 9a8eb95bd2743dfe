import { describe, expect, it } from 'vitest';
import { thermalPicture } from '../../../../src/features/tools/thermal/picture/index.js';
import { THERMALS } from '../../../../src/features/tools/thermal/rules.js';
import { altText } from '../../../../src/pictures/picture.js';
import { view } from '../../../pictures/pixels.js';
import { spec } from '../../../pictures/specs.js';

const ROOMS = ['Library', 'West Corridor', 'Gangway', 'Boiler House'];
const image = (details) => spec(thermalPicture({ seed: 1, bed: 'house', room: 'Pantry', ...details }));

describe('thermal images', () => {
  const SCENE = { x: 20, y: 70, width: 540, height: 200 };

  it.each([1, 2, 3])('tell the three findings and no fix apart by colour alone (seed %i)', async (seed) => {
    const shares = {};
    for (const finding of [...THERMALS, undefined]) {
      const { last, data } = await view(image({ seed, room: ROOMS[seed], celsius: 7, finding }));
      expect(data.length).toBeLessThan(60_000);
      const share = (test) => last.count(test, SCENE) / (SCENE.width * SCENE.height);
      shares[finding ?? 'none'] = {
        cold: share((red, green, blue) => blue > red * 2.5 && blue > green && blue > 60),
        warm: share((red, green, blue) => red > green && red > blue * 0.6 && red > 70),
      };
    }
    expect(shares.normal.warm).toBeGreaterThan(0.9);
    expect(shares.normal.cold).toBeLessThan(0.005);
    expect(shares['cold-spot'].warm).toBeGreaterThan(0.4);
    expect(shares['cold-spot'].cold).toBeGreaterThan(0.05);
    expect(shares['deep-cold'].cold).toBeGreaterThan(0.6);
    expect(shares['deep-cold'].warm).toBeLessThan(0.1);
    expect(shares.none).toEqual({ cold: 0, warm: 0 });
  });

  it.each([
    [7.04, 'cold-spot', 'Thermal image of Pantry, reading 7 °C. Cold spot: one blue patch hangs in a warm room.'],
    [-0.01, undefined, 'Thermal image of Pantry, reading 0 °C. No fix: only the room.'],
  ])('describe %d °C', (celsius, finding, text) => {
    expect(altText(image({ celsius, finding }))).toBe(text);
  });
});
