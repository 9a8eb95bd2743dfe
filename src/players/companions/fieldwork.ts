import type { Action } from '../../engine/index.js';
import { carries } from '../../features/bag/state.js';
import { fetchSpare } from '../../features/bag/tactics.js';
import { gather } from '../../features/journal/tactics.js';
import { move } from '../../features/site/rules.js';
import { humanInRoom, livingHumans } from '../crewmates.js';
import { unread } from '../deduction.js';
import { type Instrument, instruments } from '../hooks.js';
import { type CompanionContext, leavesQuestions } from './hooks.js';

/** The instruments that it carries and the Journal is waiting for. */
export function readingsDue(context: CompanionContext): Instrument[] {
  const { view } = context;
  return view.wordsToDrawOut > 0 ? [] : unread(context).filter(({ id }) => carries(view, id));
}

export const hasFreeReading = (context: CompanionContext): boolean =>
  readingsDue(context).some(({ supply }) => !supply);

/** The next step towards missing evidence, if that is this companion's to take. */
export function nextMeasurement(context: CompanionContext, requested: boolean): Action | undefined {
  const { view, board } = context;
  if (board.threat !== 'calm' || view.spirit) return undefined;
  const guest = livingHumans(view).length > 0;
  const step = view.stance === 'careful' ? gather(guest ? asGuest(context, requested) : context) : undefined;
  if (!guest) return replaceLostTool(context) ?? step;
  const mayQuestion = view.mood === 'calm' && !humanInRoom(view) && !leavesQuestions.first(context);
  return requested || hasFreeReading(context) || step?.kind === move.kind || mayQuestion ? step : undefined;
}

/** Hides what is the humans' to touch: whatever lies about, and supplies that they have not asked it to spend. */
function asGuest(context: CompanionContext, requested: boolean): CompanionContext {
  const { view, board } = context;
  const allowed = instruments.all(context).filter(({ supply }) => !supply || (requested && supply.left(board) > 0));
  const bag = view.bag.filter(({ item }) => allowed.some(({ id }) => id === item));
  return { ...context, view: { ...view, bag, room: { ...view.room, things: [] } } };
}

/** Once someone has been taken or has stayed behind, a tool may have gone with them. */
function replaceLostTool(context: CompanionContext): Action | undefined {
  const { view, board } = context;
  const inField = board.crew.filter(({ taken, staysBehind }) => !taken && !staysBehind);
  const first = inField[0]?.seat === view.seat;
  if (!first || view.wordsToDrawOut > 0 || inField.length === board.crew.length) return undefined;
  if (view.room.id !== board.base && hasFreeReading(context)) return undefined;
  const lost = unread(context).find(({ id }) => !carries(view, id));
  return lost && fetchSpare(view, lost.id);
}
