import type { BoardCanvas, Canvas } from '../../discord/panel/canvas.js';
import { control } from '../../discord/panel/controls.js';
import { button, type Control } from '../../discord/panel/layout.js';
import { boardLines } from '../../discord/panel/slots.js';
import type { Handler } from '../../engine/index.js';
import { lobbyButtons, lobbyLines } from '../crew/display.js';
import { agreeToFun } from './rules.js';

const funControl = control('fun', (willing) => ({ action: agreeToFun({ willing: willing === '1' }) }));

function stakesLine({ board: { daily, crew }, t }: BoardCanvas): string | undefined {
  if (daily?.forFun) return t('daily-unranked');
  return daily?.asked ? t('daily-asked', { agreed: daily.willing.length, crew: crew.length }) : undefined;
}

function funButton({ board: { daily }, view, t, id }: Canvas): Control {
  if (!daily?.asked || daily.forFun) return false;
  const willing = daily.willing.includes(view.seat);
  return button(id(funControl, Number(!willing)), t(willing ? 'label-stay-ranked' : 'label-for-fun'));
}

export const dailyDisplay: Handler[] = [
  funControl,
  lobbyLines.add(stakesLine),
  lobbyButtons.add(funButton),
  boardLines.add(({ board, t }) => board.daily?.forFun && t('daily-unranked'), 60),
];
