import type { Action, Handler, PlayerView } from '../../engine/index.js';
import { noticeRemark } from '../../players/companions/hooks.js';
import { presses } from '../../players/hooks.js';
import { drop, dropped } from '../bag/rules.js';
import { carries } from '../bag/state.js';
import { onFloor, pickUp } from '../bag/tactics.js';
import { move } from '../site/rules.js';
import { ransack } from '../things/tactics.js';
import { sayName } from './rules.js';

/** Follows the keepsake's pull. Whoever is not carrying it stays out of the way. */
export function sendGhost(view: PlayerView): Action | undefined {
  const { sending } = view;
  if (!sending || (sending.goal === 'favourite' && !carries(view, 'keepsake'))) return undefined;
  if (sending.door) return move({ room: sending.door.id });
  if (sending.goal === 'favourite') return sending.obstacle ? undefined : sayName();
  if (onFloor(view, ['keepsake']).length === 0) return ransack(view);
  const spare = view.bag.find(({ item, loose }) => loose && item !== 'salt');
  return pickUp(view, ['keepsake']) ?? (spare && drop({ item: spare.item }));
}

export const sendingTactics: Handler[] = [
  presses.add({ actions: [sayName], forced: true }),
  noticeRemark.add(
    ({ view }) => dropped.on(view)?.item === 'keepsake' && { topic: 'keepsake', about: view.room.name, news: true },
  ),
];
