import { stepNoise } from '../stalk/hooks.js';
import { tell } from './tell.js';

const THROW_CHANCE = 40;

export const throwsThings = tell('throws-things', [
  stepNoise.add((noise, { layout, dice }) =>
    noise && dice.percent(THROW_CHANCE)
      ? { ...noise, room: dice.pick(layout.room(noise.room).exits), sound: 'crash' }
      : noise,
  ),
]);
