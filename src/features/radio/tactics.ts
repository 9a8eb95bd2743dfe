import { type Action, type Handler, SECOND } from '../../engine/index.js';
import { overridingStep, perPlayer, presses, type SeatContext, towardsGhost } from '../../players/hooks.js';
import { move } from '../site/rules.js';
import { walkTowards } from '../site/tactics.js';
import { CLOSE, emfOf } from '../tools/emf/rules.js';
import { type CallView, radioCall } from './rules.js';

const SIGHTING_KEEPS = 25 * SECOND;
/** If no warning has come by then, they go back to work. */
const COVER_KEEPS = 15 * SECOND;
const DOORS_TO_COVER = 2;

const followed = perPlayer(() => ({ at: -1 }));

/** The latest call of one of these kinds from someone else, if it is no older than this. */
export function lastHeard({ view, board }: SeatContext, kinds: string[], keeps: number): CallView | undefined {
  return board.calls?.findLast(
    ({ kind, seat, at }) => kinds.includes(kind) && seat !== view.seat && board.now - at < keeps,
  );
}

function followSighting(context: SeatContext): Action | undefined {
  const { view } = context;
  const call = lastHeard(context, ['ghost', 'here'], SIGHTING_KEEPS);
  if (!call || followed(context).at === call.at) return undefined;
  if (view.room.id === call.room.id) followed(context).at = call.at;
  return emfOf(view) < CLOSE ? walkTowards(view, call.room.id) : undefined;
}

/** Whoever has somewhere to hide where they stand carries on. */
function takeCover(context: SeatContext): Action | false {
  const { view, board } = context;
  if (board.threat !== 'calm' || view.spirit || view.journey || view.room.van || view.sending) return false;
  if (!lastHeard(context, ['cover', 'hide'], COVER_KEEPS)) return false;
  if (view.map.rooms.some(({ layer, marks }) => layer === 'here' && marks.includes('hiding'))) return false;
  const way = view.room.ways.find(({ hiding, rooms }) => hiding && rooms <= DOORS_TO_COVER);
  return way !== undefined && move({ room: way.id });
}

export const radioTactics: Handler[] = [
  presses.add({ actions: [radioCall], path: ({ peril }) => (peril ? [] : ['radio']), silent: true }),
  towardsGhost.add(followSighting, -1),
  overridingStep.add(takeCover, 1),
];
