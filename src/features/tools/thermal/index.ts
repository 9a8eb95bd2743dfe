import { withParts } from '../../../engine/feature.js';
import { thermalDisplay } from './display.js';
import { thermalRules } from './rules.js';

export const thermal = withParts(thermalRules, thermalDisplay);
