import type { Handler, HuntTime, Player, Point, Room, RoomId, Stage, Thing } from '../../engine/index.js';
import { centreOf, hashText, living, Reaction, remembered, seatView } from '../../engine/index.js';
import { identityOf } from '../crew/roster.js';
import { modeOf } from '../crew/state.js';
import { heardOnMap } from '../hearing/view.js';
import { isFound, placesUsedBy } from '../stalk/state.js';
import { bookmarkOf, castOf, knowing } from '../talk/state.js';
import { decorOf, type ThingView, thingsSeenBy } from '../things/state.js';
import { fogOver, knownPlaces, knownWays, knowsDoor } from './fog.js';
import type { FogLayer, MapFigure, MapRoom, MapView } from './map-view.js';
import { isDark, roomsSeenBy, type Stance, traces, walker } from './state.js';

declare module '../../engine/view.js' {
  interface PlayerView {
    room: RoomView;
    map: MapView;
    stance: Stance;
    nextMoveAt: HuntTime;
    listening: boolean;
    /** By name: where they are on their way to, and where they were going when something last stopped them. */
    journey?: string;
    stopped?: { goal: string; room: RoomId; why: string; at: HuntTime };
  }
}

export interface RoomView {
  id: string;
  name: string;
  description: string;
  van: boolean;
  dark: boolean;
  traces: ReturnType<typeof traces.each>;
  arrivedAt: HuntTime;
  firstVisit: boolean;
  cameFrom?: string;
  /** Every room that the player knows a way to, nearest first, and those of them that are next door. */
  ways: DoorView[];
  doors: DoorView[];
  things: ThingView[];
}

export interface DoorView {
  id: string;
  name: string;
  /** How many doors away it is. */
  rooms: number;
  van: boolean;
  seen: boolean;
  /** The rest is known only of a room that the player has seen or been told of. */
  dark: boolean;
  deadEnd: boolean;
  hiding: boolean;
}

/** Writes what a player knows of a room on their map. */
export const annotateMap = new Reaction<Stage, [Player, MapRoom]>();

/** The rooms where the player knows of a hiding place that they have not used. */
const roomsToHideIn = remembered((stage: Stage, player: Player): ReadonlySet<RoomId> => {
  const unused = ({ id }: Thing): boolean => !placesUsedBy(player).includes(id);
  return new Set(stage.site.rooms.filter(({ id }) => knownPlaces(stage, player, id).some(unused)).map(({ id }) => id));
});

function doorView(stage: Stage, player: Player, id: RoomId, rooms: number, hiding: boolean): DoorView {
  const { layout } = stage;
  const seen = roomsSeenBy(player).includes(id);
  return {
    id,
    name: layout.room(id).name,
    rooms,
    van: id === layout.van,
    seen,
    dark: seen && (rooms === 1 ? isDark(stage, id) : layout.room(id).dark),
    deadEnd: seen && id !== layout.van && layout.indoorExits(id).length === 1,
    hiding,
  };
}

const waysOn = remembered((stage: Stage, player: Player): Pick<RoomView, 'ways' | 'doors'> => {
  const hiding = roomsToHideIn(stage, player);
  const ways: DoorView[] = [];
  for (const [id, { length }] of knownWays(stage, player))
    ways.push(doorView(stage, player, id, length, hiding.has(id)));
  return { ways, doors: ways.filter(({ rooms }) => rooms === 1) };
});

function roomView(stage: Stage, player: Player): RoomView {
  const { hunt, layout } = stage;
  const { id, name, descriptions } = layout.room(player.room);
  const { movedAt: arrivedAt, firstVisit, cameFrom } = walker(player);
  const { ways, doors } = waysOn(stage, player);
  const bookmark = bookmarkOf(hunt);
  const nth = bookmark === undefined ? hashText(`${decorOf(hunt)}:${id}`) : hashText(id) + bookmark;
  return {
    id,
    name,
    description: descriptions[nth % descriptions.length] ?? '',
    van: id === layout.van,
    dark: isDark(stage, id),
    traces: traces.each(stage, id),
    arrivedAt,
    firstVisit,
    cameFrom,
    ways,
    doors,
    things: thingsSeenBy(stage, player),
  };
}

const knowsLair = knowing('ghost.favourite');

function mapRoom(stage: Stage, player: Player, room: Room, layer: FogLayer, hiding: boolean): MapRoom {
  const { id, name, x, y, width, height } = room;
  const marks: MapRoom['marks'] = hiding ? ['hiding'] : [];
  if (knowsLair(player) && id === stage.hunt.ghost.favourite) marks.push('favourite');
  // A light that went out elsewhere is news to the player until they look in.
  const inSight = layer === 'here' || layer === 'next';
  const dark = roomsSeenBy(player).includes(id) ? (inSight ? isDark(stage, id) : room.dark) : undefined;
  const mapped = { id, name, x, y, width, height, layer, van: id === stage.layout.van, dark, marks };
  annotateMap.fire(stage, player, mapped);
  return mapped;
}

const figuresSeen = remembered((stage: Stage, player: Player): MapFigure[] => {
  const { hunt, layout } = stage;
  const at = (room: string): Point => centreOf(layout.room(room));
  const inSight = (room: string): boolean => player.taken || room === player.room;
  const visible = player.taken && modeOf(stage).divided ? [] : living(hunt);
  const others = visible.filter(({ seat, room }) => seat !== player.seat && inSight(room));
  const people = [
    ...others.map(({ seat, room }) => ({ room, name: identityOf(seat).callSign, colour: identityOf(seat).colour })),
    ...castOf(stage).filter(({ room }) => inSight(room)),
  ];
  return [
    { kind: 'you', ...at(player.room) },
    ...people.map(({ room, name, colour }): MapFigure => ({ kind: 'person', name, colour, fresh: false, ...at(room) })),
    ...(player.taken || isFound(player) ? [{ kind: 'ghost' as const, ...at(hunt.ghost.room) }] : []),
  ];
});

const charted = remembered((stage: Stage, player: Player): Pick<MapView, 'rooms' | 'doors'> => {
  const hiding = roomsToHideIn(stage, player);
  const rooms = new Map<RoomId, MapRoom>();
  for (const room of stage.site.rooms) {
    const layer = fogOver(stage, player, room.id);
    if (layer) rooms.set(room.id, mapRoom(stage, player, room, layer, hiding.has(room.id)));
  }
  const isKnown = ([one, other]: [RoomId, RoomId]): boolean =>
    rooms.has(one) && rooms.has(other) && knowsDoor(player, one, other);
  return { rooms: [...rooms.values()], doors: stage.layout.doorways.filter(isKnown) };
});

function mapView(stage: Stage, player: Player): MapView {
  const { rooms, doors } = charted(stage, player);
  const { sounds, figures } = heardOnMap(stage, player);
  return { rooms, doors, sounds, figures: [...figuresSeen(stage, player), ...figures] };
}

export const siteViews: Handler[] = [
  seatView.add((stage, player) => {
    const { stance, nextMoveAt, listening, journey, stopped } = walker(player);
    const nameOf = (room: RoomId): string => stage.layout.room(room).name;
    return {
      stance,
      nextMoveAt,
      listening,
      journey: journey && nameOf(journey.goal),
      stopped: stopped && { goal: nameOf(stopped.goal), room: stopped.goal, why: stopped.why, at: stopped.at },
    };
  }),
  seatView.add((stage, player) => ({ room: roomView(stage, player) })),
  seatView.add((stage, player) => ({ map: mapView(stage, player) })),
];
