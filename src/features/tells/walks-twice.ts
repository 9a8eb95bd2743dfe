import { stepsHeardAs } from './heard-as.js';
import { tell } from './tell.js';

export const walksTwice = tell('walks-twice', stepsHeardAs('two-treads'));
