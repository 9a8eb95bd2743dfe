import { alerts } from '../../discord/panel/slots.js';
import type { Handler } from '../../engine/index.js';

export const roundDisplay: Handler[] = [
  alerts.add(
    ({ t, board, countdown }) =>
      board.stagnantAt !== undefined && t('alert-stagnant', { ends: countdown(board.stagnantAt) }),
  ),
];
