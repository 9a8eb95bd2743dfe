import type { Access } from '../../engine/index.js';

declare module '../../engine/pack.js' {
  interface Pack {
    lines: Line[];
  }
}

export const TRUSTS = ['wary', 'civil', 'warm'] as const;
export const MOODS = ['calm', 'uneasy', 'afraid'] as const;
export const TOPICS = ['self', 'comfort', 'history', 'layout', 'hiding', 'haunt', 'keepsake', 'case'] as const;
export const SITUATIONS = [
  // Dialogue. The player speaks `ask`, and the witness the rest.
  'greeting',
  'return',
  'abandoned',
  'ask',
  'answer',
  'deflect',
  'impressed',
  'unimpressed',
  'farewell',
  'overheard',
  // Monologue. `aside` sits above the dialogue box; a `thought` needs a trigger.
  'aside',
  'thought',
  // Environment: the ghost's temper, and what marks its favourite room.
  'sign',
  'lair',
] as const;
export const TRIGGERS = [
  'arrive',
  'dark-room',
  'ghost-near',
  'locked',
  'signal-lost',
  'word',
  'silence',
  'photo',
  'cold',
  'contradiction',
  'hear-someone',
  'warning',
  'found',
  'escaped',
  'stalk-over',
  'taken',
  'keepsake',
] as const;
/** Facts that the rules act on. A line may also teach any other `category.topic`, for prerequisites to name. */
export const USEFUL_FACTS = ['site.plan', 'site.hiding', 'ghost.favourite', 'ghost.keepsake', 'case.leads'] as const;
/** Written in braces in a line. One that names a secret is allowed only in a line that teaches it. */
export const PLACEHOLDERS = {
  witness: undefined,
  favourite: 'ghost.favourite',
  keepsake: 'ghost.keepsake',
  keepsake_room: 'ghost.keepsake',
} as const;

export type Trust = (typeof TRUSTS)[number];
export type Mood = (typeof MOODS)[number];
export type Topic = (typeof TOPICS)[number];
export type Situation = (typeof SITUATIONS)[number];
export type Trigger = (typeof TRIGGERS)[number];

export interface Line {
  /** `{template}_{d|m|e}_{###}`: dialogue, monologue or environment. */
  id: string;
  text: string;
  situation: Situation;
  access?: Access;
  /** The least trust at which it is said. */
  trust?: Trust;
  topic?: Topic;
  mood?: Mood;
  /** The witness or site that it belongs to. Without one it serves everywhere. */
  character?: string;
  trigger?: Trigger;
  /** Facts that the player must know first. */
  prerequisite: string[];
  teaches?: string;
}
