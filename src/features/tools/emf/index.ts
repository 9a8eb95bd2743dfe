import { withParts } from '../../../engine/feature.js';
import { emfDisplay } from './display.js';
import { emfRules } from './rules.js';

export const emf = withParts(emfRules, emfDisplay);
