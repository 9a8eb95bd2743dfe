import { withParts } from '../../engine/index.js';
import { dispatchCommendations } from './commendations.js';
import { dispatchDisplay } from './display.js';
import { dispatchRules } from './rules.js';
import { dispatchTactics } from './tactics.js';
import { dispatchViews } from './view.js';

export const dispatch = withParts(
  dispatchRules,
  dispatchViews,
  dispatchDisplay,
  dispatchCommendations,
  dispatchTactics,
);
