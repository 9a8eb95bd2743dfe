import type { Action, Ghost, Handler } from '../../engine/index.js';
import { remarks } from '../../players/companions/hooks.js';
import { humanSeated } from '../../players/crewmates.js';
import { SURE, type Suspect, suspects, unread } from '../../players/deduction.js';
import type { SeatContext } from '../../players/hooks.js';
import {
  askedEnough,
  doubts,
  logLikelihood,
  presses,
  questionStep,
  sureEnough,
  tooSoonToName,
  twinStep,
  unlessWaiting,
} from '../../players/hooks.js';
import { carries } from '../bag/state.js';
import { pickUp } from '../bag/tactics.js';
import { vote } from '../ballot/rules.js';
import { evidenceKinds } from './evidence.js';
import { mark } from './rules.js';

/** With this little time left, a player names its best guess. */
const LAST_CALL_MS = 200_000;
const SURE_ENOUGH_TO_SAY = 0.9;

const hasVoted = ({ view, board }: SeatContext): boolean => board.ballot.votes.some(({ seat }) => seat === view.seat);

/** The next step towards whatever evidence is missing. */
export function gather(context: SeatContext): Action | undefined {
  const { view, board, style } = context;
  if (hasVoted(context)) return undefined;
  const wanted = style === 'one-tool' || view.wordsToDrawOut > 0 ? [] : unread(context);
  const ids = wanted.map(({ id }) => id);
  const found = !view.room.van && pickUp(view, ids);
  if (found) return found;
  const held = wanted.filter(({ id }) => carries(view, id));
  const loaded = held.find(({ supply }) => supply?.left(board) !== 0);
  if (loaded) return loaded.step(context);
  const parting = style !== 'one-tool' && view.wordsToDrawOut === 0 ? twinStep.first(context) : undefined;
  return unlessWaiting(held[0]?.supply?.fetch(context) ?? parting ?? questionStep.first(context));
}

function satisfied(context: SeatContext, { ghost, chance }: Suspect): boolean {
  const sure = chance >= sureEnough.apply(SURE, context);
  if (askedEnough.first(context)) return context.style === 'one-tool' || sure;
  return context.style !== 'one-tool' && sure && !unread(context).length && !doubts.first(context, ghost);
}

/** Once the evidence is in: the next mark to make in the Journal, and then the vote. */
export function verdict(context: SeatContext): Action | undefined {
  const { journal, phase, endsAt, now } = context.board;
  const [likeliest] = suspects(context);
  if (!likeliest || hasVoted(context) || phase.status !== 'investigation') return undefined;
  const { ghost } = likeliest;
  if (endsAt - now < LAST_CALL_MS) return vote({ ghost: ghost.id });
  if (!satisfied(context, likeliest)) return undefined;
  for (const kind of evidenceKinds.all(context)) {
    const finding = kind.shown ? journal.shown[kind.id] : kind.of(ghost);
    // Under the veil, the Journal has no menus for the instruments.
    if (kind.shown && context.board.veil) continue;
    if (journal.marks[kind.id] !== finding) return mark({ marks: { [kind.id]: finding } });
  }
  return vote({ ghost: ghost.id });
}

export function conclude(context: SeatContext): Action | undefined {
  return tooSoonToName.first(context) ? undefined : verdict(context);
}

export function isConclusive(context: SeatContext): boolean {
  return unread(context).length === 0 && (suspects(context)[0]?.chance ?? 0) >= SURE_ENOUGH_TO_SAY;
}

function ruledOut(context: SeatContext, ghost: Ghost): boolean {
  const { shown } = context.board.journal;
  return evidenceKinds.all(context).some((kind) => shown[kind.id] && shown[kind.id] !== kind.of(ghost));
}

export const journalTactics: Handler[] = [
  presses.add({ actions: [mark], kind: 'journal', path: ['journal'], stays: true }),
  presses.add({ actions: [vote], kind: 'journal', path: ['journal', 'confirm'] }),
  logLikelihood.add((context, ghost) => ruledOut(context, ghost) && Number.NEGATIVE_INFINITY),
  remarks.add((context) => {
    const naming = context.board.phase.status === 'investigation' && humanSeated(context.view);
    return [naming && isConclusive(context) && { topic: 'enough' }];
  }, 30),
];
