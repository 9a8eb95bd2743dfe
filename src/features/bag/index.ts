import { withParts } from '../../engine/index.js';
import { bagDisplay } from './display.js';
import { bagRules } from './rules.js';
import { bagTactics } from './tactics.js';

export const bag = withParts(bagRules, bagDisplay, bagTactics);
