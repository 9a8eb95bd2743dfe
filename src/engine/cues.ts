import type { Bed } from './pack.js';

/** The whole crew hears a cue, so none says who caused it or where. */
export type Cue =
  | { kind: 'whisper'; word: string }
  // It makes no sound. A word that the bank lacks is likely to follow.
  | { kind: 'question-coming' }
  | { kind: 'verdict'; won: boolean }
  | { kind: 'static' | 'lock' | 'signal-lost' | 'warning' | 'knock' | 'taken' }
  | { kind: 'search' | 'throw' | 'dare' | 'haunting' | 'humming' | 'two-treads' }
  | { kind: KitCue }
  | { kind: QuietCue };

/** What is heard as the ghost meets a test. */
export type KitCue =
  | `kit-${'flour' | 'candle' | 'book' | 'doll' | 'tripod' | 'bell' | 'switch' | 'call'}`
  | `kit-${'thread' | 'two-bells'}`;

export type QuietCue = 'target' | 'recognition' | 'journal' | 'bag' | 'stance' | 'dialogue' | 'murmur';

/** What lies under the cues until it changes. */
export interface Ambience {
  bed: Bed;
  /** From calm to nearly stalking, as the ghost's signs show it. A stalk adds the heartbeat. */
  tension: 0 | 1 | 2 | 'stalk';
  /** Someone is talking to the witness. */
  dialogue: boolean;
  muted: boolean;
}
