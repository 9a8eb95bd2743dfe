import { withParts } from '../../engine/feature.js';
import { journalDisplay } from './display.js';
import { journalRules } from './rules.js';

export const journal = withParts(journalRules, journalDisplay);
