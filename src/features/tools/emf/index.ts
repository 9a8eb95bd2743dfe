import { withParts } from '../../../engine/index.js';
import { emfDisplay } from './display.js';
import { emfRules } from './rules.js';
import { emfTactics } from './tactics.js';

export const emf = withParts(emfRules, emfDisplay, emfTactics);
