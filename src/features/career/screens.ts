import type { Account } from '../../discord/panel/canvas.js';
import type { Wording } from '../../discord/panel/controls.js';
import { present } from '../../discord/panel/parts.js';
import { Query } from '../../engine/index.js';
import { meter, raw } from '../../text/format.js';
import type { Text } from '../../text/messages.js';
import type { Honours } from './honours.js';
import type { Commendation } from './outing.js';
import { countOf, goalOf, isEarned, type Progress } from './progress.js';
import { nextRank, type Rank, rankOf } from './ranks.js';

const BARS = 5;

/** Anything else that a rank opens, as part of a sentence. */
export const rankOpens = new Query<string, Wording, [Rank]>();

/** Points that the archive adds to a score as it saves the result. */
export const pointsToCome = new Query<number, Account>();

export function styledSign(t: Text, sign: string | undefined, callSign: string): string {
  return (sign && t.find(`rank-${sign}.sign`, { callSign })) || callSign;
}

/** A member as their crew is shown them. */
export function honoursLine(t: Text, member: string, { sign, title }: Honours, callSign: string): string {
  const honours = present([sign && styledSign(t, sign, callSign), title && t.find(title)]).join(', ');
  return honours ? t('career-honours', { member: raw(member), honours: raw(honours) }) : member;
}

export function rankProgress(t: Text, points: number): string {
  const [{ from }, next] = [rankOf(points), nextRank(points)];
  if (!next) return t('career-at-top', { meter: meter(BARS, BARS) });
  const lit = Math.floor((BARS * (points - from)) / (next.from - from));
  return t('career-to-next', { meter: meter(lit, BARS), points: next.from - points, rank: t(`rank-${next.id}`) });
}

export function whatItOpens(wording: Wording, rank: Rank, callSign: string): string {
  const { t } = wording;
  const sign = t('earned-opens.sign', { sign: styledSign(t, rank.id, callSign) });
  return t('earned-opens', { things: raw(t.allOf([sign, t('earned-opens.title'), ...rankOpens.each(wording, rank)])) });
}

/** Its name, and under that how it is earned. */
export function commendationLines(t: Text, commendation: Commendation, progress: Progress): string {
  const [name, goal] = [t(`commendation-${commendation.id}`), goalOf(commendation)];
  const heading = isEarned(progress, commendation)
    ? t('career-commendation', { name })
    : t('career-commendation.ahead', { name, goal, count: countOf(progress, commendation) });
  return `${heading}\n-# ${t.find(`commendation-${commendation.id}.how`, { goal })}`;
}
