import type { Hunt, Opening, Player, RoomId, Scene } from '../../engine/index.js';
import { didDeed, doorsFrom, field, forbidden, huntState, notify, opened, preferring } from '../../engine/index.js';
import { KIT } from '../habits/content.js';
import { setTest } from '../habits/kit.js';
import { makeNoise } from '../hearing/rules.js';
import { rounds } from '../rounds/rules.js';
import { traces, walker } from '../site/state.js';
import { bearingOf, diceOf, twist } from './twist.js';

export const FIRST_FLOODED = 3;
/** It takes one more room every this many rounds, up to this share of them. */
const ROUNDS_A_ROOM = 2;
const MOST_FLOODED = 0.45;

/** In the order that the water takes them. */
export const lowRooms = huntState('flood', { rooms: field.ids });

export function flooded(hunt: Hunt): RoomId[] {
  return lowRooms(hunt).rooms.slice(0, FIRST_FLOODED + Math.floor(rounds(hunt).round / ROUNDS_A_ROOM));
}

function chooseWing({ hunt, layout }: Scene, opening: Opening): void {
  const { van, entrance, indoors } = layout;
  const source = diceOf(opening).pick(preferring(indoors, ({ id }) => layout.doors(van, id) >= 4)).id;
  const spread = doorsFrom(source, (room) => layout.indoorExits(room).filter((exit) => exit !== entrance));
  lowRooms.start(hunt, { rooms: [...spread.keys()].slice(0, Math.ceil(indoors.length * MOST_FLOODED)) });
}

/** The notice also stops a journey at the first wet room. */
function splash(scene: Scene, player: Player): void {
  const wet = flooded(scene.hunt);
  if (!wet.includes(player.room)) return;
  makeNoise(scene, player, 'splash', 'loud');
  if (!player.notice && !wet.includes(walker(player).cameFrom ?? '')) notify(player, 'waded-in');
}

export const flood = twist(
  {
    id: 'flood',
    multiplier: 1.1,
    opensAt: 'visitor',
    screens: ['kit'],
    feel(stage, player) {
      const { hunt, layout } = stage;
      const wet = flooded(hunt);
      const notes = wet.map((room) => ({ room, note: 'door-flooded' }) as const);
      const beside = layout.room(player.room).exits.filter((exit) => wet.includes(exit));
      const values = {
        here: wet.includes(player.room),
        count: beside.length,
        rooms: beside.map((id) => layout.room(id).name),
      };
      if (!wet.includes(hunt.ghost.room))
        return {
          line: 'twist-flood.water',
          values,
          notes,
          weight: values.here || beside.length > 0 ? undefined : 'faint',
        };
      const bearing = bearingOf(stage, player, hunt.ghost.room);
      return { line: 'twist-flood.wading', values, notes, bearing, weight: 'urgent' };
    },
  },
  [
    opened.add(chooseWing),
    traces.add(({ hunt }, room) => flooded(hunt).includes(room) && 'trace-flood'),
    didDeed.add((scene, player, deed) => deed === 'entered' && splash(scene, player)),
    forbidden.add(({ hunt }, { room }, action) => {
      const test = setTest.read(action)?.test;
      return KIT.some((piece) => piece === test) && flooded(hunt).includes(room) && 'under-water';
    }),
  ],
  lowRooms,
);
