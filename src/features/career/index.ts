import { withParts } from '../../engine/index.js';
import { careerCommendations } from './commendations.js';
import { careerDisplay } from './display.js';
import { careerRules } from './rules.js';

export const career = withParts(careerRules, careerCommendations, careerDisplay);
