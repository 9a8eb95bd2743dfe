import { withParts } from '../../engine/index.js';
import { debriefCommendations } from './commendations.js';
import { debriefDisplay } from './display.js';
import { debriefRules } from './rules.js';

export const debrief = withParts(debriefRules, debriefDisplay, debriefCommendations);
