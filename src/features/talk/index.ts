import { withParts } from '../../engine/index.js';
import { talkDisplay } from './display.js';
import { talkRules } from './rules.js';
import { talkTactics } from './tactics.js';
import { talkViews } from './view.js';

export const talk = withParts(talkRules, talkViews, talkDisplay, talkTactics);
