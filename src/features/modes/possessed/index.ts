import { withParts } from '../../../engine/index.js';
import { possessedDisplay } from './display.js';
import { possessedRules } from './rules.js';
import { possessedTactics } from './tactics.js';
import { possessedViews } from './view.js';

export const possessed = withParts(possessedRules, possessedViews, possessedDisplay, possessedTactics);
