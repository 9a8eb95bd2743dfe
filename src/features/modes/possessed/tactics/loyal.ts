import { type Action, SECOND } from '../../../../engine/index.js';
import { suspects } from '../../../../players/deduction.js';
import type { SeatContext } from '../../../../players/hooks.js';
import { report } from '../readings.js';
import { accuse, callSeance } from '../seance.js';
import { liars } from './beliefs.js';

/** How sure a player must be to bind someone: with an innocent to spare, and without. */
const TO_BIND = { first: 0.3, last: 0.7 };
/** A séance is worth its time if the name is in more doubt than this, or the liar in less. */
const SETTLED = 0.9;
const WAIT_FOR_REPORT = 25 * SECOND;
/** After this long with nothing new, whoever has a reading left is not going to use it. */
const PATIENCE = 75 * SECOND;

export function tellTruth({ view: { side } }: SeatContext): Action | undefined {
  const due = side?.cannotReport ? undefined : side?.readings.find(({ reported }) => !reported);
  return due && report({ source: due.source, finding: due.finding });
}

function accused(context: SeatContext): { seat: number; chance: number } | undefined {
  const [likeliest] = liars(context);
  const anyBound = context.board.hearsay?.verdicts.some(({ bound }) => bound !== undefined);
  return likeliest && likeliest.chance >= (anyBound ? TO_BIND.last : TO_BIND.first) ? likeliest : undefined;
}

export const voteInSeance = (context: SeatContext): Action => accuse({ seat: accused(context)?.seat });

/** Someone is about to see a test, or to say what it showed. */
export function awaitsReport({ board }: SeatContext): boolean {
  const tests = board.hearsay?.tests ?? [];
  return tests.some(({ metAt, reported }) => metAt !== undefined && !reported && board.now - metAt < WAIT_FOR_REPORT);
}

export function hasRunDry({ board }: SeatContext): boolean {
  const { reports = [], verdicts = [] } = board.hearsay ?? {};
  return reports.length > 0 && board.now - Math.max(...[...reports, ...verdicts].map(({ at }) => at)) > PATIENCE;
}

/** For a player who would otherwise name the ghost now. */
export function wantsSeance(context: SeatContext): Action | undefined {
  const { view, board } = context;
  const likeliest = !view.side?.cannotCall && accused(context);
  if (!likeliest) return undefined;
  const last = board.hearsay?.verdicts.at(-1);
  const newsSince = [...(board.hearsay?.reports ?? []), ...(board.hearsay?.traces ?? [])].some(
    ({ at }) => !last || at > last.at,
  );
  const inDoubt = (suspects(context)[0]?.chance ?? 0) < SETTLED;
  return (newsSince || last?.bound !== undefined) && (inDoubt || likeliest.chance >= SETTLED)
    ? callSeance()
    : undefined;
}
