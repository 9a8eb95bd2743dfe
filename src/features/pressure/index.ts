import { withParts } from '../../engine/index.js';
import { pressureDisplay } from './display.js';
import { pressureRules } from './rules.js';

export const pressure = withParts(pressureRules, pressureDisplay);
