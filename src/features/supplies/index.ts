import { withParts } from '../../engine/index.js';
import { supplyDisplay } from './display.js';
import { supplyRules } from './rules.js';

export const supplies = withParts(supplyRules, supplyDisplay);
