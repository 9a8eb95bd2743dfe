import { Dice } from '../../../engine/dice.js';
import type { DrawOptions } from '../../../pictures/picture.js';
import { decay } from '../../../pictures/style/decay.js';
import { type Drawing, still } from '../../../pictures/style/film.js';
import { capitals, sizeToFit, wrap, write } from '../../../pictures/style/lettering.js';
import { cloud, ease } from '../../../pictures/style/noise.js';
import { BLACK, BRIGHT, PHOSPHOR, RED } from '../../../pictures/style/palette.js';
import { disc, wash } from '../../../pictures/style/shapes.js';
import type { Surface } from '../../../pictures/style/surface.js';
import { NIGHT_VISION, toned } from '../../../pictures/style/tones.js';
import { EXTERIORS } from './exteriors.js';
import type { Title } from './index.js';

const SIZE = { width: 640, height: 220 };
const NAME_WIDTH = 300;

export function draw({ site, bed }: Title, { corruption, t }: DrawOptions): Drawing {
  const dice = Dice.seeded(`title:${site}`);
  const surface = nightSky(dice);
  surface.save();
  surface.translate(466, 190);
  EXTERIORS[bed](surface, dice);
  surface.restore();
  wash(surface, BLACK, 0.7, { x: 0, y: 0 }, { x: 360, y: 0 }, { x: 0, y: 0, ...SIZE });
  decay(surface, corruption, site);

  drawWordmark(surface, 24, 32, t);
  const name = capitals(site);
  const lines = wrap(name, Math.max(9, Math.ceil(name.length / 2.2))).slice(0, 3);
  const size = Math.max(34, Math.min(...lines.map((text) => sizeToFit(text, NAME_WIDTH, lines.length > 2 ? 60 : 88))));
  for (const [row, text] of lines.entries()) {
    const y = 124 + (row - (lines.length - 1) / 2) * size * 0.74;
    write(surface, text, 22, y, { size, colour: BRIGHT, within: 596, glow: true });
  }
  return still(surface, 14);
}

/** The game's name beside a studio's red lamp. */
export function drawWordmark(surface: Surface, x: number, y: number, t: DrawOptions['t']): void {
  disc(surface, RED, { x: x + 7, y }, 7);
  write(surface, t.plain('wordmark'), x + 24, y, { size: 34, colour: PHOSPHOR, glow: true });
}

function nightSky(dice: Dice): Surface {
  const moon = { x: dice.uniform(385, 420), y: dice.uniform(50, 62) };
  const drift = dice.uniform(0, 8);
  return toned(SIZE, NIGHT_VISION, (x, y) => {
    const distance = Math.hypot(x - moon.x, y - moon.y);
    const overcast = ease(0.4, 0.7, cloud(x / 170 + drift, y / 42));
    const halo = 0.62 / (1 + (distance / 130) ** 2) + 0.26 * ease(40, 200, y) * ease(60, 420, x);
    const face = ease(33, 31, distance) * (0.25 + cloud(x / 22, y / 22) * 0.4);
    return 0.04 + halo * (1 - overcast * 0.5) + face * (1 - overcast * 0.25);
  });
}
