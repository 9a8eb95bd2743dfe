import type { Action, Opening, Player, Scene, Stage } from '../../engine/index.js';
import { field, forbidden, huntState, living, opened, preferring, underWay } from '../../engine/index.js';
import { vote } from '../ballot/rules.js';
import { isInvestigating } from '../ballot/state.js';
import { radio, request } from '../companions/rules.js';
import { crewmateView } from '../crew/view.js';
import { mark, strike } from '../journal/rules.js';
import { offAir } from '../radio/rules.js';
import { bearingOf, diceOf, nearestOf, twist } from './twist.js';

/** In place of the room of someone whom nobody can place. */
export const NOWHERE = '?';
const CALLED_IN = [mark, strike, vote];

/** The van, and two rooms well apart. */
export const reception = huntState('dead-radio', { rooms: field.ids });

function findSignal({ hunt, layout }: Scene, opening: Opening): void {
  const dice = diceOf(opening);
  const rooms = [layout.van];
  for (const _ of ['one', 'another']) {
    const apart = preferring(layout.indoors, ({ id }) => rooms.every((room) => layout.doors(room, id) >= 3));
    rooms.push(dice.pick(apart).id);
  }
  reception.start(hunt, { rooms });
}

/** The taken have no need of a radio. */
function hasSignal({ hunt }: Stage, player: Player): boolean {
  return !underWay(hunt) || player.taken || reception(hunt).rooms.includes(player.room);
}

function beside({ hunt }: Stage, player: Player): Player[] {
  return living(hunt).filter(({ seat, room }) => seat !== player.seat && room === player.room);
}

/** Whoever is in the same room can still be spoken to. */
function needsSignal(stage: Stage, player: Player, action: Action): boolean {
  const asked = request.read(action)?.seat;
  if (asked !== undefined) return !beside(stage, player).some(({ seat }) => seat === asked);
  if (action.kind === radio.kind) return beside(stage, player).length === 0;
  return CALLED_IN.some(({ kind }) => kind === action.kind);
}

export const deadRadio = twist(
  {
    id: 'dead-radio',
    multiplier: 1.1,
    opensAt: 'listener',
    screens: ['journal', 'suspects', 'confirm', 'crew'],
    feel(stage, player) {
      if (!isInvestigating(stage.hunt)) return undefined;
      const { rooms } = reception(stage.hunt);
      const notes = rooms.map((room) => ({ room, note: 'door-signal' }) as const);
      if (hasSignal(stage, player)) return { line: 'twist-dead-radio.signal', notes };
      const bearing = bearingOf(stage, player, nearestOf(stage, player.room, rooms) ?? stage.layout.van);
      return { line: 'twist-dead-radio.none', bearing, notes };
    },
  },
  [
    opened.add(findSignal),
    offAir.add((stage, player) => !hasSignal(stage, player)),
    forbidden.add(
      (stage, player, action) => !hasSignal(stage, player) && needsSignal(stage, player, action) && 'no-signal',
    ),
    crewmateView.add(
      (stage, player) => !hasSignal(stage, player) && beside(stage, player).length === 0 && { room: NOWHERE },
    ),
  ],
  reception,
);
