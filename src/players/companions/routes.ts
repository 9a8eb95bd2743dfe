import type { Action } from '../../engine/action.js';
import type { PlayerView } from '../../engine/view.js';
import type { MapRoom } from '../../features/site/map-view.js';
import { best } from '../player.js';
import { knownDistances, walkTowards } from '../wayfinding.js';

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
