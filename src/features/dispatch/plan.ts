import { doorsFrom, type HuntTime, type RoomId } from '../../engine/index.js';
import { PING_LASTS, type Ping } from './state.js';
import type { DeskView } from './view.js';

export function nameOn({ rooms }: DeskView, room: RoomId): string {
  return rooms.find(({ id }) => id === room)?.name ?? '';
}

export function exitsOn({ doors }: Pick<DeskView, 'doors'>, room: RoomId): RoomId[] {
  return doors.flatMap(([one, other]) => (one === room ? other : other === room ? one : []));
}

/** How many doors lie between a room and the nearest of some others. With none, it is endlessly far. */
export function doorsOn(desk: DeskView, room: RoomId, others: RoomId[]): number {
  const doors = doorsFrom(room, (from) => exitsOn(desk, from));
  return Math.min(...others.map((other) => doors.get(other) ?? Number.POSITIVE_INFINITY));
}

export function freshPings({ pings }: DeskView, now: HuntTime): Ping[] {
  return pings.filter(({ at }) => now - at < PING_LASTS);
}
