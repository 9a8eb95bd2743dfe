import {
  centreOf,
  type Handler,
  type HuntTime,
  type Player,
  type Point,
  type RoomId,
  type Stage,
  seatView,
} from '../../engine/index.js';
import { identityOf } from '../crew/roster.js';
import { fogOver } from '../site/fog.js';
import type { MapFigure, MapView } from '../site/map-view.js';
import { characterFor } from '../talk/state.js';
import { type Heard, hearer, SOUND_LASTS } from './rules.js';

declare module '../../engine/view.js' {
  interface PlayerView {
    heard: HeardView[];
  }
}

export interface HeardView {
  sound: string;
  at: HuntTime;
  /** The room, if the player knows it, and otherwise the next room in that direction. */
  place: { kind: 'here' } | { kind: 'in' | 'beyond'; id: string; name: string };
  /** Only once recognised. */
  who?: string;
  pending?: { msLeft: number };
}

const RINGS_LAST = 1500;

function recentlyHeard({ hunt }: Stage, player: Player): Heard[] {
  return hearer(player).heard.filter(({ at }) => hunt.now - at < SOUND_LASTS);
}

function recognised(stage: Stage, { source, recognition }: Heard): { name: string; colour: string } | undefined {
  if (recognition.status !== 'recognised' || source === 'ghost') return undefined;
  if (typeof source === 'string') return characterFor(stage, source);
  const { callSign, colour } = identityOf(source);
  return { name: callSign, colour };
}

export function placeHeard(stage: Stage, player: Player, room: RoomId): HeardView['place'] {
  if (room === player.room) return { kind: 'here' };
  const { layout } = stage;
  const known = fogOver(stage, player, room) !== undefined;
  const { id, name } = layout.room(known ? room : (layout.towards(player.room, room) ?? player.room));
  return { kind: known ? 'in' : 'beyond', id, name };
}

function heardView(stage: Stage, player: Player, heard: Heard): HeardView {
  const { hunt } = stage;
  return {
    sound: heard.sound,
    at: heard.at,
    place: placeHeard(stage, player, heard.room),
    who: recognised(stage, heard)?.name,
    pending: heard.recognition.status === 'pending' ? { msLeft: heard.recognition.dueAt - hunt.now } : undefined,
  };
}

function seemsAt({ layout }: Stage, { room, offset }: Heard): Point {
  const { x, y } = centreOf(layout.room(room));
  return { x: x + offset[0], y: y + offset[1] };
}

function figureHeard(stage: Stage, heard: Heard): MapFigure {
  const person = recognised(stage, heard);
  const fresh = heard.recognition.status === 'recognised' && heard.recognition.at >= heard.at;
  const { x, y } = seemsAt(stage, heard);
  return person ? { x, y, kind: 'person', name: person.name, colour: person.colour, fresh } : { x, y, kind: 'blob' };
}

export function heardOnMap(stage: Stage, player: Player): Pick<MapView, 'sounds' | 'figures'> {
  const heard = recentlyHeard(stage, player);
  return {
    sounds: heard
      .filter(({ at }) => stage.hunt.now - at < RINGS_LAST)
      .map((sound) => ({
        loud: ['running', 'crash', 'knock', 'scream'].includes(sound.sound),
        ...seemsAt(stage, sound),
      })),
    figures: heard.map((sound) => figureHeard(stage, sound)),
  };
}

export const hearingViews: Handler[] = [
  seatView.add((stage, player) => ({
    heard: recentlyHeard(stage, player).map((heard) => heardView(stage, player, heard)),
  })),
];
