import { Dice } from '../engine/dice.js';
import { FORM_NAMES } from './captions.js';
import { drawApparition } from './forms/apparition.js';
import type { Stand } from './forms/body.js';
import type { SpecOf } from './picture.js';
import { type Camera, handheld, project, resized } from './room/camera.js';
import { flashLit } from './room/light.js';
import { castRays } from './room/ray-cast.js';
import { sceneOf } from './room/scene.js';
import { decay } from './style/decay.js';
import { type Drawing, still } from './style/film.js';
import { capitals, write } from './style/lettering.js';
import { BLACK, BRIGHT, FLASH, faded, NIGHT_VISION, PHOSPHOR } from './style/palette.js';
import { clearSurface, corners, cover, type Size, type Surface, toned, wash } from './style/surface.js';

export const SHOT = { width: 640, height: 384 };

/** The room is cast at this share of the picture's size: half the work, and the softness suits it. */
const DETAIL = 0.7;

type Shot = Pick<SpecOf<'photo'>, 'seed' | 'bed' | 'room' | 'form'>;

/** A place on the clear floor in the middle of the room, for a figure taller than a person. */
export function placeFigure(camera: Camera, dice: Dice): Stand {
  const [x, z] = [dice.spread(0.8 * (camera.width / camera.height) - 0.6), camera.eye[2] + dice.uniform(3, 3.9)];
  const feet = project(camera, [x, 0, z]);
  const crown = project(camera, [x, dice.uniform(1.95, 2.2), z]);
  const margin = camera.width * 0.3;
  return { x: Math.max(margin, Math.min(camera.width - margin, feet.x)), y: feet.y, tall: feet.y - crown.y };
}

/** The bare photograph, with nothing written on it. */
export function photograph({ seed, bed, room, form }: Shot, size: Size): Surface {
  const dice = Dice.seeded(`photo:${seed}:${room}`);
  const scene = sceneOf(bed, room);
  const camera = handheld(size, dice);
  const film = resized(camera, DETAIL);
  const light = flashLit(scene, film, castRays(scene, film));
  const surface = clearSurface(size);
  cover(
    surface,
    toned(film, dice.pick([NIGHT_VISION, FLASH]), (x, y) => (light[y * film.width + x] ?? 0) * 1.1),
  );
  if (form) drawApparition(surface, form, placeFigure(camera, dice), dice);
  return surface;
}

export function drawPhoto(spec: SpecOf<'photo'>): Drawing {
  const surface = photograph(spec, SHOT);
  decay(surface, spec.corruption, spec.seed);
  wash(surface, BLACK, 0.85, { x: 0, y: 384 }, { x: 0, y: 296 }, { x: 0, y: 296, width: 640, height: 88 });
  corners(surface, faded(BRIGHT, 0.7), { x: 14, y: 14, width: 612, height: 356 }, 26);
  write(surface, capitals(spec.room), 28, 348, { size: 32, colour: PHOSPHOR, within: 380 });
  const finding = capitals(spec.form ? FORM_NAMES[spec.form] : 'Empty');
  write(surface, finding, 612, 348, { size: 32, colour: spec.form ? BRIGHT : PHOSPHOR, align: 'right' });
  return still(surface, 18);
}
