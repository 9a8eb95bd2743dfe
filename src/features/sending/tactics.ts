import type { Action, Handler, PlayerView } from '../../engine/index.js';
import { noticeRemark } from '../../players/companions/hooks.js';
import { presses } from '../../players/hooks.js';
import { againstRoom } from '../asking/tactics/facts.js';
import { drop, dropped } from '../bag/rules.js';
import { carries } from '../bag/state.js';
import { onFloor, pickUp } from '../bag/tactics.js';
import { followClues } from '../clues/tactics.js';
import type { MapRoom } from '../site/map-view.js';
import { move } from '../site/rules.js';
import { explore, nearest, walkTowards } from '../site/tactics.js';
import { ransack } from '../things/tactics.js';
import { sayName } from './rules.js';
import type { SendingView } from './view.js';

/** The nearest room where the pull might still be felt, and for choice one with untried rooms beside it. */
function castAbout(view: PlayerView, { tried, goal }: SendingView): Action | undefined {
  const { doors } = view.map;
  const leadsOn = ({ id, dark }: MapRoom): boolean =>
    dark === undefined || doors.some((door) => door.includes(id) && door.every((room) => !tried.includes(room)));
  const untried = (room: MapRoom): boolean => !room.van && room.id !== view.room.id && !tried.includes(room.id);
  const costOf = (room: MapRoom): number =>
    (leadsOn(room) ? 0 : view.map.rooms.length) + againstRoom(view, goal === 'favourite' ? 'lair' : 'keepsake', room);
  const room = nearest(view, untried, costOf);
  // Crewmates may have tried every room that this player knows of.
  return room ? walkTowards(view, room.id) : explore(view);
}

/** Follows the clues or the keepsake's pull. Whoever is not carrying it stays out of the way. */
export function sendGhost(view: PlayerView): Action | undefined {
  const { sending } = view;
  if (!sending || (sending.goal === 'favourite' && !carries(view, 'keepsake'))) return undefined;
  if (!sending.pulled) return view.board.clues ? followClues(view) : castAbout(view, sending);
  if (sending.towards) return move({ room: sending.towards.id });
  if (sending.goal === 'favourite') return sending.obstacle ? undefined : sayName();
  if (onFloor(view, ['keepsake']).length === 0) return ransack(view);
  const spare = view.bag.find(({ item, loose }) => loose && item !== 'salt');
  return pickUp(view, ['keepsake']) ?? (spare && drop({ item: spare.item }));
}

export const sendingTactics: Handler[] = [
  presses.add({ actions: [sayName], kind: 'stalk', forced: true }),
  noticeRemark.add(
    ({ view }) => dropped.on(view)?.item === 'keepsake' && { topic: 'keepsake', about: view.room.name, news: true },
  ),
];
