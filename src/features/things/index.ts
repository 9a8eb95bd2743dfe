import { withParts } from '../../engine/feature.js';
import { thingDisplay } from './display.js';
import { thingRules } from './rules.js';

export const things = withParts(thingRules, thingDisplay);
