import type { Handler, Hunt, Scene, Seat, Stage } from '../../../engine/index.js';
import { ownResult } from '../../career/rules.js';
import { isWon, scoreOf } from '../../debrief/rules.js';
import { stalkEnds } from '../../stalk/hooks.js';
import { seal } from './exits.js';

/** The percent chance that the door buckles as the ghost goes, and the points of chance that it then loses. */
export const BUCKLING = { first: 20, eachStalk: 15, most: 65, loses: [40, 60] } as const;
/** Shared among those who get out, before the difficulty's multiplier. */
export const HAUL = 400;
/** Of the hunt's points, for whoever is left behind. */
export const STAYING_SHARE = 0.5;

export function bucklingRisk(hunt: Hunt): number {
  const { stakes, strain } = seal(hunt);
  return stakes ? Math.min(BUCKLING.most, BUCKLING.first + strain * BUCKLING.eachStalk) : 0;
}

export function testDoor({ hunt, dice }: Scene): void {
  if (seal(hunt).stakes && dice.percent(bucklingRisk(hunt))) seal(hunt).buckled = dice.between(...BUCKLING.loses);
}

/** Nothing unless somebody got out. */
export function pointsOf(stage: Stage, seat: Seat): number | undefined {
  const { stakes, getaway } = seal(stage.hunt);
  if (!stakes || !getaway?.out) return undefined;
  const { total, multiplier } = scoreOf(stage);
  return Math.round(
    getaway.seats.includes(seat) ? total + (HAUL * multiplier) / getaway.seats.length : total * STAYING_SHARE,
  );
}

export const lockdownStakes: Handler[] = [
  stalkEnds.add(({ hunt }) => Object.assign(seal(hunt), { strain: seal(hunt).strain + 1 })),
  ownResult.add((stage, { seat }) => {
    const score = pointsOf(stage, seat);
    return score !== undefined && { won: isWon(stage.hunt), score };
  }),
];
