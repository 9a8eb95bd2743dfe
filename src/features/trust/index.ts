import { withParts } from '../../engine/index.js';
import { trustDisplay } from './display.js';
import { trustRules } from './rules.js';

export const trust = withParts(trustRules, trustDisplay);
