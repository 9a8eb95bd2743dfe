import { withParts } from '../../engine/feature.js';
import { ballotDisplay } from './display.js';
import { ballotRules } from './rules.js';

export const ballot = withParts(ballotRules, ballotDisplay);
