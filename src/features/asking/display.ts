import type { Canvas } from '../../discord/panel/canvas.js';
import { act, control, UnknownDetail, type Wish } from '../../discord/panel/controls.js';
import { button, type Control, type Part } from '../../discord/panel/layout.js';
import { type News, news, roomNews, WEIGHT } from '../../discord/panel/news.js';
import type { Handler } from '../../engine/index.js';
import { raw } from '../../text/format.js';
import type { Text } from '../../text/messages.js';
import { aboutKeepsake } from '../bag/display.js';
import { gateLines } from '../case/screens.js';
import { verdictNotes } from '../debrief/display.js';
import { reportFacts } from '../debrief/report.js';
import { guidePages } from '../guide/display.js';
import { notesLines } from '../journal/display.js';
import { logWordings } from '../journal/findings.js';
import { doorNotes } from '../site/display.js';
import { type BoxReply, boxQuestions, boxReply } from '../tools/spirit-box/display.js';
import { type AskTopic, LONGEST_QUESTION } from './content.js';
import { askAbout, beginQuestion } from './rules.js';
import { topicOf } from './understand.js';
import type { FactView, ReplyView } from './view.js';

/** Where a question, typed or spoken, becomes its topic. Nothing after this has its words. */
export function askInWords(text: string, topics: readonly AskTopic[]): Wish {
  if (text.length > LONGEST_QUESTION) throw new UnknownDetail();
  return act(askAbout({ topic: topicOf(text, topics) }), 'box');
}

const anythingControl = control(
  'anything',
  (text) =>
    ({ topics = [] }) =>
      askInWords(text, topics),
  { message: 'asking-form', longest: LONGEST_QUESTION, opening: beginQuestion() },
);
const topicControl = control('topic', (topic) => act(askAbout({ topic }), 'box'));

const shout = (t: Text, word: string): string => word.toLocaleUpperCase(t.locale);

/** What a fact comes to, for this player. */
function meaning({ view, t }: Canvas, { word, rooms, planned }: FactView, index: number): string {
  if (rooms === 0) return t('asking-hints-at-case');
  const known = (view.asker?.fitting[index] ?? []).map(({ name }) => name);
  const fits = t('asking-fits', { rooms, known: known.length === rooms ? 'all' : known.length, names: t.allOf(known) });
  const means = planned && t.find(`asking-means-${word.toLowerCase()}`);
  return means ? `${means} ${fits}` : fits;
}

function aboutReply(canvas: Canvas, { kind, title, word, example = '' }: ReplyView): string {
  const { board, view, t } = canvas;
  const { facts = [], factsLeft = 0 } = board.asking ?? {};
  if (kind === 'unclear') return t('asking-unclear', { example });
  const index = facts.findLastIndex((told) => told.word === word);
  const fact = (kind === 'fact' || kind === 'repeat') && facts[index];
  if (fact) return t(`asking-${kind}`, { title, left: factsLeft, meaning: raw(meaning(canvas, fact, index)) });
  // Someone new might otherwise chat all night, and wonder why the Journal stays empty.
  const teaches = kind === 'talk' && (board.settings.hints || view.asker?.asked === 1);
  return teaches ? t('asking-talk-explained', { title }) : t(`asking-${kind}`, { title, left: factsLeft, meaning: '' });
}

function replyOnBox(canvas: Canvas): BoxReply | undefined {
  const { view, t, id } = canvas;
  const [reply, signal] = [view.asker?.reply, view.box?.signal];
  if (!reply) return undefined;
  const { kind, word, topic } = reply;
  const label = kind === 'unclear' ? t('label-ask-that') : kind === 'silence' && t('label-ask-again');
  return {
    answer: kind === 'unclear' ? undefined : word ? { word } : 'silence',
    about: aboutReply(canvas, reply),
    button:
      label !== false &&
      topic !== '' &&
      signal?.status === 'locked' &&
      button(id(topicControl, topic), label, { style: 'primary', disabled: signal.readyAt !== undefined }),
  };
}

function anythingButton({ t, id }: Canvas, disabled: boolean): Control {
  return button(id(anythingControl), t('label-ask-anything'), { style: 'primary', disabled });
}

/** The whole crew hears a whisper, so the whole crew can read it. */
function overheard({ view, board, t }: Canvas): News[] {
  const { latest, called } = board.asking ?? {};
  const lines: News[] = [];
  if (latest?.word && latest.seat !== view.seat) {
    const text = t('asking-overheard', { who: latest.callSign, title: latest.title, word: shout(t, latest.word) });
    lines.push({ text, at: latest.at, weight: latest.kind === 'fact' ? WEIGHT.result : WEIGHT.clue });
  }
  if (called) {
    const text = t(called.seat === view.seat ? 'asking-called' : 'asking-called-other', {
      word: shout(t, called.callSign),
    });
    lines.push({ text, at: called.at, weight: WEIGHT.result });
  }
  return lines;
}

/** The facts that fit a room. Where the ghost was is no use afterwards. */
function factsFitting({ view, board }: Canvas, room: string): FactView[] {
  return (board.asking?.facts ?? []).filter(
    ({ fact }, index) => fact !== 'whereabouts' && view.asker?.fitting[index]?.some(({ id }) => id === room),
  );
}

function fitsHere(canvas: Canvas): News | false {
  const { view, t } = canvas;
  const words = factsFitting(canvas, view.room.id).map(({ word, title }) =>
    t('asking-clue', { word: shout(t, word), title }),
  );
  const text = t('asking-fits-here', { words: raw(t.allOf(words)) });
  return words.length > 0 && { text, at: view.room.arrivedAt, weight: WEIGHT.clue };
}

function notes(canvas: Canvas): Part[] {
  const { board, t } = canvas;
  const { facts = [], factsLeft = 0, trueName } = board.asking ?? {};
  return [
    facts.length > 0 && t('asking-notes', { left: factsLeft }),
    ...facts.map((fact, index) =>
      t('asking-note', { title: fact.title, word: shout(t, fact.word), meaning: raw(meaning(canvas, fact, index)) }),
    ),
    trueName && t('asking-true-name', { name: trueName }),
  ];
}

export const askingDisplay: Handler[] = [
  anythingControl,
  topicControl,
  boxQuestions.add(anythingButton),
  boxReply.add(replyOnBox),
  news.add(overheard),
  roomNews.add(fitsHere),
  roomNews.add(({ board: { asking, phase, phaseSince }, t }) => {
    const name = phase.status === 'sending' && asking?.trueName;
    return name ? { text: t('asking-true-name', { name }), at: phaseSince, weight: WEIGHT.clue } : undefined;
  }),
  doorNotes.add((canvas, { id }) => {
    const words = factsFitting(canvas, id).map(({ word }) => shout(canvas.t, word));
    return words.length > 0 && [...new Set(words)].join(' · ');
  }),
  notesLines.add(notes),
  aboutKeepsake.add(({ board: { asking }, t }) => asking?.owner && t.plain('asking-owner', { owner: asking.owner })),
  gateLines.add(({ board: { asking }, t }) => asking?.trueName && t('asking-true-name', { name: asking.trueName })),
  verdictNotes.add(({ t }, { trueName, won }) => won && trueName && t('asking-answered-to', { name: trueName })),
  reportFacts.add(({ t }, { lies = [] }) => {
    const lines = lies.map(({ title, word, room }) =>
      t(room ? 'asking-lied' : 'asking-lied-of-case', { title, word, room: room ?? '' }),
    );
    return lines.length > 0 && lines.join('\n');
  }),
  logWordings.add({
    tool: 'asking',
    variables: (_t, { finding = '', details: { about = '' } }) => ({ word: finding, about }),
  }),
  guidePages.add({ topic: 'asking' }, 35),
];
