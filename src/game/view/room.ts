import type { RefusalReason } from '../action.js';
import { hashText } from '../dice.js';
import type { Player } from '../hunt.js';
import type { Access, Role } from '../pack.js';
import { isDark, playerAt, type Stage } from '../scene.js';
import { knownPlaces } from '../site/fog.js';
import { reachable } from '../site/movement.js';
import { obstacleTo, offeredVerbs, type Target, targetsOf } from '../site/things.js';
import { acquaintance } from '../talk/memory.js';
import type { Acquaintance, Exit, Item, Seat, Verb } from '../terms.js';

export interface RoomView {
  id: string;
  name: string;
  description: string;
  van: boolean;
  dark: boolean;
  wet: boolean;
  doors: DoorView[];
  things: ThingView[];
}

export interface DoorView {
  id: string;
  name: string;
  /** Two for a room that a sprint reaches. */
  rooms: number;
  van: boolean;
  seen: boolean;
  /** The rest is known only of a room that the player has seen or been told of. */
  dark: boolean;
  deadEnd: boolean;
  hiding: boolean;
}

export type ThingView = { id: string; verbs: { verb: Verb; obstacle?: RefusalReason }[] } & (
  | { kind: 'object' | 'place'; name: string; look: string; reading?: string; searched: boolean; lock?: Access }
  | { kind: 'item'; item: Item }
  | { kind: 'artifact'; artifact: string; name: string }
  | { kind: 'exit'; exit: Exit }
  | { kind: 'witness'; name: string; look: string; acquaintance: Acquaintance }
  | { kind: 'crewmate'; name: string; seat: Seat; role: Role; bag: Item[] }
);

function thingView(stage: Stage, player: Player, target: Target): ThingView {
  const { hunt } = stage;
  const verbs = offeredVerbs(stage, target).map((verb) => ({
    verb,
    obstacle: obstacleTo(stage, player, target, verb),
  }));
  switch (target.kind) {
    case 'item':
    case 'artifact':
    case 'exit':
      return { verbs, ...target };
    case 'witness': {
      const { id, name, look } = target.witness;
      return { id: target.id, verbs, kind: 'witness', name, look, acquaintance: acquaintance(player, id) };
    }
    case 'crewmate': {
      const { role, bag } = playerAt(hunt, target.seat);
      return { id: target.id, verbs, kind: 'crewmate', name: target.callSign, seat: target.seat, role, bag };
    }
    case 'fixture': {
      const { id, kind, name, look, readings, lock } = target.thing;
      const searched = hunt.world.searched.includes(id);
      return {
        id: target.id,
        verbs,
        kind,
        name,
        look,
        reading: readings[player.role],
        searched,
        lock: searched ? undefined : lock,
      };
    }
  }
}

function doorView(stage: Stage, player: Player, id: string): DoorView {
  const { layout } = stage;
  const seen = player.seen.includes(id);
  const rooms = layout.doors(player.room, id);
  return {
    id,
    name: layout.room(id).name,
    rooms,
    van: id === layout.van,
    seen,
    dark: seen && (rooms === 1 ? isDark(stage, id) : layout.room(id).dark),
    deadEnd: seen && id !== layout.van && layout.indoorExits(id).length === 1,
    hiding: knownPlaces(stage, player, id).some((place) => !player.peril.usedPlaces.includes(place.id)),
  };
}

export function roomView(stage: Stage, player: Player): RoomView {
  const { hunt, layout } = stage;
  const { id, name, descriptions } = layout.room(player.room);
  return {
    id,
    name,
    description: descriptions[hashText(`${hunt.decor}:${id}`) % descriptions.length] ?? '',
    van: id === layout.van,
    dark: isDark(stage, id),
    wet: hunt.world.wet.includes(id),
    doors: reachable(stage, player).map((room) => doorView(stage, player, room)),
    things: player.taken ? [] : targetsOf(stage, player).map((target) => thingView(stage, player, target)),
  };
}
