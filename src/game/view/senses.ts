import { identityOf } from '../crew/roster.js';
import { isFound } from '../ghost/stalk.js';
import type { Heard, Player } from '../hunt.js';
import type { Room } from '../pack.js';
import { isDark, living, type Stage } from '../scene.js';
import { fogOver, knownPlaces } from '../site/fog.js';
import { SOUND_LASTS } from '../site/hearing.js';
import { centreOf, type Point } from '../site/layout.js';
import type { FogLayer, MapFigure, MapRoom, MapView } from '../site/map-view.js';
import { castOf, characterFor } from '../talk/cast.js';
import { knows } from '../talk/memory.js';
import type { Sound } from '../terms.js';

const RINGS_LAST = 1500;

export interface HeardView {
  sound: Sound;
  /** The room, if the player knows it, and otherwise the next room in that direction. */
  place: { kind: 'here' } | { kind: 'in' | 'beyond'; id: string; name: string };
  /** Only once recognised. */
  who?: string;
  pending?: { msLeft: number };
}

function recentlyHeard({ hunt }: Stage, player: Player): Heard[] {
  return player.heard.filter(({ at }) => hunt.now - at < SOUND_LASTS);
}

function recognised(stage: Stage, { source, recognition }: Heard): { name: string; colour: string } | undefined {
  if (recognition.status !== 'recognised' || source === 'ghost') return undefined;
  if (typeof source === 'string') {
    const { name, colour } = characterFor(stage, source);
    return { name, colour };
  }
  const { callSign, colour } = identityOf(source);
  return { name: callSign, colour };
}

export function heardView(stage: Stage, player: Player): HeardView[] {
  const { hunt, layout } = stage;
  return recentlyHeard(stage, player).map((heard) => {
    const known = fogOver(stage, player, heard.room) !== undefined;
    const { id, name } = layout.room(known ? heard.room : (layout.towards(player.room, heard.room) ?? player.room));
    return {
      sound: heard.sound,
      place: heard.room === player.room ? { kind: 'here' } : { kind: known ? 'in' : 'beyond', id, name },
      who: recognised(stage, heard)?.name,
      pending: heard.recognition.status === 'pending' ? { msLeft: heard.recognition.dueAt - hunt.now } : undefined,
    };
  });
}

function mapRoom(stage: Stage, player: Player, room: Room, layer: FogLayer): MapRoom {
  const { hunt, layout } = stage;
  const { id, name, x, y, width, height } = room;
  const marks: MapRoom['marks'] = [];
  if (knownPlaces(stage, player, id).some((place) => !player.peril.usedPlaces.includes(place.id))) marks.push('hiding');
  if (id === hunt.ghost.favourite && knows(player, 'ghost.favourite')) marks.push('favourite');
  if (id === hunt.world.keepsakeRoom && knows(player, 'ghost.keepsake') && !player.bag.includes('keepsake')) {
    marks.push('keepsake');
  }
  // A light that went out elsewhere is news to the player until they look in.
  const inSight = layer === 'here' || layer === 'next';
  const dark = player.seen.includes(id) ? (inSight ? isDark(stage, id) : room.dark) : undefined;
  return {
    id,
    name,
    x,
    y,
    width,
    height,
    layer,
    van: id === layout.van,
    dark,
    celsius: player.temperatures[id],
    marks,
  };
}

function seemsAt({ layout }: Stage, { room, offset }: Heard): Point {
  const { x, y } = centreOf(layout.room(room));
  return { x: x + offset[0], y: y + offset[1] };
}

function figuresSeen(stage: Stage, player: Player): MapFigure[] {
  const { hunt, layout } = stage;
  const at = (room: string): Point => centreOf(layout.room(room));
  const inSight = (room: string): boolean => player.taken || room === player.room;
  const others = living(hunt).filter(({ seat, room }) => seat !== player.seat && inSight(room));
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

function figureHeard(stage: Stage, heard: Heard): MapFigure {
  const person = recognised(stage, heard);
  const fresh = heard.recognition.status === 'recognised' && heard.recognition.at >= heard.at;
  const { x, y } = seemsAt(stage, heard);
  return person ? { x, y, kind: 'person', name: person.name, colour: person.colour, fresh } : { x, y, kind: 'blob' };
}

export function mapView(stage: Stage, player: Player): MapView {
  const { hunt, site, layout } = stage;
  const rooms: MapRoom[] = [];
  for (const room of site.rooms) {
    const layer = fogOver(stage, player, room.id);
    if (layer) rooms.push(mapRoom(stage, player, room, layer));
  }
  const wholePlan = player.taken || knows(player, 'site.plan');
  const doorKnown = (door: string[]): boolean =>
    door.every((room) => rooms.some(({ id }) => id === room)) &&
    (wholePlan || door.some((room) => player.seen.includes(room)));
  const heard = recentlyHeard(stage, player);
  return {
    rooms,
    doors: layout.doorways.filter(doorKnown),
    sounds: heard
      .filter(({ at }) => hunt.now - at < RINGS_LAST)
      .map((sound) => ({ loud: ['running', 'crash', 'knock'].includes(sound.sound), ...seemsAt(stage, sound) })),
    figures: [...figuresSeen(stage, player), ...heard.map((sound) => figureHeard(stage, sound))],
  };
}
