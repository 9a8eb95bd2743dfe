import type { Ghost } from '../engine/index.js';
import { HABITS, type Habit, testFor } from '../features/habits/content.js';
import { VEILINGS } from './lineups/deck.js';
import { areTwins } from './lineups/hands.js';
import type { Placed } from './problems.js';

const HABIT_PAIRS: Habit[][] = HABITS.flatMap((one, index) =>
  HABITS.slice(index + 1).flatMap((other) => (testFor(one) === testFor(other) ? [] : [[one, other]])),
);

/** The pair that makes it the twin of most others. */
function habitsToSuit(ghost: Ghost, others: Ghost[]): Habit[] {
  const kin = others.filter(({ personality }) => personality === ghost.personality);
  const twins = HABIT_PAIRS.map(
    (habits) =>
      kin.filter((other) => VEILINGS.some((veiling) => areTwins({ ...ghost, habits }, other, veiling))).length,
  );
  return HABIT_PAIRS[twins.indexOf(Math.max(...twins))] ?? [];
}

/**
 * Fills in what a pack need not say of a ghost. One with no habits may have been written before there were any, when
 * every ghost played on Novice, so it still does. It also takes its name from a built-in ghost that Novice lacks.
 */
export function withDefaults(every: Placed<Ghost>[], kept: Placed<Ghost>[]): Placed<Ghost>[] {
  const givesWay = ({ value, layer }: Placed<Ghost>): boolean =>
    layer === 0 &&
    !value.novice &&
    kept.some((other) => other.layer > 0 && other.value.name.toLowerCase() === value.name.toLowerCase());
  const roster = kept.filter((ghost) => !givesWay(ghost));
  const written = roster.map(({ value }) => value);
  return roster.map((ghost) => {
    const { value } = ghost;
    const replaced = every.filter((other) => other.value.id === value.id).map((other) => other.value);
    const inherited = replaced.findLast(({ habits }) => habits)?.habits;
    const novice = value.novice ?? (!value.habits || replaced.some((other) => other.novice ?? !other.habits));
    // Always last, so that the pack's hash does not depend on which of them were written.
    const { novice: _novice, habits: _habits, ...rest } = value;
    return { ...ghost, value: { ...rest, novice, habits: inherited ?? habitsToSuit(value, written) } };
  });
}
