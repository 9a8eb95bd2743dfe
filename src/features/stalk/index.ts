import { withParts } from '../../engine/index.js';
import { stalkCommendations } from './commendations.js';
import { stalkDisplay } from './display.js';
import { stalkRules } from './rules.js';
import { stalkTactics } from './tactics.js';
import { stalkViews } from './view.js';

export const stalk = withParts(stalkRules, stalkViews, stalkDisplay, stalkTactics, stalkCommendations);
