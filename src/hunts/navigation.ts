import type { HuntTime } from '../engine/index.js';
import type { LiveSeat, Screen } from './seat.js';

/** A screen that has been up for less than this has not been seen. */
export const GLANCE_MS = 500;
const LONGEST_TRAIL = 6;
export const ROOM: Screen = { name: 'room' };
/** Back skips these: they only lead somewhere else. */
const PASSED_THROUGH = ['room', 'more', 'confirm', 'sure'];

/** Where a press leads: a screen, a place on the trail (-1 for the room), or a page of the screen that is open. */
export type Destination = Screen | { back: number } | { page: number };

/** One thing's screen takes the place of another's, but not of the list that it was chosen from. */
const isLike = (one: Screen, other: Screen): boolean =>
  one.name === other.name && (one.id === undefined) === (other.id === undefined);

function arrive({ screen, trail }: LiveSeat, to: Destination): Pick<LiveSeat, 'screen' | 'trail'> {
  if ('back' in to && to.back >= trail.length) return { screen, trail };
  if ('back' in to) return { screen: trail[to.back] ?? ROOM, trail: trail.slice(0, Math.max(0, to.back)) };
  if (!('name' in to)) return { screen: { ...screen, page: to.page }, trail };
  if (to.name === ROOM.name) return { screen: to, trail: [] };
  const visited = PASSED_THROUGH.includes(screen.name) ? trail : [...trail, screen];
  const earlier = visited.findIndex((each) => isLike(each, to));
  return { screen: to, trail: earlier === -1 ? visited.slice(-LONGEST_TRAIL) : visited.slice(0, earlier) };
}

/** The seat after a press that counted. Whatever news its screen had shown for long enough has been read. */
export function navigate(seated: LiveSeat, to: Destination | undefined, now: HuntTime): LiveSeat {
  const readAt = now - GLANCE_MS;
  const roomReadAt = seated.screen.name === ROOM.name ? readAt : seated.roomReadAt;
  return { ...seated, readAt, roomReadAt, ...(to && { ...arrive(seated, to), screenOpenedAt: now }) };
}
