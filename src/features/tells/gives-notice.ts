import { SECOND } from '../../engine/index.js';
import { warningTime } from '../stalk/hooks.js';
import { tell } from './tell.js';

export const givesNotice = tell('gives-notice', [warningTime.add((ms) => ms + 6 * SECOND)]);
