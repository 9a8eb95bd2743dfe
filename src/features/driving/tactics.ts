import type { Action, Handler } from '../../engine/index.js';
import { suspects } from '../../players/deduction.js';
import { chore, presses, type SeatContext } from '../../players/hooks.js';
import { walkTowards } from '../site/tactics.js';
import { driveAway } from './rules.js';

function driveOff(context: SeatContext): Action | 'wait' | false {
  const { view, board, style } = context;
  if (style !== 'driver' || !view.mayDriveAway) return false;
  if (board.leaving?.includes(view.seat)) return 'wait';
  return walkTowards(view, board.base) ?? driveAway({ ghost: suspects(context)[0]?.ghost.id });
}

export const drivingTactics: Handler[] = [
  presses.add({ actions: [driveAway], path: ['drive', 'sure'] }),
  chore.add(driveOff, -1),
];
