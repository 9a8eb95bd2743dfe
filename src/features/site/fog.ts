import type { Player, RoomId, Stage, Thing } from '../../engine/index.js';
import { knows } from '../talk/state.js';
import type { FogLayer } from './map-view.js';
import { shutOff, walker } from './state.js';

/** Nothing for a room that is unknown to the player. */
export function fogOver(stage: Stage, player: Player, room: RoomId): FogLayer | undefined {
  const { layout } = stage;
  const { seen } = walker(player);
  if (shutOff.first(stage, room)) return undefined;
  if (room === player.room) return 'here';
  if (layout.doors(player.room, room) === 1) return 'next';
  if (seen.includes(room)) return 'seen';
  const glimpsed = layout.room(room).exits.some((exit) => seen.includes(exit));
  return glimpsed || player.taken || knows(player, 'site.plan') ? 'plan' : undefined;
}

export function knowsThing(player: Player, room: RoomId, thing: Thing): boolean {
  const { seen, knownThings } = walker(player);
  if (knownThings.includes(thing.id)) return true;
  if (thing.kind === 'place' && knows(player, 'site.hiding')) return true;
  return !thing.hidden && seen.includes(room);
}

export function knownPlaces({ layout }: Stage, player: Player, room: RoomId): Thing[] {
  return layout.places(room).filter((place) => knowsThing(player, room, place));
}
