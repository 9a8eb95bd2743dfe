import type { Action } from '../engine/action.js';
import type { Seat } from '../engine/hunt.js';
import { MINUTE } from '../engine/time.js';
import type { PlayerView } from '../engine/view.js';
import { BREAKERS, type Exit, flip, type Plan, VALVES, workExit } from '../features/modes/lockdown/exits.js';
import { sayLastWords, voteForPlan } from '../features/modes/lockdown/rules.js';
import { type Scenario, samePlan } from '../features/modes/lockdown/scenarios.js';
import type { LockdownView } from '../features/modes/lockdown/view.js';
import { observe } from '../features/site/rules.js';
import { meanTrust } from './companions/company.js';
import { nearest, seek } from './companions/routes.js';
import { attempt } from './errands.js';
import { Investigator } from './investigator.js';

/** With less time than this, a crew makes do with whatever exit it has. */
const MAKE_DO_MS = { vent: 11 * MINUTE, none: 5 * MINUTE };

const upTo = (length: number): number[] => Array.from({ length }, (_, index) => index);

/** Flipping a breaker twice undoes it, so a solution is a set of breakers, and there are only sixteen sets. */
function nextBreaker(lamps: boolean[]): number | undefined {
  const sets = upTo(2 ** BREAKERS).map((bits) => upTo(BREAKERS).filter((breaker) => bits & (1 << breaker)));
  return sets.find((set) => set.reduce(flip, lamps).every(Boolean))?.[0];
}

/** Readies exits. It remembers the valves that have held, since a wrong one opens them all again. */
export class Fitter {
  #valves: number[] = [];

  /** The next step towards an exit's missing parts. */
  fetchParts(view: PlayerView, exit: Exit): Action | undefined {
    const parts = view.board.lockdown?.exits.find((way) => way.exit === exit)?.parts ?? [];
    const rooms = parts.flatMap(({ room }) => room?.name ?? []);
    const room = nearest(view, ({ name }) => rooms.includes(name))?.name ?? rooms[0];
    if (room === undefined) return undefined;
    return room === view.room.name
      ? (attempt(view.room.things, ['search', 'unlock', 'force']) ?? observe())
      : seek(view, room);
  }

  solvePuzzle(view: PlayerView, exit: Exit): Action | undefined {
    const { lockdown } = view.board;
    const way = lockdown?.exits.find((candidate) => candidate.exit === exit);
    if (!lockdown || !way || way.solved) return undefined;
    if (way.room.id !== view.room.id) return seek(view, way.room.name);
    const control = exit === 'door' ? nextBreaker(lockdown.lamps) : this.#nextValve(lockdown.valves);
    return control === undefined ? undefined : workExit({ exit, control });
  }

  ready(view: PlayerView, exit: Exit): Action | undefined {
    return this.fetchParts(view, exit) ?? this.solvePuzzle(view, exit);
  }

  #nextValve({ closed, wrong }: LockdownView['valves']): number | undefined {
    if (closed.length > this.#valves.length) this.#valves = closed;
    return this.#valves[closed.length] ?? upTo(VALVES).find((valve) => ![...closed, ...wrong].includes(valve));
  }
}

/** Whether the crew has as good a way out as it has time for. Always, outside Lockdown. */
export function wayOutSettled(view: PlayerView): boolean {
  const { lockdown, endsAt, now, crew } = view.board;
  const isReady = (exit: Exit): boolean => lockdown?.exits.some((way) => way.exit === exit && way.ready) ?? true;
  const oneLeft = crew.filter(({ taken }) => !taken).length === 1;
  const left = endsAt - now;
  return isReady('door') || (isReady('vent') && (oneLeft || left < MAKE_DO_MS.vent)) || left < MAKE_DO_MS.none;
}

/** What a voter cares about, in points. One life that is sure to be saved is worth `lives`. */
export interface Temperament {
  lives: number;
  /** For being sure to get out oneself. */
  self: number;
  /** For full trust in those who leave. */
  loyalty: number;
  /** Against each point of moral difficulty. */
  conscience: number;
  /** The exit that wins a tie. */
  exit: Exit;
}

const FOR_EACH_HUMAN = 6;
const AGAINST_EACH_VOLUNTEER = 60;

/** Every plan, the voter's favourite first. */
export function rankPlans(view: PlayerView, cares: Temperament, staying: Seat[]): Scenario[] {
  const { lockdown, crew } = view.board;
  const worthOf = ({ exit, seats, chance, moralDifficulty }: Scenario): number => {
    const others = seats.filter((seat) => seat !== view.seat);
    const humans = crew.filter(({ seat, companion }) => !companion && others.includes(seat));
    const wantsOut = seats.includes(view.seat) && !staying.includes(view.seat);
    return (
      (chance / 100) * (seats.length * cares.lives + (wantsOut ? cares.self : 0)) +
      meanTrust(view, others) * cares.loyalty +
      humans.length * FOR_EACH_HUMAN -
      moralDifficulty * cares.conscience -
      seats.filter((seat) => staying.includes(seat)).length * AGAINST_EACH_VOLUNTEER +
      Number(exit === cares.exit) / 2
    );
  };
  return [...(lockdown?.scenarios ?? [])].sort((one, other) => worthOf(other) - worthOf(one));
}

/** Nothing if that is the player's vote already. */
export function voteFor(view: PlayerView, plan: Plan | undefined): Action | undefined {
  if (!plan || (view.plan && samePlan(view.plan, plan))) return undefined;
  return voteForPlan({ plan: { exit: plan.exit, seats: plan.seats } });
}

export function owesLastWords({ seat, hasSpoken }: PlayerView, plan: Plan): boolean {
  return !hasSpoken && !plan.seats.includes(seat);
}

const EVEN_HANDED: Temperament = { lives: 100, self: 20, loyalty: 20, conscience: 1, exit: 'door' };

/** A scripted player in Lockdown. The first seat investigates while the others ready an exit, the door and the vent in turn. */
export class LockedIn extends Investigator {
  readonly #fitter = new Fitter();

  override async decide(view: PlayerView): Promise<Action | undefined> {
    const { phase } = view.board;
    if (phase.status !== 'escape') return super.decide(view);
    if (phase.plan) return owesLastWords(view, phase.plan) ? sayLastWords({ text: '' }) : undefined;
    return voteFor(view, rankPlans(view, EVEN_HANDED, phase.volunteers)[0]);
  }

  override conclude(view: PlayerView): Action | undefined {
    return wayOutSettled(view) ? super.conclude(view) : undefined;
  }

  override gather(view: PlayerView): Action | undefined {
    const investigating = view.seat === 0 && !super.conclude(view);
    if (investigating || wayOutSettled(view)) return super.gather(view);
    const ownExit = view.seat > 0 && view.seat % 2 === 0 ? 'vent' : 'door';
    return this.#fitter.ready(view, ownExit) ?? this.#fitter.ready(view, 'door') ?? super.gather(view);
  }
}
