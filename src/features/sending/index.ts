import { withParts } from '../../engine/index.js';
import { sendingDisplay } from './display.js';
import { sendingRules } from './rules.js';
import { sendingTactics } from './tactics.js';
import { sendingViews } from './view.js';

export const sending = withParts(sendingRules, sendingViews, sendingDisplay, sendingTactics);
