import { withParts } from '../../../engine/index.js';
import { spiritBoxCommendations } from './commendations.js';
import { spiritBoxDisplay } from './display.js';
import { spiritBoxRules } from './rules.js';
import { spiritBoxTactics } from './tactics.js';
import { spiritBoxViews } from './view.js';

export const spiritBox = withParts(
  spiritBoxRules,
  spiritBoxViews,
  spiritBoxDisplay,
  spiritBoxTactics,
  spiritBoxCommendations,
);
