import { doorsFrom, oncePer, type RoomId } from '../../engine/index.js';
import type { DeskView } from './view.js';

export function nameOn({ rooms }: DeskView, room: RoomId): string {
  return rooms.find(({ id }) => id === room)?.name ?? '';
}

export function exitsOn({ doors }: Pick<DeskView, 'doors'>, room: RoomId): RoomId[] {
  return doors.flatMap(([one, other]) => (one === room ? other : other === room ? one : []));
}

/** By room, how many doors away each other room is. A desk keeps its list of doors from change to change. */
const distancesOn = oncePer((doors: DeskView['doors']) => {
  const rooms = new Set(doors.flat());
  return new Map([...rooms].map((room) => [room, doorsFrom(room, (from) => exitsOn({ doors }, from))]));
});

/** How many doors lie between a room and the nearest of some others. With none, it is endlessly far. */
export function doorsOn(desk: DeskView, room: RoomId, others: RoomId[]): number {
  const doors = distancesOn(desk.doors).get(room);
  return Math.min(...others.map((other) => (other === room ? 0 : doors?.get(other)) ?? Number.POSITIVE_INFINITY));
}
