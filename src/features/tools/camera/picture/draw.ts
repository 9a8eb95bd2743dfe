import { Dice } from '../../../../engine/dice.js';
import type { DrawOptions } from '../../../../pictures/picture.js';
import { placeFigure, type Stand } from '../../../../pictures/room/body.js';
import { handheld, resized, SHOT } from '../../../../pictures/room/camera.js';
import { flashLit } from '../../../../pictures/room/light.js';
import { castRays } from '../../../../pictures/room/ray-cast.js';
import { sceneOf } from '../../../../pictures/room/scene.js';
import { decay } from '../../../../pictures/style/decay.js';
import { type Drawing, still } from '../../../../pictures/style/film.js';
import { capitals, write } from '../../../../pictures/style/lettering.js';
import { BLACK, BRIGHT, faded, PHOSPHOR } from '../../../../pictures/style/palette.js';
import { corners, wash } from '../../../../pictures/style/shapes.js';
import { clearSurface, cover, type Size, type Surface } from '../../../../pictures/style/surface.js';
import { FLASH, NIGHT_VISION, toned } from '../../../../pictures/style/tones.js';
import { drawApparition } from './apparition.js';
import type { Photo } from './index.js';

/** The room is cast at this share of the picture's size: half the work, and the softness suits it. */
const DETAIL = 0.7;

/** A ghost that lets itself be known stands close, with room above for whatever it wears. */
function posed({ width, height }: Size, dice: Dice): Stand {
  const tall = Math.min(height * 0.86, width * 0.98);
  return { x: width * (width > height ? 0.5 + dice.spread(0.08) : 0.56), y: height * 0.48 + tall * 0.6, tall };
}

/** The bare photograph, with nothing written on it. */
export function photograph({ seed, bed, room, form, look }: Photo, size: Size): Surface {
  const dice = Dice.seeded(`photo:${seed}:${room}`);
  const scene = sceneOf(bed, room);
  const camera = handheld(size, dice);
  const film = resized(camera, DETAIL);
  const light = flashLit(scene, film, castRays(scene, film));
  const surface = clearSurface(size);
  const print = toned(film, dice.pick([NIGHT_VISION, FLASH]), (x, y) => (light[y * film.width + x] ?? 0) * 1.1);
  cover(surface, print);
  if (form) drawApparition(surface, form, look ? posed(size, dice) : placeFigure(camera, dice), dice, look);
  return surface;
}

export function draw(photo: Photo, { corruption, t }: DrawOptions): Drawing {
  const surface = photograph(photo, SHOT);
  decay(surface, corruption, photo.seed);
  wash(surface, BLACK, 0.85, { x: 0, y: 384 }, { x: 0, y: 296 }, { x: 0, y: 296, width: 640, height: 88 });
  corners(surface, faded(BRIGHT, 0.7), { x: 14, y: 14, width: 612, height: 356 }, 26);
  write(surface, capitals(photo.room), 28, 348, { size: 32, colour: PHOSPHOR, within: 380 });
  const finding = capitals(t.plain(photo.form ? `camera-${photo.form}` : 'photo-picture.empty'));
  write(surface, finding, 612, 348, { size: 32, colour: photo.form ? BRIGHT : PHOSPHOR, align: 'right' });
  return still(surface, 18);
}
