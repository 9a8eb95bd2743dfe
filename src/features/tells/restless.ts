import { lingerTime } from '../wander/rules.js';
import { tell } from './tell.js';

export const restless = tell('restless', [lingerTime.add((ms) => ms / 2)]);
