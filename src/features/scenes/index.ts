import { withParts } from '../../engine/index.js';
import { sceneDisplay } from './display.js';
import { sceneRules } from './rules.js';
import { sceneViews } from './view.js';

export const scenes = withParts(sceneRules, sceneViews, sceneDisplay);
