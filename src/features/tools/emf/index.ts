import { withParts } from '../../../engine/feature.js';
import { emfDisplay } from './display.js';
import { emfRules } from './rules.js';
import { emfTactics } from './tactics.js';

export const emf = withParts(emfRules, emfDisplay, emfTactics);
