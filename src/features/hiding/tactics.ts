import type { Action, Handler } from '../../engine/index.js';
import { remarks } from '../../players/companions/hooks.js';
import { humanInRoom, speaksForAll } from '../../players/crewmates.js';
import { logLikelihood, presses, type SeatContext, stalkStep } from '../../players/hooks.js';
import { breakAway, canSayName } from '../stalk/tactics.js';
import type { PerilView } from '../stalk/view.js';
import { twinsUnparted } from '../veil/tactics.js';
import { holdBreath, peek, throwSomething } from './rules.js';

/** Ways of hiding that never read the panel. They are measured against the way that does. */
export const FIXED_HIDING = ['sit-tight', 'breath', 'throw', 'bolt'] as const;
export type FixedHiding = (typeof FIXED_HIDING)[number];

declare module '../../players/hooks.js' {
  interface Quirks {
    hiding?: FixedHiding;
  }
}

const ANSWERS = { listening: 'breath', rummaging: 'throw', passing: 'sit-tight' } as const;

function answer(context: SeatContext, peril: PerilView): Action | 'wait' | undefined {
  const { view, board, style, quirks } = context;
  const { hiding } = view;
  if (!hiding?.search) return undefined;
  const { manner, thrown, holding, peeked, beyond } = hiding.search;
  const lastSaying = board.phase.status === 'sending' && board.phase.said === board.phase.sayings - 1;
  if (lastSaying && canSayName(view)) return undefined;
  const curious = style === 'careful' && manner === 'passing' && !peeked && view.mayRead && twinsUnparted(context);
  if (curious && view.companion !== 'survivor') return peek();
  if (thrown || holding) return 'wait';
  const way = quirks.hiding ?? ANSWERS[manner];
  if (way === 'breath' && hiding.breaths > 0) return holdBreath();
  if (way === 'throw' && hiding.throws > 0 && beyond) return throwSomething();
  const bolts = way === 'bolt' || (way === 'throw' && !quirks.hiding && !humanInRoom(view));
  return (bolts && breakAway(view, peril)) || 'wait';
}

export const hidingTactics: Handler[] = [
  presses.add({ actions: [holdBreath, peek, throwSomething], kind: 'stalk', forced: true }),
  stalkStep.add(answer, 1),
  logLikelihood.add(
    ({ board: { glimpsed } }, { tell }) => glimpsed !== undefined && glimpsed !== tell && Number.NEGATIVE_INFINITY,
  ),
  remarks.add((context) => {
    const { glimpsed, phase } = context.board;
    const seen = glimpsed && phase.status === 'investigation' && speaksForAll(context.view);
    return [seen ? { topic: 'glimpse', about: context.t.nameOf('tell', `${glimpsed}.seen`), news: true } : undefined];
  }, 15),
];
