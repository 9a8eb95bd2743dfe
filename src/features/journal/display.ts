import type { BoardCanvas, Canvas } from '../../discord/panel/canvas.js';
import { pages, type Sheet, sheet } from '../../discord/panel/fit.js';
import { button, COLOURS, type Control, menu, type Part } from '../../discord/panel/layout.js';
import { describeNotice } from '../../discord/panel/news.js';
import { footer, hint, opens, present } from '../../discord/panel/parts.js';
import {
  boardLines,
  CLAIM,
  goal,
  type NextStep,
  nextStep,
  type Offer,
  offers,
  screen,
} from '../../discord/panel/slots.js';
import { type Handler, Query } from '../../engine/index.js';
import { ghostName } from '../ballot/state.js';
import { guideControl } from '../guide/display.js';
import { type EvidenceKind, notDrawnOut } from './evidence.js';
import { type Findings, findings, instrumentStep } from './findings.js';
import type { JournalView } from './rules.js';

export const journalMenus = new Query<Control[], Canvas>();
/** Under the tools' own lines. */
export const journalLines = new Query<Sheet['parts'], Canvas>();
/** In place of the list of names that fit. */
export const comparison = new Query<Sheet['parts'], Canvas>();
/** In place of the button for the field guide. */
export const journalButtons = new Query<Control[], Canvas>();
export const notesLines = new Query<Part[], Canvas>();
/** Something to do first, though the Journal has only one ghost left. */
export const beforeNaming = new Query<NextStep, Canvas>();

/** An instrument's finding counts whether or not it is marked. */
export function unmarked(canvas: Canvas): Findings[] {
  const { journal } = canvas.board;
  return findings.all(canvas).filter(({ found, kind }) => !kind.shown && found(journal) && !journal.marks[kind.id]);
}

function verdictOfMarks(canvas: Canvas): Part[] {
  const { view, board, t } = canvas;
  const names = board.journal.possible.map((ghost) => ghostName(view.guide, ghost));
  if (names.length === board.suspects.length)
    return [
      t('journal-unmarked', { count: names.length }),
      !board.settings.hints && unmarked(canvas).length > 0 && t('journal-to-mark'),
    ];
  if (names.length > 0) return [t('journal-fitting', { names: names.join(', ') })];
  return [t(`journal-contradiction.${view.role}`), board.settings.hints && t('journal-contradiction')];
}

/** A menu with no mark shows its own name. One with a mark shows the mark. */
function markMenu(canvas: Canvas, { kind, markControl, describe }: Findings): Control[] {
  const { view, board, t, id } = canvas;
  // An instrument's finding counts unmarked, so the comparison takes its menu's place.
  const crowdedOut = kind.shown && board.veil && !board.journal.marks[kind.id];
  if (board.phase.status !== 'investigation' || crowdedOut || view.silenced) return [];
  const options = kind.findings.map((value) => ({
    value,
    label: t.nameOf(kind.id, value),
    emoji: t.nameOf('mark', `${kind.id}.emoji`),
    description: describe(canvas, value),
    chosen: value === board.journal.marks[kind.id],
  }));
  const unknown = { value: 'unknown', label: t('journal-unknown') };
  return [menu(id(markControl), t.nameOf('mark', kind.id), [...options, unknown])];
}

function nextInJournal(canvas: Canvas): string | undefined {
  const { journal, phase } = canvas.board;
  if (phase.status !== 'investigation') return undefined;
  if (journal.possible.length === 1) return hint(canvas, 'hint-journal-name');
  const toMark = unmarked(canvas).length > 0 || journal.possible.length === 0;
  return hint(canvas, toMark ? 'hint-journal-mark' : 'hint-journal-back');
}

function nextWithJournal(canvas: Canvas): NextStep | undefined {
  const { possible } = canvas.board.journal;
  const lit = 'journal';
  if (possible.length === 1) return beforeNaming.first(canvas) ?? { hint: hint(canvas, 'hint-name-it'), lit };
  return possible.length === 0 ? { hint: hint(canvas, 'hint-rethink'), lit } : undefined;
}

function hasNoPage({ veiled, shown, hearsay }: JournalView, kind: EvidenceKind): boolean {
  return hearsay ? kind.shown !== undefined : kind.id === veiled && !shown[kind.id];
}

function journalScreen(canvas: Canvas): Sheet {
  const { board, t, id } = canvas;
  const buttons = journalButtons.each(canvas).flat();
  return sheet(COLOURS.phosphor, [
    `### ${t('label-journal')}`,
    ...findings.all(canvas).flatMap(({ page, kind }) => (hasNoPage(board.journal, kind) ? [] : page(canvas))),
    ...journalLines.each(canvas).flat(),
    ...(comparison.first(canvas) ?? verdictOfMarks(canvas)),
    nextInJournal(canvas),
    ...findings.all(canvas).map((tool) => markMenu(canvas, tool)),
    ...journalMenus.each(canvas),
    footer(canvas, ...(buttons.length > 0 ? buttons : [button(id(guideControl, 'ghosts'), t('label-field-guide'))])),
  ]);
}

function notesScreen(canvas: Canvas): Sheet {
  const { view, t } = canvas;
  const lair = view.map.rooms.find(({ marks }) => marks.includes('favourite'));
  const kept = view.map.rooms.find(({ marks }) => marks.includes('keepsake'));
  const learned = present([
    lair && t('notes-favourite', { room: lair.name }),
    kept && view.keepsake && t('notes-keepsake', { keepsake: view.keepsake.name, room: kept.name }),
    ...view.facts.map(({ id }) => t.find(`fact-${id}`)),
  ]);
  return pages(COLOURS.dim, [
    `### ${t('label-notes')}`,
    ...(learned.length > 0 || canvas.board.clues ? learned : [t('notes-none')]),
    ...notesLines.each(canvas).flat(),
    canvas.board.crew.length > 1 && t('notes-private'),
    footer(canvas),
  ]);
}

/** Everyone can read the board, so it keeps the daily hunt's evidence to itself. */
function evidenceSoFar(canvas: BoardCanvas): string | false {
  const gists = present(findings.all(canvas).map(({ gist }) => gist(canvas)));
  return !canvas.board.settings.daily && (gists.join(' · ') || canvas.t('board-no-evidence'));
}

function journalOffers(canvas: Canvas): Offer[] {
  const { board, t } = canvas;
  if (board.phase.status === 'lobby') return [];
  const inUse = board.ballot.votes.length > 0 || findings.all(canvas).some(({ found }) => found(board.journal));
  const claim =
    board.phase.status === 'investigation' && inUse && (board.ballot.votes.length > 0 ? CLAIM.climax : CLAIM.thing + 2);
  return [opens(canvas, 'journal', t('label-journal'), claim), opens(canvas, 'notes', t('label-notes'))];
}

export const journalDisplay: Handler[] = [
  screen('journal', 'begun', journalScreen),
  screen('notes', 'begun', notesScreen),
  offers.add(journalOffers, 15),
  goal.add(({ t }) => t('goal-name-it'), 100),
  boardLines.add(evidenceSoFar, 10),
  nextStep.add((canvas) => canvas.view.mayRead && instrumentStep.first(canvas), 50),
  nextStep.add(nextWithJournal, 60),
  describeNotice(notDrawnOut, ({ t }, { tool, wordsLeft }) =>
    t('not-drawn-out', { emoji: t.nameOf('item', `${tool}.emoji`), wordsLeft }),
  ),
];
