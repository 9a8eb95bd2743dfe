import { withParts } from '../../engine/index.js';
import { dailyDisplay } from './display.js';
import { dailyRules } from './rules.js';

export const daily = withParts(dailyRules, dailyDisplay);
