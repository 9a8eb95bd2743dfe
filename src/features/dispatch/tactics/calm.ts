import { type Action, centreOf, metresApart, type RoomId, SECOND } from '../../../engine/index.js';
import { perPlayer, type SeatContext } from '../../../players/hooks.js';
import { best } from '../../../players/player.js';
import { radioCall } from '../../radio/rules.js';
import { CLOSE, emfLevel } from '../../tools/emf/rules.js';
import { doorsOn } from '../plan.js';
import { COSTS, flareLights } from '../power.js';
import type { DeskView, PlanRoom } from '../view.js';

/** In tenths. The close of a round adds three or four. */
const NEAR_FURY = 6;
const SAY_AGAIN_AFTER = 40 * SECOND;
const ANSWER_WITHIN = 15 * SECOND;
/** Readings from different rooms are put together for this long, unless they stop agreeing. */
const READING_KEEPS = 20 * SECOND;

interface Reading {
  room: RoomId;
  emf: number;
  at: number;
}

const notes = perPlayer((): { said: Map<string, number>; answeredTo: number; readings: Reading[] } => ({
  said: new Map(),
  answeredTo: -1,
  readings: [],
}));

/** Nothing if it has said so lately. */
export function sayOnce(
  context: SeatContext,
  call: string,
  room?: RoomId,
  after = SAY_AGAIN_AFTER,
): Action | undefined {
  const [{ said }, { now }, key] = [notes(context), context.board, `${call}:${room}`];
  if (now - (said.get(key) ?? -after) < after) return undefined;
  said.set(key, now);
  return radioCall({ call, room });
}

/** The rooms that fit what the crew's meters have read. */
function triangulate(context: SeatContext, desk: DeskView): PlanRoom[] {
  const [own, { now }] = [notes(context), context.board];
  const fits = (haunt: PlanRoom, { room, emf }: Reading): boolean =>
    desk.rooms.some((from) => from.id === room && emfLevel(metresApart(centreOf(from), centreOf(haunt))) === emf);
  const fitting = (readings: Reading[]): PlanRoom[] =>
    desk.rooms.filter((haunt) => !haunt.van && readings.every((reading) => fits(haunt, reading)));
  const latest = desk.field.map(({ room, emf = 0 }) => ({ room, emf, at: now }));
  const all = [...own.readings.filter(({ at }) => now - at < READING_KEEPS), ...latest];
  own.readings = fitting(all).length > 0 ? all : latest;
  return fitting(own.readings);
}

/** The middle of the rooms that fit. */
function likeliest(desk: DeskView, rooms: PlanRoom[]): PlanRoom | undefined {
  return best(rooms, ({ id }) => -rooms.reduce((sum, other) => sum + doorsOn(desk, id, [other.id]), 0));
}

function coverNear(desk: DeskView, room: RoomId): PlanRoom | undefined {
  const withCover = desk.rooms.filter(({ places }) => places > 0);
  return best(withCover, ({ id, places }) => places / 10 - doorsOn(desk, id, [room]));
}

/** Each request from the field gets one answer. */
function answer(context: SeatContext, desk: DeskView, haunt: PlanRoom | undefined): Action | undefined {
  const { board } = context;
  const own = notes(context);
  const asked = board.calls?.find(
    ({ kind, at }) =>
      ['where', 'shelter', 'lights'].includes(kind) && at > own.answeredTo && board.now - at < ANSWER_WITHIN,
  );
  if (!asked) return undefined;
  own.answeredTo = asked.at;
  const { kind, room } = asked;
  if (kind === 'lights')
    return desk.cells < COSTS.lights ? radioCall({ call: 'flat' }) : flareLights({ room: room.id });
  const aim = kind === 'where' ? haunt : coverNear(desk, room.id);
  return radioCall(aim ? { call: kind === 'where' ? 'ghost' : 'hide', room: aim.id } : { call: 'no' });
}

export function pointToCover(context: SeatContext, desk: DeskView, rooms: RoomId[]): Action | undefined {
  for (const room of rooms) {
    const cover = coverNear(desk, room);
    const call = cover && sayOnce(context, 'hide', cover.id);
    if (call) return call;
  }
  return undefined;
}

/** Dispatch in the calm: it answers, then warns, and then points the way. */
export function guide(context: SeatContext, desk: DeskView): Action | undefined {
  const haunts = triangulate(context, desk);
  const haunt = likeliest(desk, haunts);
  const seeking = context.board.phase.status === 'investigation';
  const indoors = desk.field.filter(({ room }) => room !== context.board.base).map(({ room }) => room);
  const lost = seeking && haunts.length <= 2 && desk.field.every(({ emf = 0 }) => emf < CLOSE);
  return (
    answer(context, desk, haunt) ??
    (desk.activity >= NEAR_FURY ? pointToCover(context, desk, indoors) : undefined) ??
    (lost && haunt ? sayOnce(context, 'ghost', haunt.id) : undefined)
  );
}
