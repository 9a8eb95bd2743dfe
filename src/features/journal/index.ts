import { withParts } from '../../engine/index.js';
import { journalDisplay } from './display.js';
import { journalRules } from './rules.js';
import { journalTactics } from './tactics.js';

export const journal = withParts(journalRules, journalDisplay, journalTactics);
