import { stalkEnds, stalkTime } from '../stalk/hooks.js';
import { danger } from '../stalk/state.js';
import { tell } from './tell.js';

const SHARE_OF_A_STALK = 0.6;
const LEFT_OVER = 30;

export const blowsOver = tell('blows-over', [
  stalkTime.add((ms) => Math.round(ms * SHARE_OF_A_STALK)),
  stalkEnds.add(({ hunt }) => Object.assign(danger(hunt), { agitation: LEFT_OVER })),
]);
