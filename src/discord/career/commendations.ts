import { commendations } from '../../features/career/outing.js';
import { isEarned, type Progress, withinReach } from '../../features/career/progress.js';
import { commendationLines } from '../../features/career/screens.js';
import { game } from '../../features/index.js';
import type { Text } from '../../text/messages.js';
import { button, COLOURS, card, type Layout } from '../panel/layout.js';
import { pageOf, pager } from '../staff/paging.js';

/** As many as fit a phone. */
const A_PAGE = 5;

export function tally(progress: Progress): { earned: number; total: number } {
  const all = commendations.all(game);
  return { earned: all.filter((one) => isEarned(progress, one)).length, total: all.length };
}

/** Those still to earn have the nearest first. */
export function commendationsScreen(t: Text, progress: Progress, list: 'earned' | 'ahead', wanted: number): Layout {
  const earned = commendations.all(game).filter((one) => isEarned(progress, one));
  const { rows, ...paging } = pageOf(list === 'earned' ? earned : withinReach(game, progress), wanted, A_PAGE);
  const other = list === 'earned' ? 'ahead' : 'earned';
  return card(COLOURS.phosphor, [
    t('commendations-title', tally(progress)),
    rows.map((one) => commendationLines(t, one, progress)).join('\n') || t(`commendations-${list}.none`),
    ...pager(t, paging, (to) => `stats:${list}:${to}`),
    [button('stats:me', t.plain('label-back')), button(`stats:${other}:1`, t.plain(`commendations-${other}`))],
  ]);
}
