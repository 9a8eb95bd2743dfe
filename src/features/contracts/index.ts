import { withParts } from '../../engine/index.js';
import { contractDisplay } from './display.js';
import { contractRules } from './rules.js';

export const contracts = withParts(contractRules, contractDisplay);
