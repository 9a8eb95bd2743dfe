import { SECOND } from '../../engine/index.js';
import { isDark } from '../site/state.js';
import { stepTime } from '../stalk/hooks.js';
import { tell } from './tell.js';

export const quickInTheDark = tell('quick-in-the-dark', [
  stepTime.add((_usual, stage) => (isDark(stage, stage.hunt.ghost.room) ? 3 : 6) * SECOND),
]);
