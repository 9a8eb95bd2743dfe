import { withParts } from '../../engine/index.js';
import { waitingDisplay } from './display.js';
import { waitingRules } from './rules.js';
import { waitingView } from './view.js';

export const waiting = withParts(waitingRules, [waitingView, ...waitingDisplay]);
