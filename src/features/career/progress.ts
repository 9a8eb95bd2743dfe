import type { Hooked } from '../../engine/index.js';
import { type Commendation, commendations, type Outing } from './outing.js';

/** By commendation: how many have counted, or which, while that still matters. */
export type Progress = Record<string, number | string[]>;

export const goalOf = ({ goal = 1 }: Commendation): number => goal;

export function countOf(progress: Progress, { id }: Commendation): number {
  const counted = progress[id] ?? 0;
  return typeof counted === 'number' ? counted : counted.length;
}

export function isEarned(progress: Progress, commendation: Commendation): boolean {
  return countOf(progress, commendation) >= goalOf(commendation);
}

export function withOuting(features: Hooked, before: Progress, outing: Outing): Progress {
  const after = { ...before };
  for (const commendation of commendations.all(features)) {
    if (isEarned(before, commendation) || (outing.ending !== 'solved' && !commendation.evenUnsent)) continue;
    const { id } = commendation;
    const [counts, earlier] = [commendation.counts(outing), before[id]];
    if (counts === true) after[id] = countOf(before, commendation) + 1;
    else if (counts) after[id] = [...new Set([...(Array.isArray(earlier) ? earlier : []), counts])];
    if (isEarned(after, commendation)) after[id] = goalOf(commendation);
  }
  return after;
}

export function progressOf(features: Hooked, outings: Outing[]): Progress {
  return outings.reduce<Progress>((progress, outing) => withOuting(features, progress, outing), {});
}

/** Those still to earn, the nearest to done first. */
export function withinReach(features: Hooked, progress: Progress): Commendation[] {
  const share = (commendation: Commendation): number => countOf(progress, commendation) / goalOf(commendation);
  return commendations
    .all(features)
    .filter((commendation) => !isEarned(progress, commendation))
    .sort((one, other) => share(other) - share(one));
}
