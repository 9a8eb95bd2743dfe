import { withParts } from '../../engine/index.js';
import { ballotDisplay } from './display.js';
import { ballotRules } from './rules.js';

export const ballot = withParts(ballotRules, ballotDisplay);
