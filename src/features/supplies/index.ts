import { withParts } from '../../engine/feature.js';
import { supplyDisplay } from './display.js';
import { supplyRules } from './rules.js';

export const supplies = withParts(supplyRules, supplyDisplay);
