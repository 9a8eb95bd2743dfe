import { withParts } from '../../engine/index.js';
import { veilCommendations } from './commendations.js';
import { veilDisplay } from './display.js';
import { veilRules } from './rules.js';
import { veilTactics } from './tactics.js';
import { veilViews } from './view.js';

export const veil = withParts(veilRules, veilViews, veilDisplay, veilTactics, veilCommendations);
