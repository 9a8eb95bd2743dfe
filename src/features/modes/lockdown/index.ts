import { withParts } from '../../../engine/index.js';
import { lockdownCommendations } from './commendations.js';
import { lockdownDisplay } from './display.js';
import { lockdownRules } from './rules.js';
import { lockdownTactics } from './tactics.js';
import { lockdownViews } from './view.js';

export const lockdown = withParts(
  lockdownRules,
  lockdownViews,
  lockdownDisplay,
  lockdownTactics,
  lockdownCommendations,
);
