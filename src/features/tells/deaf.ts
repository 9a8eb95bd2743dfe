import { quarry } from '../stalk/hooks.js';
import { tell } from './tell.js';

// First, so that under the veil it still feels who is near, as any ghost does when it has heard nothing.
export const deaf = tell('deaf', [quarry.add(() => undefined, -2)]);
