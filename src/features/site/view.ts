import type { Handler, HuntTime, Player, Point, Room, RoomId, Stage } from '../../engine/index.js';
import { centreOf, hashText, living, Reaction, seatView } from '../../engine/index.js';
import { identityOf } from '../crew/roster.js';
import { modeOf } from '../crew/state.js';
import { heardOnMap } from '../hearing/view.js';
import { isFound, peril } from '../stalk/state.js';
import { castOf, knows, script } from '../talk/state.js';
import { furnishings, type ThingView, thingsSeenBy } from '../things/state.js';
import { fogOver, knownPlaces, knownWays, knowsDoor } from './fog.js';
import type { FogLayer, MapFigure, MapRoom, MapView } from './map-view.js';
import { isDark, type Stance, traces, walker } from './state.js';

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

function canHideIn(stage: Stage, player: Player, room: RoomId): boolean {
  return knownPlaces(stage, player, room).some(({ id }) => !peril(player).usedPlaces.includes(id));
}

function doorView(stage: Stage, player: Player, id: RoomId, rooms: number): DoorView {
  const { layout } = stage;
  const seen = walker(player).seen.includes(id);
  return {
    id,
    name: layout.room(id).name,
    rooms,
    van: id === layout.van,
    seen,
    dark: seen && (rooms === 1 ? isDark(stage, id) : layout.room(id).dark),
    deadEnd: seen && id !== layout.van && layout.indoorExits(id).length === 1,
    hiding: canHideIn(stage, player, id),
  };
}

function roomView(stage: Stage, player: Player): RoomView {
  const { hunt, layout } = stage;
  const { id, name, descriptions } = layout.room(player.room);
  const { movedAt: arrivedAt, firstVisit, cameFrom } = walker(player);
  const ways = [...knownWays(stage, player)].map(([room, { length }]) => doorView(stage, player, room, length));
  const { bookmark } = script(hunt);
  const nth = bookmark === undefined ? hashText(`${furnishings(hunt).decor}:${id}`) : hashText(id) + bookmark;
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
    doors: ways.filter(({ rooms }) => rooms === 1),
    things: thingsSeenBy(stage, player),
  };
}

function mapRoom(stage: Stage, player: Player, room: Room, layer: FogLayer): MapRoom {
  const { id, name, x, y, width, height } = room;
  const marks: MapRoom['marks'] = canHideIn(stage, player, id) ? ['hiding'] : [];
  if (id === stage.hunt.ghost.favourite && knows(player, 'ghost.favourite')) marks.push('favourite');
  // A light that went out elsewhere is news to the player until they look in.
  const inSight = layer === 'here' || layer === 'next';
  const dark = walker(player).seen.includes(id) ? (inSight ? isDark(stage, id) : room.dark) : undefined;
  const mapped = { id, name, x, y, width, height, layer, van: id === stage.layout.van, dark, marks };
  annotateMap.fire(stage, player, mapped);
  return mapped;
}

function figuresSeen(stage: Stage, player: Player): MapFigure[] {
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
}

function mapView(stage: Stage, player: Player): MapView {
  const rooms: MapRoom[] = [];
  for (const room of stage.site.rooms) {
    const layer = fogOver(stage, player, room.id);
    if (layer) rooms.push(mapRoom(stage, player, room, layer));
  }
  const doorKnown = (door: [RoomId, RoomId]): boolean =>
    door.every((room) => rooms.some(({ id }) => id === room)) && knowsDoor(player, ...door);
  const { sounds, figures } = heardOnMap(stage, player);
  const doors = stage.layout.doorways.filter(doorKnown);
  return { rooms, doors, sounds, figures: [...figuresSeen(stage, player), ...figures] };
}

export const siteViews: Handler[] = [
  seatView.add((stage, player) => {
    const { stance, nextMoveAt, listening, journey, stopped } = walker(player);
    const nameOf = (room: RoomId): string => stage.layout.room(room).name;
    const going = {
      journey: journey && nameOf(journey.goal),
      stopped: stopped && { ...stopped, room: stopped.goal, goal: nameOf(stopped.goal) },
    };
    return { room: roomView(stage, player), map: mapView(stage, player), stance, nextMoveAt, listening, ...going };
  }),
];
