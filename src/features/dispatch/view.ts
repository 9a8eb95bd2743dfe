import type { Handler, HuntTime, Player, Room, RoomId, Seat, Stage } from '../../engine/index.js';
import { boardView, living, seatView } from '../../engine/index.js';
import { identityOf } from '../crew/roster.js';
import { debriefView } from '../debrief/rules.js';
import { KIT, type Piece } from '../habits/content.js';
import { kit } from '../habits/kit.js';
import { danger, FURY, inDanger, isCalm, type Posture, peril } from '../stalk/state.js';
import { emfLevel, needle } from '../tools/emf/rules.js';
import { obstacleToSitting } from './seat.js';
import { desk, dispatcherOf, isDispatcher, isLastOne, type Ping } from './state.js';

declare module '../../engine/view.js' {
  interface BoardView {
    dispatch?: DispatchView;
  }
  interface PlayerView {
    /** For Dispatch alone. */
    desk?: DeskView;
    mayTakeDesk?: boolean;
  }
}

declare module '../debrief/rules.js' {
  interface Debrief {
    dispatch?: { turned: number; cameOut: boolean };
  }
}

/** What the whole crew knows of the desk. Rooms are by name. */
export interface DispatchView {
  seat?: Seat;
  /** When they sat down, or the hunt began. */
  since?: HuntTime;
  posted?: Seat;
  lights?: { room: string; at: HuntTime };
  bolt?: { room: string; at: HuntTime; until: HuntTime };
  /** Dispatch is the last one alive. */
  alone: boolean;
  decideBy?: HuntTime;
}

export interface PlanRoom extends Pick<Room, 'id' | 'name' | 'x' | 'y' | 'width' | 'height'> {
  van: boolean;
  /** How many hiding places it has, those that take finding included. */
  places: number;
  kit: Piece[];
}

/** A stalk drowns the meters, and the desk then has each one's posture instead. */
export interface FieldView {
  seat: Seat;
  callSign: string;
  colour: string;
  room: RoomId;
  emf?: number;
  posture?: Posture['status'];
}

export interface DeskView {
  rooms: PlanRoom[];
  doors: [RoomId, RoomId][];
  field: FieldView[];
  cells: number;
  /** The ghost's agitation, in tenths. */
  activity: number;
  /** When the warning came, and when it or the stalk ends. */
  warnedAt?: HuntTime;
  until?: HuntTime;
  pings: Ping[];
  lit?: RoomId;
  bolted?: RoomId;
  sweeping: boolean;
  blip?: { rooms: RoomId[]; at: HuntTime };
}

function planOf({ hunt, site, layout }: Stage): PlanRoom[] {
  const { laid } = kit(hunt);
  return site.rooms.map(({ id, name, x, y, width, height }) => {
    const pieces = KIT.filter((piece) => laid.some(({ test, room }) => test === piece && room === id));
    return { id, name, x, y, width, height, van: id === layout.van, places: layout.places(id).length, kit: pieces };
  });
}

function fieldView(stage: Stage, player: Player): FieldView {
  const { seat, room } = player;
  const emf = isCalm(stage.hunt) ? emfLevel(needle(player).metres) : undefined;
  const posture = inDanger(stage, player) ? peril(player).posture.status : undefined;
  return { seat, ...identityOf(seat), room, emf, posture };
}

function deskView(stage: Stage): DeskView {
  const { hunt, layout } = stage;
  const [{ seat, cells, pings, lights, bolt, sweep, blip }, { threat, agitation }] = [desk(hunt), danger(hunt)];
  return {
    rooms: planOf(stage),
    doors: layout.doorways,
    field: living(hunt).flatMap((player) => (player.seat === seat ? [] : fieldView(stage, player))),
    cells,
    activity: Math.floor((agitation * 10) / FURY),
    warnedAt: threat.status === 'calm' ? undefined : threat.since,
    until: threat.status === 'warning' ? threat.stalkAt : threat.status === 'stalk' ? threat.endsAt : undefined,
    pings,
    lit: lights?.room,
    bolted: bolt?.room,
    sweeping: sweep !== undefined,
    blip,
  };
}

function dispatchView({ hunt, layout }: Stage): DispatchView {
  const { since, posted, lights, bolt, decideBy } = desk(hunt);
  return {
    seat: dispatcherOf(hunt)?.seat,
    since: dispatcherOf(hunt) && Math.max(since, hunt.beganAt ?? 0),
    posted,
    lights: lights && { room: layout.room(lights.room).name, at: lights.at },
    bolt: bolt && { room: layout.room(bolt.room).name, at: bolt.at, until: bolt.until },
    alone: hunt.phase.status === 'playing' && isLastOne(hunt),
    decideBy,
  };
}

export const dispatchViews: Handler[] = [
  boardView.add((stage) => ({ dispatch: dispatchView(stage) })),
  seatView.add((stage, player) => ({
    desk: stage.hunt.phase.status === 'playing' && isDispatcher(stage.hunt, player) ? deskView(stage) : undefined,
    mayTakeDesk: obstacleToSitting(stage, player) === undefined,
  })),
  debriefView.add(({ hunt }) => ({ dispatch: { turned: desk(hunt).turned, cameOut: desk(hunt).cameOut } })),
];
