import type { Canvas } from '../../../discord/panel/canvas.js';
import { act, among, control, whole } from '../../../discord/panel/controls.js';
import { type Sheet, type Spare, sheet, spare } from '../../../discord/panel/fit.js';
import { button, COLOURS, type Control, menu, type Part } from '../../../discord/panel/layout.js';
import { WEIGHT } from '../../../discord/panel/news.js';
import { footer, hint, isOnSite, opens, picture, present } from '../../../discord/panel/parts.js';
import { CLAIM, goal, type NextStep, nextStep, offers, screen, warmPictures } from '../../../discord/panel/slots.js';
import { type Handler, Query } from '../../../engine/index.js';
import { dial, md, meter } from '../../../text/format.js';
import { guidePages } from '../../guide/display.js';
import { findings, instrumentStep } from '../../journal/findings.js';
import { emfLine, track } from '../emf/display.js';
import { CLOSE, emfOf } from '../emf/rules.js';
import { QUESTIONS } from './content.js';
import { pointsTo, wordFindings, wordsPage } from './findings.js';
import { type BoxScreen, boxPicture, FIXED_SCREENS } from './picture/index.js';
import { ask, nudgeKnob, setKnob } from './rules.js';
import type { Answer } from './signal.js';
import { BARS_TO_LOCK, COARSE_STEP, KNOBS, type Knob, METER_BARS } from './tuning.js';
import type { BoxView } from './view.js';

/** What came of a question that is none of the three. Its button goes beside Back. */
export interface BoxReply {
  answer?: Answer;
  about: string;
  button: Control;
}

/** After the three questions, on a locked box. It is told whether the box is cooling down. */
export const boxQuestions = new Query<Control, Canvas, [boolean]>();
/** In place of the last answer. */
export const boxReply = new Query<BoxReply, Canvas>();
/** Above the answer. */
export const boxPreface = new Query<string, Canvas>();
/** Beside Back, where a button seldom costs the panel another row. */
export const boxFooter = new Query<Control, Canvas>();

const BARS_FOR_FINE_TUNING = 6;
const ACCENTS = {
  FAR: COLOURS.red,
  CLOSE: COLOURS.yellow,
  NEAR: COLOURS.orange,
  locked: COLOURS.phosphor,
  lost: COLOURS.dim,
  'out-of-range': COLOURS.dim,
};
const ARROWS = { up: ' ▲', down: ' ▼', level: '' };
const COARSE_VALUES = Array.from({ length: 100 / COARSE_STEP + 1 }, (_, step) => step * COARSE_STEP);

const knobControl = control('knob', (knob, value) =>
  act(setKnob({ knob: among(KNOBS, knob), value: whole(value) }), 'box'),
);
const nudgeControl = control('nudge', (knob, way) =>
  act(nudgeKnob({ knob: among(KNOBS, knob), direction: among(['+', '-'], way) === '+' ? 1 : -1 }), 'box'),
);
const askControl = control('ask', (question) => act(ask({ question: among(QUESTIONS, question) }), 'box'));
const forceControl = control('force', (question) =>
  act(ask({ question: among(QUESTIONS, question), forced: true }), 'box'),
);

const nudgeLabels = (knob: Knob): { down: string; up: string } => ({
  down: `${knob.toUpperCase()}−`,
  up: `${knob.toUpperCase()}+`,
});

function meterLine({ knobs, strength, lastTurn }: BoxView, knob: Knob): string {
  const mark = strength[knob] >= BARS_TO_LOCK ? ' ✓' : lastTurn?.knob === knob ? ARROWS[lastTurn.trend] : '';
  return `\`${knob.toUpperCase()} ${dial(knobs[knob])}\` ${meter(strength[knob], METER_BARS)}${mark}`;
}

function answerLines(canvas: Canvas, { signal, lastWord, silenceIsEvidence }: BoxView): Part[] {
  const { board, t } = canvas;
  if (signal.status === 'lost' && lastWord) return [t('box-last-word', { word: lastWord.toUpperCase() })];
  if (signal.status !== 'locked' || !signal.answer) return [];
  if (signal.answer === 'silence') return [t('box-silence'), silenceIsEvidence && t('box-silence-is-evidence')];
  const kinds = pointsTo(canvas, signal.answer.word);
  const meaning = board.settings.hints && t('box-meaning', { count: kinds.length, personalities: t.oneOf(kinds) });
  return [md`## \\> ${signal.answer.word.toUpperCase()}`, meaning];
}

function replyLines({ t }: Canvas, { answer, about }: BoxReply, locked: boolean): Sheet['parts'] {
  return [
    answer === 'silence' ? t('box-silence') : answer && md`## \\> ${answer.word.toUpperCase()}`,
    locked ? about : spare(WEIGHT.clue, about),
  ];
}

function questionButtons(canvas: Canvas, { signal, answerRate }: BoxView): Control[] {
  const { t, id } = canvas;
  if (signal.status !== 'locked') return [];
  const disabled = signal.readyAt !== undefined;
  const questions = QUESTIONS.map((question) =>
    button(id(askControl, question), t(`question-${question}`), { style: 'success', disabled }),
  );
  const force =
    answerRate !== undefined &&
    button(id(forceControl, 'here'), t('label-force-response'), { style: 'danger', disabled });
  return [...questions, ...boxQuestions.each(canvas, disabled), force];
}

function nextOnBox(canvas: Canvas, { signal, strength }: BoxView): string | undefined {
  const wordsLeft = canvas.view.wordsToDrawOut;
  if (signal.status === 'lost') return hint(canvas, strength.a > 0 ? 'hint-lost-in-range' : 'hint-lost-out-of-range');
  if (signal.status === 'out-of-range') return hint(canvas, 'hint-out-of-range');
  if (signal.status === 'locked') {
    if (wordsLeft === 0 && instrumentStep.first(canvas)) return hint(canvas, 'hint-drawn-out');
    return hint(canvas, signal.readyAt === undefined ? 'hint-ask' : 'hint-listening', { wordsLeft });
  }
  const knob = KNOBS.find((candidate) => strength[candidate] < BARS_TO_LOCK) ?? 'a';
  if (strength[knob] >= BARS_FOR_FINE_TUNING) return hint(canvas, 'hint-fine', nudgeLabels(knob));
  return hint(canvas, 'hint-coarse', { knob: canvas.t(`label-knob-${knob}`) });
}

/** A locked box trades its two menus for the questions. The nudges never move, since they are tapped quickly. */
function boxScreen(canvas: Canvas, box: BoxView): Sheet {
  const { view, board, t, id } = canvas;
  const { signal } = box;
  const { asked = 0, answered = 0 } = board.journal;
  const locked = signal.status === 'locked';
  const status = signal.status === 'searching' ? signal.band : signal.status;
  const reply = boxReply.first(canvas);
  const answer = locked ? (reply ? reply.answer : signal.answer) : undefined;
  const shown: BoxScreen = typeof answer === 'object' ? { state: 'word', ...answer } : { state: answer ?? status };
  const values = COARSE_VALUES.map((value) => ({ value: String(value), label: dial(value) }));
  const temper = view.mood !== 'calm' && t(`temper-${view.mood}`);
  const meters = KNOBS.map((knob) => meterLine(box, knob));
  const phosphor = picture(canvas, boxPicture(shown));
  const preface = boxPreface.each(canvas);
  const tuning = !locked || board.settings.dev;
  const unlessCrowded = (part: Part): Part | Spare => (reply && locked && part ? spare(WEIGHT.clue, part) : part);
  return sheet(ACCENTS[status], [
    locked && preface.length === 0 ? phosphor : spare(locked ? WEIGHT.result : WEIGHT.picture, phosphor),
    t('box-title', { status: t(`signal-${status}`) }),
    ...preface,
    ...(reply ? replyLines(canvas, reply, locked) : answerLines(canvas, box)),
    ...(tuning ? meters : board.settings.drift ? [unlessCrowded(meters.join('\n'))] : []),
    present([
      !locked && emfLine(canvas, 'level'),
      locked && !reply && asked > 0 && t('box-tally', { answered, asked }),
      temper,
    ]).join(' · '),
    box.answerRate !== undefined && t('box-answer-rate', { rate: box.answerRate }),
    unlessCrowded(nextOnBox(canvas, box)),
    questionButtons(canvas, box),
    ...KNOBS.map((knob) => [tuning && menu(id(knobControl, knob), t(`label-knob-${knob}`), values)]),
    KNOBS.flatMap((knob) => [
      button(id(nudgeControl, knob, '-'), nudgeLabels(knob).down),
      button(id(nudgeControl, knob, '+'), nudgeLabels(knob).up),
    ]),
    footer(canvas, reply?.button, ...boxFooter.each(canvas)),
  ]);
}

function drawItOut(canvas: Canvas): NextStep | undefined {
  if (canvas.view.wordsToDrawOut === 0) return undefined;
  return emfOf(canvas.view) >= CLOSE ? { hint: hint(canvas, 'hint-try-box'), lit: 'box' } : track(canvas);
}

function learnPersonality(canvas: Canvas): NextStep | false {
  const { journal } = canvas.board;
  const marked = journal.marks[wordFindings.kind.id];
  if (!marked && wordFindings.found(journal)) return { hint: hint(canvas, 'hint-mark-personality'), lit: 'journal' };
  if (marked && !Object.values(journal.shown).every(Boolean)) return { hint: hint(canvas, 'hint-need-tools') };
  return emfOf(canvas.view) >= CLOSE && { hint: hint(canvas, 'hint-ask-more'), lit: 'box' };
}

export const spiritBoxDisplay: Handler[] = [
  ...[knobControl, nudgeControl, askControl, forceControl, wordFindings.markControl],
  findings.add(wordFindings),
  screen('box', 'on-site', (canvas) => canvas.view.box && boxScreen(canvas, canvas.view.box)),
  offers.add((canvas) => {
    const { view, board, t } = canvas;
    const claim = board.phase.status === 'investigation' && (view.box?.strength.a ?? 0) > 0 && CLAIM.tool;
    return isOnSite(view) && opens(canvas, 'box', t('item-spirit-box'), claim);
  }),
  goal.add(({ view, t }) => view.wordsToDrawOut > 0 && t('goal-draw-out'), 40),
  ...FIXED_SCREENS.map((spec) => warmPictures.add(spec)),
  nextStep.add(drawItOut, 40),
  nextStep.add(learnPersonality, 70),
  guidePages.add({ topic: 'words', write: wordsPage }, 30),
];
