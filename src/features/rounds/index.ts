import { withParts } from '../../engine/index.js';
import { roundDisplay } from './display.js';
import { roundRules } from './rules.js';

export const rounds = withParts(roundRules, roundDisplay);
