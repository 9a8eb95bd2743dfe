import { field, huntState } from '../../engine/index.js';
import { simmers, stalkEnds } from '../stalk/hooks.js';
import { warn } from '../stalk/stalking.js';
import { danger } from '../stalk/state.js';
import { tell } from './tell.js';

const BLUFF_AT = 60;

const trick = huntState('false-warnings', { bluffed: field.flag });
const bluffOnce = simmers.add((scene) => {
  if (trick(scene.hunt).bluffed || danger(scene.hunt).agitation < BLUFF_AT) return;
  trick(scene.hunt).bluffed = true;
  warn(scene, true);
});
const readyAgain = stalkEnds.add(({ hunt }) => trick.start(hunt, {}));

export const falseWarnings = tell('false-warnings', [bluffOnce, readyAgain], trick);
