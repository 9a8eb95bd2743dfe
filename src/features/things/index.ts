import { withParts } from '../../engine/index.js';
import { thingDisplay } from './display.js';
import { thingRules } from './rules.js';
import { thingTactics } from './tactics.js';

export const things = withParts(thingRules, thingDisplay, thingTactics);
