import { type Difficulty, type HuntSettings, presetSettings } from '../engine/index.js';
import type { HuntListener } from '../hunts/hunts.js';
import type { Snapshot } from '../hunts/snapshot.js';
import { customMix, type HouseRules } from './house-rules.js';

/** A hunt carries these with its settings, so that a change to the house rules waits for the next one. */
export interface Terms extends HuntSettings {
  silent?: boolean;
  cooldownMinutes?: number;
  /** The host asked for this difficulty, rather than taking the default. */
  chosen?: boolean;
}

export function termsFor(rules: HouseRules, difficulty: Difficulty): Terms {
  const mix =
    difficulty === 'custom' ? { ...presetSettings('standard'), ...customMix(rules) } : presetSettings(difficulty);
  return { ...mix, difficulty, horror: rules.horror, silent: !rules.voice, cooldownMinutes: rules.cooldownMinutes };
}

export function termsOf({ board }: Snapshot): Terms {
  return board.settings;
}

export function hasVoice(snapshot: Snapshot): boolean {
  return !termsOf(snapshot).silent;
}

/** Tells a listener nothing of the hunts that opened with voice off. */
export function whileVoiced(listener: HuntListener): HuntListener {
  return {
    changed: (snapshot, cues) => (hasVoice(snapshot) ? listener.changed(snapshot, cues) : undefined),
    gone: (key) => listener.gone?.(key),
  };
}
