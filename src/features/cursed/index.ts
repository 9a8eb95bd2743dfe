import { withParts } from '../../engine/index.js';
import { cursedCommendations } from './commendations.js';
import { cursedDisplay } from './display.js';
import { cursedRules } from './rules.js';
import { cursedTactics } from './tactics.js';
import { cursedViews } from './view.js';

export const cursed = withParts(cursedRules, cursedViews, cursedDisplay, cursedTactics, cursedCommendations);
