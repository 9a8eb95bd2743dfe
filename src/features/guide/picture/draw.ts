import { Dice } from '../../../engine/dice.js';
import type { DrawOptions } from '../../../pictures/picture.js';
import { decay } from '../../../pictures/style/decay.js';
import { type Drawing, still } from '../../../pictures/style/film.js';
import { capitals, write } from '../../../pictures/style/lettering.js';
import { BRIGHT, faded } from '../../../pictures/style/palette.js';
import { corners } from '../../../pictures/style/shapes.js';
import type { Look } from '../../tools/camera/look.js';
import { photograph } from '../../tools/camera/picture/draw.js';
import type { Photo } from '../../tools/camera/picture/index.js';
import { PORTRAIT, type Portrait } from './index.js';

const ROOMS = ['Corridor', 'Landing', 'Nursery', 'Bedroom', 'Attic', 'Cellar', 'Library', 'Chapel', 'Dining Room'];

/** Somewhere that suits it. */
function placeFor(look: Look, dice: Dice): Pick<Photo, 'bed' | 'room'> {
  if (look.includes('apron')) return { bed: 'ward', room: 'Dormitory' };
  if (look.includes('water') || look.includes('gale')) return { bed: 'harbour', room: 'Net Room' };
  return { bed: 'house', room: dice.pick(ROOMS) };
}

export function draw({ id, name, form, look }: Portrait, { corruption }: DrawOptions): Drawing {
  const dice = Dice.seeded(`portrait:${id}`);
  const { width, height } = PORTRAIT;
  const surface = photograph({ seed: dice.below(2 ** 30), ...placeFor(look, dice), form, look }, PORTRAIT);
  decay(surface, corruption, id);
  corners(surface, faded(BRIGHT, 0.7), { x: 14, y: 14, width: width - 28, height: height - 28 }, 26);
  write(surface, capitals(name), 28, height - 36, { size: 32, colour: BRIGHT, within: 200 });
  return still(surface, 18);
}
