import { type Action, type RoomId, SECOND } from '../../../engine/index.js';
import type { SeatContext } from '../../../players/hooks.js';
import { best } from '../../../players/player.js';
import { doorsOn } from '../plan.js';
import { boltRoom, COSTS, flareLights, LIGHTS, sweep } from '../power.js';
import type { DeskView, FieldView } from '../view.js';
import { pointToCover, sayOnce } from './calm.js';

/** Nothing older says where it is now. */
const SIGHTING_KEEPS = 6 * SECOND;
const NOT_WORTH_A_CELL = 5 * SECOND;
const TELL_AGAIN_AFTER = 15 * SECOND;
/** Doors from the blip within which someone is about to be searched for. */
const THREATENED_WITHIN = 2;

function lastSeen({ board }: SeatContext, { blip, pings }: DeskView): RoomId[] | undefined {
  const exact = pings.findLast(({ from, faint }) => !faint && from !== 'bolt');
  const latest = exact && exact.at + 3 * SECOND > (blip?.at ?? 0) ? { rooms: [exact.room], at: exact.at } : blip;
  return latest && board.now - latest.at < SIGHTING_KEEPS ? latest.rooms : undefined;
}

/** Whoever is not hidden, has called for help or is carrying the keepsake can least afford a search. */
function need({ board }: SeatContext, desk: DeskView, { seat, posture }: FieldView): number {
  const called = board.calls?.some(
    (call) => call.kind === 'help' && call.seat === seat && call.at >= (desk.warnedAt ?? 0),
  );
  const speaking = board.phase.status === 'sending' && board.phase.carrier === seat;
  return Number(posture !== 'hidden') + Number(called ?? false) + Number(speaking);
}

/** An empty room that it will see lit, and that takes it away from everyone. */
function decoy(desk: DeskView, seen: RoomId[], crew: RoomId[]): RoomId | undefined {
  const gap = Math.min(...seen.map((room) => doorsOn(desk, room, crew)));
  const rooms = desk.rooms.filter(
    ({ id, van }) =>
      !van &&
      !seen.includes(id) &&
      doorsOn(desk, id, crew) > gap &&
      doorsOn(desk, id, seen) <= LIGHTS.doors - 1 + Number(seen.length === 1),
  );
  return best(rooms, ({ id }) => doorsOn(desk, id, crew))?.id;
}

/** Dispatch in a warning or a stalk. */
export function defend(context: SeatContext, desk: DeskView): Action | undefined {
  const { board } = context;
  const field = desk.field.filter(({ posture }) => posture !== undefined);
  const crew = field.map(({ room }) => room);
  const seen = lastSeen(context, desk);
  const left = board.threat === 'stalk' ? (desk.until ?? 0) - board.now : Number.POSITIVE_INFINITY;
  if (field.length === 0 || left < NOT_WORTH_A_CELL || field.some(({ posture }) => posture === 'found'))
    return undefined;
  const inTheOpen = field.filter(({ posture }) => posture !== 'hidden').map(({ room }) => room);
  if (!seen && !desk.sweeping && desk.cells >= COSTS.sweep + COSTS.bolt) return sweep();
  if (board.threat === 'warning') return pointToCover(context, desk, inTheOpen);

  const inReach = field.filter(({ room }) => !seen || doorsOn(desk, room, seen) <= THREATENED_WITHIN);
  const target = best(inReach, (one) => need(context, desk, one) - (seen ? doorsOn(desk, one.room, seen) / 2 : 0));
  const worthIt = target && (need(context, desk, target) > 0 || desk.cells >= COSTS.bolt * 2);
  if (target && worthIt && !desk.bolted && !desk.lit && desk.cells >= COSTS.bolt) {
    const outside = seen ? !seen.includes(target.room) : !desk.sweeping;
    if (outside) return boltRoom({ room: target.room });
    const room = seen && decoy(desk, seen, crew);
    if (room) return flareLights({ room });
  }
  if (desk.cells < COSTS.bolt && inReach.some((one) => need(context, desk, one) > 0)) {
    const warning = sayOnce(context, 'flat');
    if (warning) return warning;
  }
  return seen?.[0] && (desk.bolted || desk.cells < COSTS.bolt)
    ? sayOnce(context, 'ghost', seen[0], TELL_AGAIN_AFTER)
    : undefined;
}
