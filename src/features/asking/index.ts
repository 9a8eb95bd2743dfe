import { withParts } from '../../engine/index.js';
import { askingDisplay } from './display.js';
import { askingRules } from './rules.js';
import { askingTactics } from './tactics.js';
import { askingViews } from './view.js';

export const asking = withParts(askingRules, askingViews, askingDisplay, askingTactics);
