import type { Action } from '../engine/action.js';
import { doorsFrom } from '../engine/layout.js';
import type { PlayerView } from '../engine/view.js';
import { move } from '../features/site/rules.js';
import { best } from './player.js';

/** Doors from a room to each other room, by the doors that the player knows. */
export function knownDistances({ map }: PlayerView, from: string): Map<string, number> {
  return doorsFrom(from, (room) =>
    map.doors.flatMap(([one, other]) => (one === room ? [other] : other === room ? [one] : [])),
  );
}

export function walkTowards(view: PlayerView, goal: string): Action | undefined {
  if (goal === view.room.id) return undefined;
  const distances = knownDistances(view, goal);
  const door = best(view.room.doors, ({ id }) => -(distances.get(id) ?? Number.MAX_SAFE_INTEGER));
  return door && move({ room: door.id });
}
