import { withParts } from '../../engine/index.js';
import { hearingDisplay } from './display.js';
import { hearingRules } from './rules.js';
import { hearingViews } from './view.js';

export const hearing = withParts(hearingRules, hearingViews, hearingDisplay);
