import { withParts } from '../../engine/index.js';
import { companionDisplay } from './display.js';
import { companionRules } from './rules.js';

export const companions = withParts(companionRules, companionDisplay);
