import type { SurvivalMemory } from '../../archive/records.js';
import type { Action } from '../../engine/action.js';
import type { PlayerView } from '../../engine/view.js';

/** What a companion makes of one look at its panel. Every part is optional. */
export interface Turn {
  action?: Action;
  say?: string;
  briefing?: string[];
  lessons?: SurvivalMemory[];
}

/** It sees a player's view and nothing else. It gets one last turn after the hunt has ended. */
export interface Actor {
  takeTurn(view: PlayerView): Promise<Turn>;
}

export type Purpose =
  | 'measure'
  | 'accompany'
  | 'interview'
  | 'share'
  | 'scavenge'
  | 'scout'
  | 'shelter'
  | 'withdraw'
  | 'ready-door'
  | 'ready-vent'
  | 'send'
  | 'wait';

/** A reason to act, and the next step that it calls for. With no action, the step is to stay put. */
export interface Errand {
  purpose: Purpose;
  action?: Action;
}
