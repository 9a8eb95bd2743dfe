import type { BoardCanvas, Canvas } from '../../discord/panel/canvas.js';
import { button, COLOURS, type Control, card, type Layout, menu, type Part } from '../../discord/panel/layout.js';
import { footer, hint, litIf, openButton, present } from '../../discord/panel/parts.js';
import type { NextStep } from '../../discord/panel/slots.js';
import { alerts, boardLines, describeNotice, footerButtons, nextStep, screen } from '../../discord/panel/slots.js';
import { type Handler, Query } from '../../engine/index.js';
import { ghostName } from '../ballot/state.js';
import { guideControl } from '../guide/display.js';
import { thought } from '../talk/display.js';
import { notDrawnOut } from './evidence.js';
import { type Findings, findings, instrumentStep } from './findings.js';

export const journalLines = new Query<string, Canvas>();
export const journalMenus = new Query<Control[], Canvas>();
export const notesLines = new Query<Part[], Canvas>();
/** Something to do first, though the Journal has only one ghost left. */
export const beforeNaming = new Query<NextStep, Canvas>();

function unmarked(canvas: Canvas): Findings[] {
  const { journal } = canvas.board;
  return findings.all(canvas).filter(({ found, kind }) => found(journal) && !journal.marks[kind.id]);
}

function verdictOfMarks(canvas: Canvas): Part[] {
  const { view, board, t } = canvas;
  const names = board.journal.fitting.map((ghost) => ghostName(view.guide, ghost));
  if (names.length > 0) return [t('journal-fitting', { names: names.join(', ') })];
  return [t(`journal-contradiction.${view.role}`), board.settings.hints ? t('journal-contradiction') : thought(canvas)];
}

/** A menu with no mark shows its own name. One with a mark shows the mark. */
function markMenu(canvas: Canvas, { kind, markControl, describe }: Findings): Control[] {
  const { board, t, id } = canvas;
  const options = kind.findings.map((value) => ({
    value,
    label: t.nameOf(kind.id, value),
    emoji: t.nameOf('mark', `${kind.id}.emoji`),
    description: describe(canvas, value),
    chosen: value === board.journal.marks[kind.id],
  }));
  const unknown = { value: 'unknown', label: t('journal-unknown') };
  return [menu(id(markControl), t.nameOf('mark', kind.id), [...options, unknown], board.phase.status === 'ended')];
}

function nextInJournal(canvas: Canvas): string {
  const { journal, phase } = canvas.board;
  if (phase.status !== 'investigation') return hint(canvas, 'hint-journal-done');
  if (journal.fitting.length === 1) return hint(canvas, 'hint-journal-name');
  const toMark = unmarked(canvas).length > 0 || journal.fitting.length === 0;
  return hint(canvas, toMark ? 'hint-journal-mark' : 'hint-journal-back');
}

function nextWithJournal(canvas: Canvas): NextStep | undefined {
  const { fitting, shown } = canvas.board.journal;
  const lit = 'journal';
  if (unmarked(canvas).some(({ kind }) => shown[kind.id])) return { hint: hint(canvas, 'hint-mark-finding'), lit };
  if (fitting.length === 1) return beforeNaming.first(canvas) ?? { hint: hint(canvas, 'hint-name-it'), lit };
  return fitting.length === 0 ? { hint: hint(canvas, 'hint-rethink'), lit } : undefined;
}

function journalScreen(canvas: Canvas): Layout {
  const { t, id } = canvas;
  return card(COLOURS.phosphor, [
    `### ${t('label-journal')}`,
    ...findings.all(canvas).flatMap(({ page }) => page(canvas)),
    ...verdictOfMarks(canvas),
    ...journalLines.each(canvas),
    ...alerts.each(canvas),
    nextInJournal(canvas),
    ...findings.all(canvas).map((tool) => markMenu(canvas, tool)),
    ...journalMenus.each(canvas),
    [button(id(guideControl, 'ghosts'), t('label-field-guide')), openButton(canvas, 'notes', t('label-notes'))],
    footer(canvas, { back: 'room', open: 'journal' }),
  ]);
}

function notesScreen(canvas: Canvas): Layout {
  const { view, t } = canvas;
  const lair = view.map.rooms.find(({ marks }) => marks.includes('favourite'));
  const kept = view.map.rooms.find(({ marks }) => marks.includes('keepsake'));
  const learned = present([
    lair && t('notes-favourite', { room: lair.name }),
    kept && view.keepsake && t('notes-keepsake', { keepsake: view.keepsake.name, room: kept.name }),
    ...view.facts.map(({ id }) => t.find(`fact-${id}`)),
  ]);
  return card(COLOURS.dim, [
    `### ${t('label-notes')}`,
    ...(learned.length > 0 ? learned : [t('notes-none')]),
    ...notesLines.each(canvas).flat(),
    hint(canvas, 'hint-notes'),
    footer(canvas, { back: 'journal', open: 'journal' }),
  ]);
}

/** Everyone can read the board, so it keeps the daily hunt's evidence to itself. */
function evidenceSoFar(canvas: BoardCanvas): string | false {
  const gists = present(findings.all(canvas).map(({ gist }) => gist(canvas)));
  return !canvas.board.settings.daily && (gists.join(' · ') || canvas.t('board-no-evidence'));
}

export const journalDisplay: Handler[] = [
  screen('journal', 'begun', journalScreen),
  screen('notes', 'begun', notesScreen),
  footerButtons.add((canvas, { lit, open }) => {
    const offered = canvas.board.phase.status !== 'lobby' && open !== 'journal';
    return offered && openButton(canvas, 'journal', canvas.t('label-journal'), litIf(lit, 'journal'));
  }, 20),
  boardLines.add(evidenceSoFar, 10),
  nextStep.add((canvas) => instrumentStep.first(canvas), 50),
  nextStep.add(nextWithJournal, 60),
  describeNotice(notDrawnOut, ({ t }, { tool, wordsLeft }) =>
    t('not-drawn-out', { emoji: t.nameOf('item', `${tool}.emoji`), wordsLeft }),
  ),
];
