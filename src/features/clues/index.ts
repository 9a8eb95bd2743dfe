import { withParts } from '../../engine/index.js';
import { clueDisplay } from './display.js';
import { clueRules } from './rules.js';
import { clueTactics } from './tactics.js';
import { clueViews } from './view.js';

export const clues = withParts(clueRules, clueViews, clueDisplay, clueTactics);
