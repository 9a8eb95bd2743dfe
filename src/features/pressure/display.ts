import type { Canvas } from '../../discord/panel/canvas.js';
import { spare } from '../../discord/panel/fit.js';
import { news, WEIGHT } from '../../discord/panel/news.js';
import { type Handler, hasNotice } from '../../engine/index.js';
import { journalLines } from '../journal/display.js';

function stakes({ board: { pressure, phase }, t }: Canvas): string | false {
  return phase.status === 'investigation' && pressure !== undefined && t('pressure-stakes', { bonus: pressure.bonus });
}

export const pressureDisplay: Handler[] = [
  journalLines.add((canvas) => [spare(WEIGHT.scene - 1, stakes(canvas))], 10),
  news.add((canvas) => hasNotice(canvas.view, 'stalk-over') && { text: stakes(canvas), weight: WEIGHT.clue }),
];
