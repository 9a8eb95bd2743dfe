import type { Canvas } from '../../../discord/panel/canvas.js';
import { act, control, show } from '../../../discord/panel/controls.js';
import { type Sheet, sheet, spare } from '../../../discord/panel/fit.js';
import { COLOURS, type Control, menu } from '../../../discord/panel/layout.js';
import { WEIGHT } from '../../../discord/panel/news.js';
import { footer, openButton, pointer } from '../../../discord/panel/parts.js';
import { suspectsIn } from '../../../engine/index.js';
import { remaining } from '../../veil/screens.js';
import { claimInWords, findingName, sourceName, whomItFits } from './claim-screens.js';
import { report } from './readings.js';
import { findingsOf, PEEK, sourcesOf } from './sources.js';
import type { SideView } from './view.js';

export const reportControl = control('report', (source, finding) => act(report({ source, finding })));
export const sourceControl = control('report-on', (source) => show('report', source));

/** The truth and a lie are the same one pick, so that neither is the slower. */
function findingMenu(canvas: Canvas, source: string, seen?: string): Control {
  const { view, t, id } = canvas;
  const left = remaining(canvas);
  const findings = [...findingsOf(canvas, source, suspectsIn(view))];
  // Tells are many, so those of the ghosts that are left come first.
  const likely = (finding: string): number => Number(source === PEEK && left.some(({ tell }) => tell === finding));
  const options = findings
    .sort((one, other) => Number(other === seen) - Number(one === seen) || likely(other) - likely(one))
    .map((value) => ({
      value,
      label: findingName(t, source, value),
      emoji: value === seen ? '👁️' : undefined,
      description: t.plain('reporting-option', { seen: value === seen, fits: whomItFits(canvas, source, value) }),
    }));
  return menu(id(reportControl, source), t.plain('label-report-finding', sourceName(t, source)), options);
}

function sourceMenu(canvas: Canvas): Control {
  const { board, t, id } = canvas;
  const options = sourcesOf(canvas, board.veil !== undefined).map((value) => {
    const { emoji, source: label } = sourceName(t, value);
    return { value, label, emoji };
  });
  return menu(id(sourceControl), t('label-report-other'), options);
}

export function readingLines(canvas: Canvas, { readings, readingsLeft: left, late }: SideView): string[] {
  const { t } = canvas;
  const seen = readings.map((reading) =>
    t('reporting-seen', {
      ...claimInWords(canvas, reading),
      fits: whomItFits(canvas, reading.source, reading.finding),
      reported: reading.reported,
    }),
  );
  return [...seen, late ? t('reporting-late') : t('reporting-left', { left })];
}

export function reportScreen(canvas: Canvas, chosen?: string): Sheet | undefined {
  const { view, board, t } = canvas;
  const { side } = view;
  if (!side || side.cannotReport || board.phase.status === 'ended') return undefined;
  const due = side.readings.filter(({ reported }) => !reported);
  const source = sourcesOf(canvas, board.veil !== undefined).find((known) => known === chosen) ?? due[0]?.source;
  const seen = (due.find((one) => one.source === source) ?? side.readings.findLast((one) => one.source === source))
    ?.finding;
  return sheet(COLOURS.phosphor, [
    `### ${t('label-report')}`,
    ...readingLines(canvas, side),
    spare(WEIGHT.clue, t('reporting-about')),
    pointer(t(source ? 'reporting-pick' : 'reporting-nothing', { callSign: view.callSign })),
    [source !== undefined && findingMenu(canvas, source, seen)],
    [sourceMenu(canvas)],
    footer(canvas, openButton(canvas, 'reports', t('label-reports'))),
  ]);
}
