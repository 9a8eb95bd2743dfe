import { withParts } from '../../engine/index.js';
import { radioDisplay } from './display.js';
import { radioRules } from './rules.js';
import { radioTactics } from './tactics.js';

export const radio = withParts(radioRules, radioDisplay, radioTactics);
