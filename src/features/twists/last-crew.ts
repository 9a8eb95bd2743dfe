import { z } from 'zod';
import type { Opening, Player, Scene } from '../../engine/index.js';
import { forbidden, huntState, noticeKind, opened, seatSettled } from '../../engine/index.js';
import { isInvestigating } from '../ballot/state.js';
import { began, setsOut } from '../crew/state.js';
import { KIT } from '../habits/content.js';
import { kit, MEETINGS, noSpareKit, packKit } from '../habits/kit.js';
import { learn } from '../talk/state.js';
import { diceOf, twist } from './twist.js';

/** The pieces that have yet to be picked up. */
export const strewn = huntState('last-crew', {
  pieces: z.array(z.object({ piece: z.enum(KIT), room: z.string() })).default([]),
});

export const recovered = noticeKind('recovered', { piece: z.enum(KIT) });

/** Dead ends first, so that most pieces cost a detour. */
function scatter({ hunt, layout }: Scene, opening: Opening): void {
  const dice = diceOf(opening);
  const doors = (room: string): number => Math.min(3, layout.room(room).exits.length);
  const rooms = dice.shuffled(layout.indoors.map(({ id }) => id)).sort((one, other) => doors(one) - doors(other));
  const pieces = dice
    .shuffled(KIT)
    .map((piece, index) => ({ piece, room: rooms[index % rooms.length] ?? layout.entrance }));
  strewn.start(hunt, { pieces });
}

function pickUp({ hunt }: Scene, player: Player): void {
  const own = strewn(hunt);
  const found = isInvestigating(hunt) && own.pieces.find(({ room }) => room === player.room);
  if (!found) return;
  const { piece } = found;
  own.pieces = own.pieces.filter((other) => other.piece !== piece);
  kit(hunt).carried.push(piece);
  recovered.give(player, { piece });
}

export const lastCrew = twist(
  {
    id: 'last-crew',
    multiplier: 1.15,
    opensAt: 'night-porter',
    screens: ['kit'],
    feel({ hunt }) {
      const { pieces } = strewn(hunt);
      if (!isInvestigating(hunt) || pieces.length === 0) return undefined;
      const notes = pieces.map(({ piece, room }) => ({ room, note: `test-${piece}` }) as const);
      // It is a long line, and is always on the Kit's screen.
      return { line: 'twist-last-crew.lying', notes, weight: 'faint' };
    },
  },
  [
    opened.add(scatter),
    // Not before, so that what was packed in the lobby is still there if another contract is taken.
    began.add(({ hunt }) => kit.start(hunt, { worn: Object.fromEntries(KIT.map((piece) => [piece, MEETINGS - 1])) })),
    setsOut.add((scene, player) => learn(scene, player, 'site.plan', 'floor-plan')),
    noSpareKit.add(() => true),
    forbidden.add((_stage, _player, { kind }) => kind === packKit.kind && 'kit-is-inside'),
    seatSettled.add(pickUp),
  ],
  strewn,
);
