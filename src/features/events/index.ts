import { withParts } from '../../engine/index.js';
import { eventDisplay } from './display.js';
import { eventRules } from './rules.js';
import { eventTactics } from './tactics.js';
import { eventViews } from './view.js';

export const events = withParts(eventRules, eventViews, eventDisplay, eventTactics);
