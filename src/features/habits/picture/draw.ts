import { Dice } from '../../../engine/dice.js';
import type { DrawOptions } from '../../../pictures/picture.js';
import { type Camera, resized } from '../../../pictures/room/camera.js';
import { flashLit } from '../../../pictures/room/light.js';
import { type Material, PAINT, PLANKS, PLASTER } from '../../../pictures/room/materials.js';
import { castRays } from '../../../pictures/room/ray-cast.js';
import { DOOR, type Scene } from '../../../pictures/room/scene.js';
import { axesOf, box, paired } from '../../../pictures/room/solid.js';
import { themeOf } from '../../../pictures/room/themes.js';
import { decay } from '../../../pictures/style/decay.js';
import { type Drawing, still } from '../../../pictures/style/film.js';
import { capitals, write } from '../../../pictures/style/lettering.js';
import { BLACK, BRIGHT, faded, PHOSPHOR } from '../../../pictures/style/palette.js';
import { corners, wash } from '../../../pictures/style/shapes.js';
import { clearSurface, cover } from '../../../pictures/style/surface.js';
import { FLASH, toned } from '../../../pictures/style/tones.js';
import { type Aftermath, KIT_SHOT } from './index.js';
import { SHOTS, type Shot } from './shots.js';

const DETAIL = 0.7;
const INKS = { ink: '#dcf2dc', trim: BLACK };

/** The flash is close, and the room must not outshine what is in it. */
const dulled = (material: Material, pale: number): Material => ({ ...material, pale, gloss: 0.1 });

/** One wall of the room and its floor, with no furniture. */
function sceneFor({ bed, room }: Aftermath, { from, solids = [] }: Shot, dice: Dice): Scene {
  const theme = themeOf(bed, room, dice);
  const frame = paired((side) =>
    box(dulled(PAINT, 0.22), [side * (DOOR.width / 2 + 0.04), 0, from.wall], [0.11, DOOR.height, 0.1]),
  );
  return {
    width: 6,
    height: 3,
    depth: from.wall,
    walls: dulled(theme.build === 'open-air' ? PLANKS : theme.walls, 0.13),
    floor: dulled(theme.floor, 0.1),
    ceiling: PLASTER,
    doorX: from.door ? 0 : undefined,
    solids: [...(from.door ? frame : []), ...solids],
  };
}

export function draw(aftermath: Aftermath, { corruption, t }: DrawOptions): Drawing {
  const { room, test, habit } = aftermath;
  const { width, height } = KIT_SHOT;
  const shot = SHOTS[habit ?? test];
  const { from, traces, brightness = 1 } = shot;
  const dice = Dice.seeded(`kit:${room}:${test}`);
  const axes = axesOf(dice.spread(0.04), dice.spread(0.05), from.pitch);
  const camera: Camera = { ...KIT_SHOT, eye: [0, from.height, 0], axes, focalLength: from.zoom * height };
  const [scene, film] = [sceneFor(aftermath, shot, dice), resized(camera, DETAIL)];
  const light = flashLit(scene, film, castRays(scene, film));
  const surface = clearSurface(KIT_SHOT);
  cover(
    surface,
    toned(film, FLASH, (x, y) => (light[y * film.width + x] ?? 0) * 1.1 * brightness),
  );
  for (const trace of traces) trace(camera)(surface, INKS);

  decay(surface, corruption, room);
  wash(surface, BLACK, 0.85, { x: 0, y: height }, { x: 0, y: height - 56 }, { x: 0, y: 0, width, height });
  corners(surface, faded(BRIGHT, 0.7), { x: 14, y: 14, width: width - 28, height: height - 28 }, 26);
  const finding = capitals(t.plain(habit ? `habit-${habit}.log` : `test-${test}.log`));
  write(surface, capitals(room), 28, height - 32, { size: 30, colour: PHOSPHOR, within: 270 });
  write(surface, finding, width - 28, height - 32, {
    size: 30,
    colour: habit ? BRIGHT : PHOSPHOR,
    align: 'right',
    within: 300,
  });
  return still(surface, 18);
}
