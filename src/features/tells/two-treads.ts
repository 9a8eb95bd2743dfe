import { stepNoise } from '../stalk/hooks.js';
import { tell } from './tell.js';

export const twoTreads = tell('two-treads', [stepNoise.add((noise) => noise && { ...noise, sound: 'two-treads' })]);
