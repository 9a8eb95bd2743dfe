import type { Bed } from '../../engine/index.js';
import type { Named } from '../../text/messages.js';
import type { Item } from '../bag/state.js';
import type { Habit, Test } from '../habits/content.js';

declare module '../../engine/pack.js' {
  interface Pack {
    /** A pack that was compiled before there were events has none. */
    events?: GhostEvent[];
  }
}

export const EFFECTS = [
  'angers',
  'calms',
  'noise',
  'stays',
  'comes-in',
  'withdraws',
  'gain-breath',
  'lose-breath',
  'gain-throw',
  'lose-throw',
  'hiding-places',
  'favourite-room',
] as const satisfies Named<'effect'>[];
export type Effect = (typeof EFFECTS)[number];

export const GIFTS = ['salt', 'incense', 'music-box'] as const satisfies Item[];
export type Gift = (typeof GIFTS)[number];

export const LIGHTS = ['dark', 'lit'] as const;
export const COMPANIES = ['alone', 'together'] as const;
/** In `others`, the call sign of whoever it is happening to. */
export const WHO = '{who}';

export interface Choice {
  label: string;
  /** For a test, what most ghosts do. */
  outcome: string;
  effects: Effect[];
  item?: Gift;
  test?: Test;
  /** In place of `outcome`, for each habit that the test can show. */
  habits?: Partial<Record<Habit, string>>;
}

export interface GhostEvent {
  id: string;
  text: string;
  /** What the rest of the room sees. */
  others?: string;
  light?: (typeof LIGHTS)[number];
  company?: (typeof COMPANIES)[number];
  bed?: Bed;
  /** Two. */
  choices: Choice[];
  /** For pressing nothing. */
  ignored: string;
}

export function testOf({ choices }: GhostEvent): Test | undefined {
  return choices.find(({ test }) => test)?.test;
}
