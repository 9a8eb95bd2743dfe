import { withParts } from '../../engine/index.js';
import { caseCommendations } from './commendations.js';
import { caseDisplay } from './display.js';
import { caseRules } from './rules.js';
import { caseTactics } from './tactics.js';
import { caseViews } from './view.js';

export const theCase = withParts(caseRules, caseViews, caseDisplay, caseTactics, caseCommendations);
