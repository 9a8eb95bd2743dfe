import { withParts } from '../../engine/index.js';
import { siteDisplay } from './display.js';
import { siteRules } from './rules.js';
import { siteTactics } from './tactics.js';
import { siteViews } from './view.js';

export const site = withParts(siteRules, siteViews, siteDisplay, siteTactics);
