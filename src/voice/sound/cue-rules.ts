import type { Cue } from '../../engine/cues.js';
import type { Effect } from './bank.js';
import { packetsIn } from './opus.js';

export interface CueRule {
  /** One cue plays at a time in a lane. Whispers interrupt the box's lane; quiet cues play only when no other does. */
  lane: 'box' | 'event' | 'room' | 'steps' | 'quiet';
  /** How many packets late it may start. */
  maxDelay: number;
  /** How many packets the bed takes to fade out under it. Without this the bed stays. */
  clearsBedIn?: number;
  /** How many packets must pass before a quiet cue is played again. */
  cooldown?: number;
}

const BOX: CueRule = { lane: 'box', maxDelay: packetsIn(2000), clearsBedIn: packetsIn(60) };
const EVENT: CueRule = { lane: 'event', maxDelay: packetsIn(3000), clearsBedIn: packetsIn(300) };
const VERDICT: CueRule = { ...EVENT, maxDelay: Number.POSITIVE_INFINITY };
const ROOM: CueRule = { lane: 'room', maxDelay: packetsIn(2000) };
/** A late step would be heard after the ghost had moved on. */
const STEPS: CueRule = { lane: 'steps', maxDelay: packetsIn(500) };
const QUIET: CueRule = { lane: 'quiet', maxDelay: 0 };

export const WHISPER_RULE = BOX;

export const EFFECT_RULES: Readonly<Record<Effect, CueRule>> = {
  static: { ...BOX, maxDelay: packetsIn(1000) },
  lock: BOX,
  'signal-lost': BOX,
  warning: EVENT,
  taken: EVENT,
  won: VERDICT,
  lost: VERDICT,
  dare: EVENT,
  knock: ROOM,
  search: ROOM,
  throw: ROOM,
  haunting: ROOM,
  'kit-flour': ROOM,
  'kit-candle': ROOM,
  'kit-book': ROOM,
  'kit-doll': ROOM,
  'kit-tripod': ROOM,
  'kit-bell': ROOM,
  'kit-thread': ROOM,
  'kit-two-bells': ROOM,
  'kit-switch': ROOM,
  'kit-call': ROOM,
  humming: STEPS,
  'two-treads': STEPS,
  target: QUIET,
  // A crew hears each other all the time, and every chime has to be mixed live.
  recognition: { ...QUIET, cooldown: packetsIn(20_000) },
  journal: QUIET,
  bag: QUIET,
  stance: QUIET,
  dialogue: QUIET,
  murmur: QUIET,
};

export const EFFECTS = Object.keys(EFFECT_RULES) as Effect[];

export function effectOf(cue: Exclude<Cue, { kind: 'whisper' | 'question-coming' }>): Effect {
  if (cue.kind !== 'verdict') return cue.kind;
  return cue.won ? 'won' : 'lost';
}
