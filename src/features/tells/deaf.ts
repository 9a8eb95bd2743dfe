import { quarry } from '../stalk/hooks.js';
import { tell } from './tell.js';

export const deaf = tell('deaf', [quarry.add(() => undefined)]);
