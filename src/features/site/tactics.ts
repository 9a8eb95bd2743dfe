import { type Action, doorsFrom, type Handler, oncePer, type PlayerView } from '../../engine/index.js';
import { presses } from '../../players/hooks.js';
import { best } from '../../players/player.js';
import type { MapRoom } from './map-view.js';
import { changeStance, halt, move, observe } from './rules.js';

const exitsBy = oncePer((doors: PlayerView['map']['doors']) => {
  const exits = new Map<string, string[]>();
  const add = (from: string, to: string): unknown => exits.get(from)?.push(to) ?? exits.set(from, [to]);
  for (const [one, other] of doors) {
    add(one, other);
    add(other, one);
  }
  return exits;
});

/** Doors from a room to each other room, by the doors that the player knows. */
export function knownDistances({ map }: PlayerView, from: string): Map<string, number> {
  const exits = exitsBy(map.doors);
  return doorsFrom(from, (room) => exits.get(room) ?? []);
}

/** All the way in one press, if the player knows it. */
export function walkTowards(view: PlayerView, goal: string): Action | undefined {
  if (goal === view.room.id) return undefined;
  if (view.room.ways.some(({ id }) => id === goal)) return move({ room: goal });
  const distances = knownDistances(view, goal);
  const door = best(view.room.doors, ({ id }) => -(distances.get(id) ?? Number.MAX_SAFE_INTEGER));
  return door && move({ room: door.id });
}

/** The map shows whether a room is dark only once the player has been in it. */
export const isUnseen = ({ dark }: MapRoom): boolean => dark === undefined;

/** Among the rooms that the player knows a way to. A room's cost is counted in doors. */
export function nearest(
  view: PlayerView,
  wanted: (room: MapRoom) => boolean,
  costOf: (room: MapRoom) => number = () => 0,
): MapRoom | undefined {
  const doors = knownDistances(view, view.room.id);
  const rooms = view.map.rooms.filter((room) => doors.has(room.id) && wanted(room));
  return best(rooms, (room) => -(doors.get(room.id) ?? 0) - costOf(room));
}

export function explore(view: PlayerView): Action | undefined {
  const unseen = nearest(view, (room) => isUnseen(room) && !room.van);
  return unseen && walkTowards(view, unseen.id);
}

/** Heads for a room by its name, exploring until it is on the map. Nothing on arrival. */
export function seek(view: PlayerView, name: string): Action | undefined {
  const room = nearest(view, (candidate) => candidate.name === name);
  return room ? walkTowards(view, room.id) : explore(view);
}

export const siteTactics: Handler[] = [
  presses.add({ actions: [changeStance], path: ['more', 'stance'] }),
  presses.add({ actions: [move, halt], kind: 'walk', silent: true }),
  presses.add({ actions: [observe], kind: 'search', path: ['more'], silent: true }),
];
