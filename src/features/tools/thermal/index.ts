import { withParts } from '../../../engine/index.js';
import { thermalDisplay } from './display.js';
import { thermalRules } from './rules.js';
import { thermalTactics } from './tactics.js';

export const thermal = withParts(thermalRules, thermalDisplay, thermalTactics);
