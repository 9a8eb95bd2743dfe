import type { Handler, HuntTime, Seat, Stage } from '../../../engine/index.js';
import { boardView, crew, phaseView, seatView } from '../../../engine/index.js';
import type { Item } from '../../bag/state.js';
import { identityOf } from '../../crew/roster.js';
import { MULTIPLIER } from '../../debrief/rules.js';
import { furnishings } from '../../things/state.js';
import type { Exit, Plan, Seal } from './exits.js';
import { CAPACITY, EXITS, farewell, isSolved, missingParts, PARTS, seal } from './exits.js';
import { type Scenario, scenariosOf } from './scenarios.js';
import { bucklingRisk, HAUL, pointsOf } from './stakes.js';

declare module '../../../engine/view.js' {
  interface Phases {
    escape: { closesAt: HuntTime; volunteers: Seat[]; voted: Seat[]; plan?: Plan };
  }
  interface BoardView {
    lockdown?: LockdownView;
  }
  interface PlayerView {
    /** The vote is secret: a player sees their own, and the crew only who has voted. */
    plan?: Plan;
    /** Whether they have had their last word. */
    hasSpoken?: boolean;
  }
}

/** The whole crew is told where the exits and their parts are: the work is in getting to them. */
export interface LockdownView {
  exits: ExitView[];
  lamps: boolean[];
  /** The valves closed so far, and those known to be wrong next. */
  valves: { closed: number[]; wrong: number[] };
  scenarios: Scenario[];
  /** `risk` is the percent chance that the door will buckle. `haul` is in points, and `paid` is empty until someone is out. */
  stakes?: { risk: number; buckled: boolean; haul: number; paid: { seat: Seat; points: number }[] };
  getaway?: Seal['getaway'];
  lastWords: { seat: Seat; callSign: string; text: string }[];
}

export interface ExitView {
  exit: Exit;
  capacity: number;
  room: { id: string; name: string };
  solved: boolean;
  /** A part that is still missing has a room. */
  parts: { item: Item; room?: { id: string; name: string } }[];
  ready: boolean;
}

function stakesView(stage: Stage): LockdownView['stakes'] {
  const { hunt } = stage;
  if (!seal(hunt).stakes) return undefined;
  const paid = crew(hunt).flatMap(({ seat }) => {
    const points = pointsOf(stage, seat);
    return points === undefined ? [] : { seat, points };
  });
  const haul = HAUL * MULTIPLIER[hunt.settings.difficulty];
  return { risk: bucklingRisk(hunt), buckled: seal(hunt).buckled > 0, haul, paid };
}

function exitView({ hunt, layout }: Stage, exit: Exit): ExitView {
  const own = seal(hunt);
  const parts = PARTS[exit].map((item) => {
    const room = layout.indoors.find(({ things }) => things.some(({ id }) => furnishings(hunt).stash[id] === item));
    return { item, room: room && { id: room.id, name: room.name } };
  });
  const [{ id, name }, solved] = [layout.room(own.rooms[exit]), isSolved(own, exit)];
  const ready = solved && missingParts(own, exit).length === 0;
  return { exit, capacity: CAPACITY[exit], room: { id, name }, solved, parts, ready };
}

function lockdownView(stage: Stage): LockdownView {
  const { hunt } = stage;
  const { lamps, valveOrder, valvesClosed, valvesTried, getaway } = seal(hunt);
  return {
    exits: EXITS.map((exit) => exitView(stage, exit)),
    lamps,
    valves: { closed: valveOrder.slice(0, valvesClosed), wrong: valvesTried[valvesClosed] ?? [] },
    scenarios: hunt.phase.status === 'ended' ? [] : scenariosOf(hunt),
    getaway,
    lastWords: hunt.players.flatMap((player) => {
      const text = farewell(player).lastWords;
      return text ? [{ seat: player.seat, callSign: identityOf(player.seat).callSign, text }] : [];
    }),
  };
}

export const lockdownViews: Handler[] = [
  boardView.add((stage) => ({ lockdown: { ...lockdownView(stage), stakes: stakesView(stage) } })),
  phaseView.add(({ hunt }) => {
    if (hunt.phase.status !== 'interlude') return undefined;
    const { volunteers, votes, plan } = seal(hunt);
    return { status: 'escape', closesAt: hunt.phase.closesAt, volunteers, voted: votes.map(({ seat }) => seat), plan };
  }),
  seatView.add(({ hunt }, player) => ({
    plan:
      hunt.phase.status === 'interlude' ? seal(hunt).votes.find(({ seat }) => seat === player.seat)?.plan : undefined,
    hasSpoken: farewell(player).lastWords !== undefined,
  })),
];
