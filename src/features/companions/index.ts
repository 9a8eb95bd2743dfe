import { withParts } from '../../engine/feature.js';
import { companionDisplay } from './display.js';
import { companionRules } from './rules.js';

export const companions = withParts(companionRules, companionDisplay);
