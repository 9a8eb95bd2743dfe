import type { Handler, Player, RefusalReason, Role, Seat, Stage } from '../../engine/index.js';
import { boardView, compose, crew, Query, remembered, seatView } from '../../engine/index.js';
import type { Named } from '../../text/messages.js';
import { identityOf } from './roster.js';
import {
  type Companion,
  crewState,
  humans,
  type Mode,
  member,
  modeOf,
  mostCrew,
  mostMembers,
  postOf,
  silenced,
  staysBehind,
} from './state.js';

declare module '../../engine/view.js' {
  interface BoardView {
    mode: Mode['id'];
    crew: CrewView[];
    crewClosed: boolean;
    /** The most that the crew may be. */
    seats: number;
    /** The most of them that may be members. */
    memberSeats: number;
    /** How many more members the mode needs before it can begin. */
    membersWanted: number;
    divided?: boolean;
  }
  interface PlayerView {
    callSign: string;
    role: Role;
    companion?: Companion;
    silenced?: RefusalReason;
  }
}

/** The crew keeps in touch by radio, so everyone knows where the others are. A divided crew is not shown that. */
export interface CrewView {
  seat: Seat;
  callSign: string;
  colour: string;
  role: Role;
  host: boolean;
  taken: boolean;
  room: string;
  companion?: Companion;
  staysBehind?: true;
  /** Once the hunt is over. */
  post?: Named<'post'>;
}

export const crewmateView = new Query<Partial<CrewView>, Stage, [Player]>();

const crewmate = remembered((stage: Stage, player: Player): CrewView => {
  const { seat, taken } = player;
  const { role, companion } = member(player);
  const room = stage.layout.room(player.room).name;
  const own = {
    seat,
    role,
    host: seat === stage.hunt.host,
    taken,
    room,
    companion,
    staysBehind: staysBehind.first(stage, player),
  };
  const post = stage.hunt.phase.status === 'ended' ? postOf.first(stage, player) : undefined;
  return compose([own, { post }, identityOf(seat), ...crewmateView.each(stage, player)]);
});

export const crewViews: Handler[] = [
  boardView.add((stage) => ({
    mode: modeOf(stage).id,
    crew: crew(stage.hunt).map((player) => crewmate(stage, player)),
    crewClosed: crewState(stage.hunt).closed,
    seats: mostCrew(stage.hunt.settings, modeOf(stage)),
    memberSeats: mostMembers(stage.hunt.settings, modeOf(stage)),
    membersWanted: Math.max(0, (modeOf(stage).leastMembers ?? 0) - humans(stage.hunt).length),
    divided: modeOf(stage).divided,
  })),
  seatView.add((stage, player) => {
    const { role, companion } = member(player);
    return { callSign: identityOf(player.seat).callSign, role, companion, silenced: silenced.first(stage, player) };
  }),
];
