import { withParts } from '../../../engine/index.js';
import { cameraDisplay } from './display.js';
import { cameraRules } from './rules.js';
import { cameraTactics } from './tactics.js';

export const camera = withParts(cameraRules, cameraDisplay, cameraTactics);
