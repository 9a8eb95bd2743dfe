import { withParts } from '../../engine/index.js';
import { hidingDisplay } from './display.js';
import { hidingRules } from './rules.js';
import { hidingTactics } from './tactics.js';
import { hidingViews } from './view.js';

export const hiding = withParts(hidingRules, hidingViews, hidingDisplay, hidingTactics);
