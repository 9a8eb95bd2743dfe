import type { Account, BoardCanvas, Canvas } from '../../discord/panel/canvas.js';
import { type Sheet, type Spare, sheet, spare } from '../../discord/panel/fit.js';
import { button, COLOURS, type Control, card, type Layout, note, type Part } from '../../discord/panel/layout.js';
import { WEIGHT } from '../../discord/panel/news.js';
import { moreButton, picture, stillPicture } from '../../discord/panel/parts.js';
import { boardLayout, boardLines, homeScreen } from '../../discord/panel/slots.js';
import { type Ending, type Handler, Query } from '../../engine/index.js';
import type { Subject } from '../../pictures/picture.js';
import { clockTime, md, raw } from '../../text/format.js';
import { crewLines, introduced, signSaid } from '../crew/display.js';
import { traitsOf } from '../guide/display.js';
import { notesLines } from '../journal/display.js';
import { findings } from '../journal/findings.js';
import { lookOf } from '../tools/camera/look.js';
import { verdictPicture } from './picture/index.js';
import { fateOf, ownEnding } from './report.js';
import type { Debrief } from './rules.js';

/** On the board and every panel: straight after the ending, and then before the score. */
export const afterEnding = new Query<Part[], Account>();
export const verdictNotes = new Query<string, Account, [Debrief]>();
/** On a panel alone. */
export const privateDebrief = new Query<OwnPart, Canvas>();

export interface OwnPart {
  line: Part | Spare;
  button?: Control;
}

function objectiveLine({ t, board: { objective } }: Account): string {
  return `${t('objective', { goal: t.nameOf('objective', objective.kind) })}${objective.met ? ' ✓' : ''}`;
}

function verdictCard(account: BoardCanvas, ending: Ending, debrief: Debrief): Subject {
  const { t, board } = account;
  return verdictPicture({
    seed: debrief.decor,
    won: debrief.won,
    headline: t(`ending-${ending}`).toUpperCase(),
    site: board.site.name,
    bed: board.site.bed,
    difficulty: t(`difficulty-${board.settings.difficulty}`),
    ghost: debrief.ghost.name,
    form: debrief.ghost.camera,
    look: lookOf(debrief.ghost),
    evidence: traitsOf(account, debrief.ghost),
    lastWord: board.journal.lastWord,
    score: debrief.score.total,
    seconds: Math.floor(debrief.durationMs / 1000),
    crew: board.crew.map((one) => ({
      callSign: signSaid.apply(one.callSign, account, one.seat),
      colour: one.colour,
      survived: !one.taken,
      fate: fateOf(account, one),
    })),
  });
}

function scoreLines({ t }: Account, { score: { total, multiplier, ...parts }, durationMs }: Debrief): Part[] {
  const sum = Object.entries(parts).flatMap(([part, points]) =>
    points !== 0 ? `${t.nameOf('points', part)} ${points}` : [],
  );
  return [
    t('debrief-score', { total, time: clockTime(durationMs) }),
    sum.length > 0 && t('debrief-working', { sum: sum.join(' + '), multiplier }),
  ];
}

function verdictLines(account: Account, ending: Ending, debrief: Debrief): Part[] {
  const { t, board } = account;
  const { ghost, won, named } = debrief;
  const own = ownEnding.first(account);
  const signs = findings
    .all(account)
    .flatMap(({ found, giveaway }) => (found(board.journal) ? giveaway(account, ghost) : []));
  return [
    t('debrief-title', { ending: t(`ending-${ending}`), ghost: ghost.name }),
    `${!won && named ? `${t('debrief-named', { named, right: debrief.namedId === ghost.id })} ` : ''}${own?.about ?? t(`ending-${ending}.about`)}`,
    own?.outcome,
    ...afterEnding.each(account).flat(),
    md`*${ghost.blurb}*\n-# ${traitsOf(account, ghost).join(' · ')}. ${t.nameOf('tell', ghost.tell)}`,
    signs.length > 0 && t('debrief-giveaways', { signs: t.allOf(signs) }),
    ...verdictNotes.each(account, debrief),
    ...scoreLines(account, debrief),
  ];
}

/** It carries what to play, since the button outlives the hunt. */
function playAgainButton({ board: { settings, mode, crew }, t, id }: BoardCanvas): Control {
  const companions = crew.flatMap(({ companion }) => companion ?? []).join();
  return button(id('again', settings.difficulty, mode, companions), t('label-play-again'), { style: 'success' });
}

function endedBoard(canvas: BoardCanvas): Layout | undefined {
  const { board, t, id } = canvas;
  if (board.phase.status !== 'ended') return undefined;
  const { ending, debrief } = board.phase;
  const again = playAgainButton(canvas);
  if (!debrief) return card(COLOURS.dim, [t('board-lobby-closed', { site: board.site.name }), [again]]);
  const spoiler = board.settings.daily !== undefined;
  return {
    accent: spoiler ? COLOURS.dim : debrief.won ? COLOURS.phosphor : COLOURS.red,
    spoiler,
    parts: [
      stillPicture(t, verdictCard(canvas, ending, debrief)),
      ...verdictLines(canvas, ending, debrief),
      board.crew.length > 0 &&
        t('board-crew', { members: raw(board.crew.map((one) => introduced(canvas, one)).join(', ')) }),
      [again, button(id('panel'), t('label-my-panel'))],
    ],
  };
}

/** A daily hunt counts only on a member's first try, which the archive alone can tell. */
function isCollected({ board: { settings }, seated }: Canvas, { won, ghost }: Debrief): boolean {
  return won && !settings.dev && !settings.daily && seated.record?.collected.includes(ghost.id) === false;
}

function endedPanel(canvas: Canvas): Sheet | undefined {
  const { board, t } = canvas;
  if (board.phase.status !== 'ended') return undefined;
  const { ending, debrief } = board.phase;
  if (!debrief) return note(t('lobby-closed'));
  const own = privateDebrief.each(canvas);
  const still = { ...canvas, comfort: { ...canvas.comfort, motion: false } };
  return sheet(debrief.won ? COLOURS.phosphor : COLOURS.red, [
    spare(WEIGHT.picture, picture(still, verdictCard(canvas, ending, debrief))),
    ...verdictLines(canvas, ending, debrief),
    isCollected(canvas, debrief) && t('debrief-collected', { ghost: debrief.ghost.name }),
    ...own.map(({ line }) => line),
    [playAgainButton(canvas), ...own.map((part) => part.button), moreButton(canvas)],
  ]);
}

export const debriefDisplay: Handler[] = [
  boardLayout.add(endedBoard),
  homeScreen.add(endedPanel),
  boardLines.add(objectiveLine, 50),
  crewLines.add((canvas) => [objectiveLine(canvas)]),
  notesLines.add((canvas) => [objectiveLine(canvas)]),
];
