import { withParts } from '../../engine/index.js';
import { habitDisplay } from './display.js';
import { habitPictures } from './picture/display.js';
import { habitRules } from './rules.js';
import { habitTactics } from './tactics.js';
import { habitViews } from './view.js';

export const habits = withParts(habitRules, habitViews, habitDisplay, habitPictures, habitTactics);
