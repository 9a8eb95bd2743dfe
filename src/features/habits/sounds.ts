import type { KitCue } from '../../engine/cues.js';
import type { Habit, Test } from './content.js';

/** A bell that rang once would contradict these. */
const HEARD_OTHERWISE: Partial<Record<Habit, KitCue>> = { 'never-rings': 'kit-thread', 'rings-twice': 'kit-two-bells' };

/** Play it only with the line that tells of the meeting, so that voice learns nothing before text does. */
export function soundOf(test: Test, habit?: Habit): KitCue {
  return (habit && HEARD_OTHERWISE[habit]) ?? `kit-${test}`;
}
