import { type Hunt, living, playerAt, type Seat } from '../../../engine/index.js';
import { bondBetween, nerves, pairsOf } from '../../trust/rules.js';
import { CAPACITY, EXITS, type Exit, isSolved, missingParts, type Plan, seal } from './exits.js';

/** In percent. `stress` is the loss at full stress. */
export const ODDS = { ready: 98, missingPart: 20, unsolved: 35, stress: 25, least: 5 } as const;
/** How much of its weight a bond keeps when the one left behind has volunteered. */
const VOLUNTEER_SHARE = 0.3;

export interface Scenario extends Plan {
  /** Percent. */
  chance: number;
  /** From 0 to 10. */
  moralDifficulty: number;
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);

export function chanceOf(hunt: Hunt, { exit, seats }: Plan): number {
  const lockdown = seal(hunt);
  if (seats.length > CAPACITY[exit]) return 0;
  const stress = mean(seats.map((seat) => nerves(playerAt(hunt, seat)).stress));
  const lost = missingParts(lockdown, exit).length * ODDS.missingPart + (isSolved(lockdown, exit) ? 0 : ODDS.unsolved);
  const damage = exit === 'door' ? lockdown.buckled : 0;
  return Math.max(ODDS.least, Math.round(ODDS.ready - lost - damage - (stress * ODDS.stress) / 100));
}

export function moralDifficultyOf(hunt: Hunt, { seats }: Plan): number {
  const { volunteers } = seal(hunt);
  const left = living(hunt).filter(({ seat }) => !seats.includes(seat));
  const bonds = left.flatMap(({ seat }) =>
    seats.map((leaving) => bondBetween(hunt, seat, leaving).trust * (volunteers.includes(seat) ? VOLUNTEER_SHARE : 1)),
  );
  return Math.round(mean(bonds)) / 10;
}

/** Every pair by the door and every lone escape by the vent, likeliest first. The last one alive may take either. */
export function scenariosOf(hunt: Hunt): Scenario[] {
  const alive = living(hunt).map(({ seat }) => seat);
  const alone = (exit: Exit): Plan[] => alive.map((seat: Seat) => ({ exit, seats: [seat] }));
  const plans =
    alive.length === 1
      ? EXITS.flatMap(alone)
      : [...pairsOf(alive).map((seats): Plan => ({ exit: 'door', seats })), ...alone('vent')];
  return plans
    .map((plan) => ({ ...plan, chance: chanceOf(hunt, plan), moralDifficulty: moralDifficultyOf(hunt, plan) }))
    .sort(
      (one, other) =>
        other.chance - one.chance ||
        other.seats.length - one.seats.length ||
        one.moralDifficulty - other.moralDifficulty,
    );
}

/** How many a plan gets out, on average, in hundredths. */
export function livesSaved({ seats, chance }: Scenario): number {
  return seats.length * chance;
}

export function samePlan(one: Plan, other: Plan): boolean {
  const sameSeats = one.seats.length === other.seats.length && one.seats.every((seat) => other.seats.includes(seat));
  return one.exit === other.exit && sameSeats;
}
