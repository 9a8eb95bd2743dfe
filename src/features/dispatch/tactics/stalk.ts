import { type Action, type RoomId, SECOND } from '../../../engine/index.js';
import type { SeatContext } from '../../../players/hooks.js';
import { best } from '../../../players/player.js';
import { lastHeard } from '../../radio/tactics.js';
import { doorsOn } from '../plan.js';
import { boltRoom, COSTS, flareLights, LIGHTS, sweep } from '../power.js';
import type { DeskView, FieldView } from '../view.js';
import { pointToCover, sayOnce } from './calm.js';

/** Nothing older says where it is now. */
const SIGHTING_KEEPS = 6 * SECOND;
const NOT_WORTH_A_CELL = 4 * SECOND;
const TELL_AGAIN_AFTER = 20 * SECOND;
/** Doors from the blip within which someone is about to be searched for. */
const THREATENED_WITHIN = 2;

function lastSeen({ board }: SeatContext, { blip, pings }: DeskView): RoomId[] | undefined {
  const exact = pings.findLast(({ from, faint }) => !faint && from !== 'bolt');
  const latest = exact && exact.at + 3 * SECOND > (blip?.at ?? 0) ? { rooms: [exact.room], at: exact.at } : blip;
  return latest && board.now - latest.at < SIGHTING_KEEPS ? latest.rooms : undefined;
}

/** Whoever is not hidden, or has called for help, can least afford a search. */
function need({ board }: SeatContext, desk: DeskView, { seat, posture }: FieldView): number {
  const called = board.calls?.some((call) => call.seat === seat && call.at >= (desk.warnedAt ?? 0));
  return Number(posture !== 'hidden') + Number(called ?? false);
}

/** An empty room that it is sure to see lit, as far from everyone as can be. */
function decoy(desk: DeskView, seen: RoomId[]): RoomId | undefined {
  const crew = desk.field.map(({ room }) => room);
  const rooms = desk.rooms.filter(
    ({ id, van }) =>
      !van && ![...seen, ...crew].includes(id) && seen.every((room) => doorsOn(desk, id, [room]) <= LIGHTS.doors),
  );
  return best(rooms, ({ id }) => doorsOn(desk, id, crew))?.id;
}

function drawOff(desk: DeskView, seen: RoomId[]): Action | undefined {
  const room = !desk.lit && desk.cells >= COSTS.lights && decoy(desk, seen);
  return room ? flareLights({ room }) : undefined;
}

/** The last of the battery is kept for a call from someone who is being searched for. */
function protect(context: SeatContext, desk: DeskView, field: FieldView[], seen?: RoomId[]): Action | undefined {
  const needIn = (room: RoomId): number =>
    field.reduce((sum, one) => sum + (one.room === room ? need(context, desk, one) + 0.4 : 0), 0);
  const doorsTo = (room: RoomId): number => (seen ? doorsOn(desk, room, seen) : 1);
  const threatened = field.map(({ room }) => room).filter((room) => doorsTo(room) <= THREATENED_WITHIN);
  const room = best(threatened, (one) => needIn(one) - doorsTo(one) / 2);
  if (!room || desk.bolted || desk.lit || desk.cells < COSTS.bolt) return undefined;
  if ((needIn(room) < 1 || !seen) && desk.cells < COSTS.bolt + COSTS.lights) return undefined;
  if (seen?.includes(room)) return drawOff(desk, seen);
  return seen || !desk.sweeping ? boltRoom({ room }) : undefined;
}

/** Dispatch in a warning or a stalk. */
export function defend(context: SeatContext, desk: DeskView): Action | undefined {
  const { board } = context;
  const field = desk.field.filter(({ posture }) => posture !== undefined);
  const seen = lastSeen(context, desk);
  if (field.length === 0 || field.some(({ posture }) => posture === 'found')) return undefined;
  const trapped = lastHeard(context, ['trapped'], SIGHTING_KEEPS);
  const answered = desk.pings.some(({ at, faint }) => !faint && at > (trapped?.at ?? 0));
  const rescue = trapped && !answered && drawOff(desk, [trapped.room.id]);
  if (rescue) return rescue;
  if (board.threat === 'stalk' && (desk.until ?? 0) - board.now < NOT_WORTH_A_CELL) return undefined;
  if (!seen && !desk.sweeping && !desk.bolted && desk.cells >= COSTS.sweep + COSTS.bolt + COSTS.lights) return sweep();
  const inTheOpen = field.flatMap(({ room, posture }) => (posture === 'exposed' ? room : []));
  if (board.threat === 'warning') return pointToCover(context, desk, inTheOpen);
  const [sighted] = seen ?? [];
  return (
    protect(context, desk, field, seen) ??
    (desk.cells < COSTS.bolt ? sayOnce(context, 'flat') : undefined) ??
    (sighted && desk.bolted ? sayOnce(context, 'ghost', sighted, TELL_AGAIN_AFTER) : undefined)
  );
}
