import { stepsHeardAs } from './heard-as.js';
import { tell } from './tell.js';

export const twoTreads = tell('two-treads', stepsHeardAs('two-treads'));
