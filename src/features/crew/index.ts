import { withParts } from '../../engine/index.js';
import { crewDisplay } from './display.js';
import { crewRules } from './rules.js';
import { crewViews } from './view.js';

export const crew = withParts(crewRules, crewViews, crewDisplay);
