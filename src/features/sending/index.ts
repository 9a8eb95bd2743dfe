import { withParts } from '../../engine/feature.js';
import { sendingDisplay } from './display.js';
import { sendingRules } from './rules.js';
import { sendingViews } from './view.js';

export const sending = withParts(sendingRules, sendingViews, sendingDisplay);
