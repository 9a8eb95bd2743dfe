import { endStalk } from '../stalk/stalking.js';
import { caughtStalking } from '../tools/camera/rules.js';
import { tell } from './tell.js';

export const cameraShy = tell('camera-shy', [caughtStalking.add(endStalk)]);
