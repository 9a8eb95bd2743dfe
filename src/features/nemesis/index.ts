import { type Feature, withParts } from '../../engine/index.js';
import { nemesisCommendations } from './commendations.js';
import { nemesisDisplay } from './display.js';
import { grudge, nemesisRules } from './rules.js';

export const nemesis: Feature[] = [withParts(nemesisRules, nemesisDisplay, nemesisCommendations), grudge];
