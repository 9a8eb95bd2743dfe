import type { Action, Handler, PlayerView } from '../../engine/index.js';
import { presses, type SeatContext, stalkStep, unlessWaiting } from '../../players/hooks.js';
import { best } from '../../players/player.js';
import { carries } from '../bag/state.js';
import { sayName } from '../sending/rules.js';
import { knownDistances } from '../site/tactics.js';
import type { DoorView } from '../site/view.js';
import { emfOf } from '../tools/emf/rules.js';
import { hide, keepStill, knock, run } from './peril.js';
import type { PerilView } from './view.js';

function indoors({ room }: PlayerView): DoorView[] {
  return room.doors.filter(({ van }) => !van);
}

/** Whether something that is not the crew has just been heard in a room. */
export function heardIn({ heard }: PlayerView, room: string): boolean {
  return heard.some(({ who, place }) => !who && place.kind === 'in' && place.id === room);
}

function shelter(view: PlayerView, door: DoorView): number {
  const heardThere = heardIn(view, door.id);
  return (door.hiding ? 6 : 0) + (door.dark ? 2 : 0) - (door.deadEnd ? 2 : 0) - (heardThere ? 10 : 0);
}

export function breakAway(view: PlayerView, { escape: odds }: PerilView): Action | undefined {
  // What lies beyond only settles a choice between equal odds.
  const door = best(indoors(view), (way) => (odds?.doors[way.id] ?? 0) + shelter(view, way) / 100);
  return door && run({ room: door.id });
}

export function canSayName({ sending }: PlayerView): boolean {
  return sending !== undefined && sending.obstacle === undefined;
}

/** They have called it up, so it is some way off, and speaking again would give a hiding place away. */
export function aboutToSpeak({ sending, board: { phase } }: PlayerView): boolean {
  return sending?.obstacle === 'not-listening-yet' && phase.status === 'sending' && phase.said > 0;
}

/** For a carrier who has been chased off with the name half said. */
function wayBackToLair(view: PlayerView): Action | undefined {
  const { sending, board } = view;
  const halfSaid = board.phase.status === 'sending' && board.phase.said > 0 && carries(view, 'keepsake');
  const door = halfSaid && sending?.readyAt === undefined ? sending?.door?.id : undefined;
  return door && !heardIn(view, door) ? run({ room: door }) : undefined;
}

/** The best gamble on the panel, by the chances that it shows. */
export function survive(view: PlayerView, peril: PerilView): Action | undefined {
  const { phase } = view.board;
  const lastSaying = phase.status === 'sending' && phase.said === phase.sayings - 1;
  if (peril.escape) return canSayName(view) ? sayName() : breakAway(view, peril);
  if (canSayName(view) && (lastSaying || emfOf(view) < 5)) return sayName();

  const back = wayBackToLair(view);
  if (back && emfOf(view) < 4) return back;

  const { posture } = peril;
  if (posture.status === 'hidden' && !posture.blown) return undefined;
  const place = peril.places.find(({ used }) => !used);
  if (place && !aboutToSpeak(view)) return hide({ place: place.id });
  if (posture.status === 'still') return undefined;

  const holdingTheRoom = view.sending?.obstacle === 'not-listening-yet' || view.sending?.obstacle === 'too-soon';
  const door = best(indoors(view), (way) => shelter(view, way));
  const worthTheNoise = door?.hiding && shelter(view, door) > 0 && (peril.stalkAt !== undefined || emfOf(view) < 4);
  return worthTheNoise && !holdingTheRoom ? run({ room: door.id }) : keepStill();
}

export function liveThrough(context: SeatContext, peril: PerilView): Action | undefined {
  return unlessWaiting(stalkStep.first(context, peril) ?? survive(context.view, peril));
}

/** Carries on as if there were no stalk, until it has been found. */
export function blunder(view: PlayerView, peril: PerilView): Action | undefined {
  if (canSayName(view)) return sayName();
  return peril.escape ? breakAway(view, peril) : wayBackToLair(view);
}

/** The taken knock as far from the living as they can. */
export function lureAway(view: PlayerView): Action | undefined {
  // In a divided crew they cannot see where the living are.
  if (view.board.threat === 'calm' || view.board.divided || view.spirit?.nextKnockAt !== undefined) return undefined;
  const occupied = view.map.rooms.filter(({ name }) =>
    view.board.crew.some(({ room, taken }) => !taken && room === name),
  );
  const distances = occupied.map(({ id }) => knownDistances(view, id));
  const rooms = view.map.rooms.filter(({ van }) => !van);
  const room = best(rooms, ({ id }) => Math.min(...distances.map((doors) => doors.get(id) ?? 0)));
  return room && knock({ room: room.id });
}

export const stalkTactics: Handler[] = [
  presses.add({ actions: [run, hide, keepStill, knock], kind: 'stalk', forced: true }),
];
