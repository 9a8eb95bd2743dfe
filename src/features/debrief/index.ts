import { withParts } from '../../engine/feature.js';
import { debriefDisplay } from './display.js';
import { debriefRules } from './rules.js';

export const debrief = withParts(debriefRules, debriefDisplay);
