import { type Ghost, suspectsIn } from '../engine/index.js';
import { type Instrument, instruments, isKnown, logLikelihood, perLook, type SeatContext } from './hooks.js';

export const SURE = 0.95;

export interface Suspect {
  ghost: Ghost;
  chance: number;
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** Bayes' rule over the suspects, likeliest first. */
export function suspectsBy(context: SeatContext, weigh: (ghost: Ghost) => number): readonly Suspect[] {
  const ghosts = suspectsIn(context.view);
  const logs = ghosts.map(weigh);
  const most = Math.max(...logs);
  const weights = logs.map((log) => Math.exp(log - most));
  const total = sum(weights);
  return ghosts
    .map((ghost, index) => ({ ghost, chance: (weights[index] ?? 0) / total }))
    .sort((one, other) => other.chance - one.chance);
}

/** By every tool's evidence. */
export const suspects = perLook((context) => suspectsBy(context, (ghost) => sum(logLikelihood.each(context, ghost))));

/** The instruments that have yet to show anything, and could. */
export function unread(context: SeatContext): Instrument[] {
  const { shown, veiled } = context.board.journal;
  return instruments.all(context).filter(({ id }) => !shown[id] && id !== veiled && !isKnown.first(context, id));
}
