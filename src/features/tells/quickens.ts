import { SECOND } from '../../engine/index.js';
import { stepTime } from '../stalk/hooks.js';
import { danger } from '../stalk/state.js';
import { tell } from './tell.js';

const STEP = { first: 6 * SECOND, least: 2.5 * SECOND };
/** Each second since the warning takes this many milliseconds off a step. */
const HASTE = 100;

export const quickens = tell('quickens', [
  stepTime.add((usual, { hunt }) => {
    const { threat } = danger(hunt);
    if (threat.status === 'calm') return usual;
    return Math.max(STEP.least, STEP.first - Math.round((HASTE * (hunt.now - threat.since)) / SECOND));
  }),
]);
