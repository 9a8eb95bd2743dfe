import type { Action, Ghost, Guide, Handler } from '../../../engine/index.js';
import { lastPer } from '../../../engine/index.js';
import { chose, leavesQuestions, remarks, toolSummary } from '../../../players/companions/hooks.js';
import { humanInRoom } from '../../../players/crewmates.js';
import { SURE, suspectsBy } from '../../../players/deduction.js';
import {
  askedEnough,
  doubts,
  logLikelihood,
  looked,
  perPlayer,
  presses,
  questionStep,
  type SeatContext,
  towardsGhost,
} from '../../../players/hooks.js';
import type { JournalView } from '../../journal/rules.js';
import { twinsIn } from '../../veil/view.js';
import { emfOf } from '../emf/rules.js';
import { type Personality, QUESTIONS, type Question, type Words } from './content.js';
import { ask, nudgeKnob, setKnob } from './rules.js';
import { Tuner } from './tactics/tuner.js';
import { type Pool, poolsOf, voiceOf } from './words.js';

const MOST_QUESTIONS = 30;
/** How much of the questioning a companion takes on by itself while a human is alive to do it. */
export const MANNERS = { firstRound: 2, questionsARound: 2, wordsInAll: 6 } as const;

const tuner = perPlayer(() => new Tuner());
/** The round of each question that a companion has chosen to ask. */
const roundsAsked = perPlayer((): number[] => []);

function nextStep(context: SeatContext): Action | undefined {
  const { view, board } = context;
  if (view.box?.signal.status === 'locked') {
    const question = QUESTIONS[(board.journal.asked ?? 0) % QUESTIONS.length] ?? 'here';
    return view.box.signal.readyAt === undefined ? ask({ question }) : undefined;
  }
  return view.box && emfOf(view) >= 4 ? tuner(context).turn(view.box) : towardsGhost.first(context);
}

function logChanceOf({ words: heard = [], asked = 0, answered = 0 }: JournalView, ghost: Ghost, all?: Words): number {
  const pools = (question: Question): Pool[] => (all ? poolsOf(ghost, all, question) : []);
  const chanceOf = (question: Question, word: string): number =>
    pools(question).reduce((sum, { words, share }) => sum + (words.includes(word) ? share / words.length : 0), 0);
  const rate = ghost.answerRate / 100;
  return heard.reduce(
    (sum, { question, word, count }) => sum + count * Math.log(chanceOf(question, word)),
    answered * Math.log(rate) + (asked - answered) * Math.log(1 - rate),
  );
}

/** The Journal is the same object until something is added to it, so this is worked out once for each answer. */
const weighed = lastPer((_journal: JournalView, _guide: Guide, _twins: unknown) => new Map<Ghost, number>());

function weighAnswers({ view, board: { journal, veil } }: SeatContext, suspect: Ghost): number {
  const known = weighed(journal, view.guide, veil?.twins);
  const weight = known.get(suspect) ?? logChanceOf(journal, voiceOf(suspect, twinsIn(view)), view.guide.words);
  known.set(suspect, weight);
  return weight;
}

/** How sure the Spirit Box alone makes a personality. */
export function personalityChance(context: SeatContext, personality: Personality): number {
  return suspectsBy(context, (ghost) => weighAnswers(context, ghost))
    .filter(({ ghost }) => ghost.personality === personality)
    .reduce((sum, { chance }) => sum + chance, 0);
}

export const spiritBoxTactics: Handler[] = [
  presses.add({ actions: [setKnob, nudgeKnob], kind: 'tune', path: ['box'], stays: true }),
  presses.add({ actions: [ask], kind: 'ask', path: ['box'], stays: true }),
  looked.add((context) => context.view.notice?.kind === 'slipped' && tuner(context).forget()),
  questionStep.add(nextStep),
  askedEnough.add(({ board }) => (board.journal.asked ?? 0) >= MOST_QUESTIONS),
  logLikelihood.add(weighAnswers),
  doubts.add((context, { personality }) => !context.board.veil && personalityChance(context, personality) < SURE),
  chose.add((context, { kind }) => kind === ask.kind && roundsAsked(context).push(context.board.round)),
  leavesQuestions.add((context) => {
    const { round, journal } = context.board;
    const asked = roundsAsked(context).filter((each) => each === round).length;
    return (
      round < MANNERS.firstRound || asked >= MANNERS.questionsARound || (journal.answered ?? 0) >= MANNERS.wordsInAll
    );
  }),
  remarks.add(({ view: { box, guide }, board }) => {
    const word = board.phase.status === 'investigation' && box?.lastWord;
    if (!word || guide.words?.common.includes(word)) return undefined;
    return [{ topic: 'word', about: word, news: true, occasion: Math.floor(board.round / 3) }];
  }, 10),
  remarks.add(({ view, board }) => {
    const inRange = board.phase.status === 'investigation' && emfOf(view) >= 4;
    return [inRange && view.wordsToDrawOut > 0 && humanInRoom(view) && { topic: 'yours' }];
  }, 40),
  toolSummary.add(({ board, t }) => {
    const { asked = 0, answered = 0, words = [] } = board.journal;
    return {
      failure: asked > answered ? t.plain('briefing-silences', { count: asked - answered }) : undefined,
      evidence: words.map(({ word }) => `the word ${word}`),
    };
  }),
];
