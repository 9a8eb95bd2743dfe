import type { BoardCanvas, Canvas } from '../../discord/panel/canvas.js';
import { control } from '../../discord/panel/controls.js';
import { type Sheet, sheet } from '../../discord/panel/fit.js';
import { button, COLOURS } from '../../discord/panel/layout.js';
import { boardLines, homeScreen } from '../../discord/panel/slots.js';
import type { Handler } from '../../engine/index.js';
import { lobbyLines } from '../crew/display.js';
import { agreeToFun } from './rules.js';

const funControl = control('fun', (willing) => ({ action: agreeToFun({ willing: willing === '1' }) }));

function stakesLine({ board: { daily }, reader, t }: BoardCanvas): string | undefined {
  if (daily?.forFun) return t('daily-unranked');
  if (!daily?.asked || reader !== undefined) return undefined;
  return t(daily.declined ? 'daily-asked.declined' : 'daily-asked');
}

/** In place of the lobby, which has no room for it on a phone. */
function question({ board: { daily, phase }, view, t, id }: Canvas): Sheet | undefined {
  if (phase.status !== 'lobby' || !daily?.undecided.includes(view.seat)) return undefined;
  return sheet(COLOURS.phosphor, [
    t('daily-question'),
    [
      button(id(funControl, 0), t('label-stay-ranked'), { style: 'primary' }),
      button(id(funControl, 1), t('label-for-fun')),
    ],
  ]);
}

export const dailyDisplay: Handler[] = [
  funControl,
  homeScreen.add(question, -1),
  lobbyLines.add(stakesLine, -1),
  boardLines.add(({ board, t }) => board.daily?.forFun && t('daily-unranked'), 60),
];
