import { field, huntState } from '../../engine/index.js';
import { quarry, stalkBegins } from '../stalk/hooks.js';
import { tell } from './tell.js';

const STEPS_TO_A_TURN = 3;

const pacing = huntState('doubles-back', { steps: field.count });
const setOff = stalkBegins.add(({ hunt }) => pacing.start(hunt, {}));
const turnBack = quarry.add((room, { hunt }) => {
  pacing(hunt).steps += 1;
  return pacing(hunt).steps % STEPS_TO_A_TURN === 0 ? (hunt.ghost.cameFrom ?? room) : room;
});

export const doublesBack = tell('doubles-back', [setOff, turnBack], pacing);
