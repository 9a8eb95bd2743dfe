import type { Action, Handler } from '../../../engine/index.js';
import type { SeatContext } from '../../../players/hooks.js';
import {
  figures,
  interludeStep,
  isKnown,
  logLikelihood,
  overridingStep,
  presses,
  sureEnough,
  tooSoonToName,
} from '../../../players/hooks.js';
import { verdict } from '../../journal/tactics.js';
import { steer, tamper } from './powers.js';
import { report } from './readings.js';
import { takeSide } from './rules.js';
import { accuse, callSeance } from './seance.js';
import { logChanceOfReports } from './tactics/beliefs.js';
import { awaitsReport, hasRunDry, tellTruth, voteInSeance, wantsSeance } from './tactics/loyal.js';
import { betray, frame } from './tactics/traitor.js';

/** One of two who agree may be lying, but hardly both. */
const ENOUGH_TO_AGREE = 2;

function step(context: SeatContext): Action | 'wait' | undefined {
  const { side, silenced } = context.view;
  if (!side) return undefined;
  if (!side.briefed) return takeSide();
  if (silenced) return 'wait';
  if (side.secret) return betray(context, side.secret);
  return tellTruth(context) ?? (verdict(context) && !awaitsReport(context) ? wantsSeance(context) : undefined);
}

function sit(context: SeatContext): Action | undefined {
  const { side, spirit } = context.view;
  if (!side || context.board.phase.status !== 'seance') return undefined;
  if (side.secret) return spirit || side.vote ? undefined : frame(context, side.secret);
  return tellTruth(context) ?? (spirit || side.vote ? undefined : voteInSeance(context));
}

/** Readings are kept for the tests, once enough is known of an instrument. */
function needsNoReading({ view, board }: SeatContext, source: string): boolean {
  const told = board.hearsay?.reports.filter((one) => one.source === source) ?? [];
  const agreed = told.some(({ finding }) => told.filter((one) => one.finding === finding).length >= ENOUGH_TO_AGREE);
  return (
    agreed ||
    !view.mayRead ||
    view.spirit !== undefined ||
    (view.side?.readings.some((one) => one.source === source) ?? false)
  );
}

export const possessedTactics: Handler[] = [
  presses.add({ actions: [takeSide, accuse], forced: true }),
  presses.add({ actions: [report], kind: 'journal', path: ['report'] }),
  presses.add({ actions: [tamper, steer], path: ['more', 'side'], stays: true }),
  presses.add({ actions: [callSeance], path: ['reports', 'sure'] }),
  overridingStep.add(step),
  interludeStep.add(sit),
  isKnown.add(needsNoReading),
  logLikelihood.add(logChanceOfReports),
  tooSoonToName.add((context) => context.view.side?.secret !== undefined || awaitsReport(context)),
  sureEnough.add((usual, context) => (hasRunDry(context) ? 0 : usual), 2),
  figures.add(({ board: { phase, hearsay } }) => {
    const bound = hearsay?.verdicts
      .filter((one) => one.bound !== undefined)
      .map(({ guilty }) => (guilty ? 'possessed' : 'innocent'));
    const value = phase.status === 'ended' ? bound?.join(', ') || 'nobody' : undefined;
    return [{ group: 'possessed', key: 'bound', title: 'Bound', value }];
  }),
];
