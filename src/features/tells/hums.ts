import { stepNoise } from '../stalk/hooks.js';
import { tell } from './tell.js';

export const hums = tell('hums', [stepNoise.add((noise) => noise && { ...noise, sound: 'humming' })]);
