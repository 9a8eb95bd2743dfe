import type { Hooked } from '../../engine/index.js';
import { albumOf, starsOf } from '../album/rules.js';
import { commendations, type Outing } from './outing.js';
import { isEarned, type Progress, progressOf } from './progress.js';
import { RANKS, type Rank, rankOf } from './ranks.js';

/** The title of a member who would rather have none. */
export const NO_TITLE = 'none';

export interface Honours {
  /** The id of the rank whose way of saying a call sign they use. */
  sign?: string;
  /** The id of the message that names a rank or a commendation. */
  title?: string;
}

/** What a seat carries of its member's career. Screens read it, and the rules never do. */
export interface Career extends Honours {
  progress: Progress;
  /** By ghost: the stars of their best photograph. */
  album: Record<string, number>;
}

/** The first rank opens nothing, so a newcomer's lobby stays plain. */
export function ranksOpen(points: number): Rank[] {
  return RANKS.slice(1, rankOf(points).level);
}

export function titlesOpen(features: Hooked, points: number, progress: Progress): string[] {
  const earned = commendations.all(features).filter((commendation) => isEarned(progress, commendation));
  return [...ranksOpen(points).map(({ id }) => `rank-${id}`), ...earned.map(({ id }) => `commendation-${id}`)];
}

/** A choice lapses if the hunts that opened it are deleted. With none, the title is their rank. */
export function careerOf(features: Hooked, outings: Outing[], points: number, chosen: Honours): Career {
  const [progress, ranks] = [progressOf(features, outings), ranksOpen(points)];
  const [latest] = ranks.slice(-1).map(({ id }) => `rank-${id}`);
  const title = titlesOpen(features, points, progress).find((open) => open === chosen.title) ?? latest;
  return {
    progress,
    album: Object.fromEntries(albumOf(outings).map((print) => [print.ghost, starsOf(print)])),
    sign: ranks.find(({ id }) => id === chosen.sign)?.id,
    title: chosen.title === NO_TITLE ? undefined : title,
  };
}
