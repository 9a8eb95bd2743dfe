import { withParts } from '../../engine/index.js';
import { jobDisplay } from './display.js';
import { jobRules } from './rules.js';
import { jobTactics } from './tactics.js';
import { jobViews } from './view.js';

export const jobs = withParts(jobRules, jobViews, jobDisplay, jobTactics);
