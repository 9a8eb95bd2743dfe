import { withParts } from '../../engine/index.js';
import { drivingDisplay } from './display.js';
import { drivingRules } from './rules.js';
import { drivingTactics } from './tactics.js';

export const driving = withParts(drivingRules, drivingDisplay, drivingTactics);
