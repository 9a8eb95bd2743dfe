import type { Handler } from '../../../engine/index.js';
import { noticeRemark, toolSummary } from '../../../players/companions/hooks.js';
import { type Instrument, instruments, presses, towardsGhost } from '../../../players/hooks.js';
import { degrees } from '../../../text/format.js';
import { emfOf } from '../emf/rules.js';
import { measured, readThermal } from './rules.js';

const step: Instrument['step'] = (context) => (emfOf(context.view) >= 4 ? readThermal() : towardsGhost.first(context));

export const thermalTactics: Handler[] = [
  presses.add({ actions: [readThermal], kind: 'tool', silent: true }),
  instruments.add({ id: 'thermal', step }, 10),
  noticeRemark.add(({ view, t }) => {
    const reading = measured.on(view);
    if (!reading?.finding) return undefined;
    const about = `${degrees(reading.celsius)}, ${t.plain(`thermal-${reading.finding}`)}`;
    return { topic: 'thermal', about, news: true, occasion: 0 };
  }),
  toolSummary.add(({ board, t }) => {
    const finding = board.journal.temperature?.finding;
    return { evidence: finding && [`thermal ${t.plain(`thermal-${finding}`)}`] };
  }),
];
