import type { Player, RoomId, Stage, Thing } from '../../engine/index.js';
import { addOnce, remembered } from '../../engine/index.js';
import { knowing } from '../talk/state.js';
import type { FogLayer } from './map-view.js';
import { coverless, roomsSeenBy, roomsToldTo, shutOff, thingsKnownTo, walker } from './state.js';

const knowsPlan = knowing('site.plan');
const knowsHidingPlaces = knowing('site.hiding');

/** Nothing for a room that is unknown to the player. */
export function fogOver(stage: Stage, player: Player, room: RoomId): FogLayer | undefined {
  const { layout } = stage;
  const seen = roomsSeenBy(player);
  if (shutOff.first(stage, room)) return undefined;
  if (room === player.room) return 'here';
  if (layout.doors(player.room, room) === 1) return 'next';
  if (seen.includes(room)) return 'seen';
  const glimpsed = layout.room(room).exits.some((exit) => seen.includes(exit));
  return glimpsed || roomsToldTo(player).includes(room) || player.taken || knowsPlan(player) ? 'plan' : undefined;
}

export function knowsThing(player: Player, room: RoomId, thing: Thing): boolean {
  if (thingsKnownTo(player).includes(thing.id)) return true;
  if (thing.kind === 'place' && knowsHidingPlaces(player)) return true;
  return !thing.hidden && roomsSeenBy(player).includes(room);
}

export function knownPlaces(stage: Stage, player: Player, room: RoomId): Thing[] {
  if (coverless.first(stage, room)) return [];
  return stage.layout.places(room).filter((place) => knowsThing(player, room, place));
}

/** A door is known from either side of it, from the plan, or from a crewmate's directions. */
export function knowsDoor(player: Player, one: RoomId, other: RoomId): boolean {
  const seen = roomsSeenBy(player);
  const told = roomsToldTo(player);
  if (told.includes(one) && told.includes(other)) return true;
  return seen.includes(one) || seen.includes(other) || player.taken || knowsPlan(player);
}

/** Every room that a player knows a way to, nearest first, with the rooms on that way. */
export const knownWays = remembered((stage: Stage, player: Player): ReadonlyMap<RoomId, RoomId[]> => {
  const ways = new Map<RoomId, RoomId[]>([[player.room, []]]);
  for (const [room, way] of ways) {
    for (const next of stage.layout.room(room).exits)
      if (!ways.has(next) && knowsDoor(player, room, next) && !shutOff.first(stage, next))
        ways.set(next, [...way, next]);
  }
  ways.delete(player.room);
  return ways;
});

/** Gives directions to a player who knows no way to a room. */
export function tellWay(stage: Stage, player: Player, goal: RoomId): void {
  if (goal === player.room || knownWays(stage, player).has(goal)) return;
  for (let room: RoomId | undefined = player.room; room; room = stage.layout.towards(room, goal))
    addOnce(walker(player).told, room);
}
