import { stepsHeardAs } from './heard-as.js';
import { tell } from './tell.js';

export const hums = tell('hums', stepsHeardAs('humming'));
