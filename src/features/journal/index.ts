import { withParts } from '../../engine/feature.js';
import { journalDisplay } from './display.js';
import { journalRules } from './rules.js';
import { journalTactics } from './tactics.js';

export const journal = withParts(journalRules, journalDisplay, journalTactics);
