import type { Ghost } from '../../engine/index.js';
import { deckOf, VEILINGS } from '../lineups/deck.js';
import { areTwins } from '../lineups/hands.js';
import { error, type Placed, type Problem, warning } from '../problems.js';

const MOST_UNEVEN = 3;

function unevenness(roster: Placed<Ghost>[]): Problem[] {
  const { haunts } = deckOf(roster);
  const often = ({ value }: Placed<Ghost>): number => haunts.get(value) ?? 0;
  const drawn = roster.filter(often).sort((one, other) => often(one) - often(other));
  const [rarest, commonest] = [drawn[0], drawn.at(-1)];
  if (!rarest || !commonest || often(commonest) < MOST_UNEVEN * often(rarest)) return [];
  const times = (often(commonest) / often(rarest)).toFixed(1);
  const cause = `${commonest.value.name} will come up ${times} times as often as ${rarest.value.name}.`;
  const newest = drawn.reduce((one, other) => (other.layer > one.layer ? other : one));
  return [warning(newest.at(), `${cause} Spread the ghosts over the personalities, and give them twins.`)];
}

/** The proof that a ghost can be drawn is a list that has it. */
export function lineupProblems(roster: Placed<Ghost>[]): Problem[] {
  if (VEILINGS.length === 0) return [];
  const { obstacles } = deckOf(roster);
  const newest = Math.max(...roster.map(({ layer }) => layer));
  const own = roster.flatMap(({ value: ghost, at, layer }): Problem[] => {
    const obstacle = obstacles.get(ghost);
    if (obstacle) {
      const cause = `No list of suspects was found for ${ghost.name}, because ${obstacle}.`;
      if (ghost.novice) return [warning(at(), `${cause} It will appear only in hunts with no veil.`)];
      return [(layer === newest ? error : warning)(at(), `${cause} It can never be drawn.`)];
    }
    const twinned = roster.some(({ value }) => VEILINGS.some((veiling) => areTwins(ghost, value, veiling)));
    const twin = 'A twin shares its personality, one finding and one habit, and has another tell.';
    return twinned || ghost.novice
      ? []
      : [warning(at('habits'), `${ghost.name} has no twin, so it is easy to name. ${twin}`)];
  });
  return [...own, ...unevenness(roster)];
}
