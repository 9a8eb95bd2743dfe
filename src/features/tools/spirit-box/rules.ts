import { z } from 'zod';
import type { Feature, Ghost, Outcome, Player, Scene, Stage } from '../../../engine/index.js';
import { action, cue, opened, SECOND, seatSettled, timers } from '../../../engine/index.js';
import { items } from '../../bag/state.js';
import { began } from '../../crew/state.js';
import { isWon, objectives } from '../../debrief/rules.js';
import { makeNoise } from '../../hearing/rules.js';
import { type EvidenceKind, evidenceKinds, logEvidence, twinGroups, wordsToDrawOut } from '../../journal/evidence.js';
import { progress } from '../../rounds/rules.js';
import { stalkEnds } from '../../stalk/hooks.js';
import { actingInCalm, agitate, inCalm, questionProvokes } from '../../stalk/state.js';
import { think } from '../../talk/lines.js';
import { absorbed } from '../../talk/state.js';
import { workWithCompany } from '../../trust/rules.js';
import { keepGhostFor } from '../../wander/rules.js';
import { PERSONALITIES, type Personality, QUESTIONS, type Question } from './content.js';
import {
  type Answer,
  box,
  changeFrequency,
  ether,
  knobStrength,
  planDrift,
  retune,
  shiftFrequency,
  signalTimers,
} from './signal.js';
import { FINE_STEP, KNOBS, type Knob, withinDial } from './tuning.js';
import { drawWord, poolsOf, voiceOf } from './words.js';

export const WORDS_TO_DRAW_OUT = 3;
export const FEW_QUESTIONS = 15;
export const QUESTION_PROVOKES = 9;
/** It does not wander off in the middle of being tuned to, or questioned. */
const ATTENTION = 10 * SECOND;

export const personalityEvidence: EvidenceKind<Personality> = {
  id: 'personality',
  findings: PERSONALITIES,
  of: ({ personality }) => personality,
  lists: ({ personality, alsoListedAs }, mark) => [personality, ...alsoListedAs].some((listed) => listed === mark),
};

export const voiceIn = (stage: Stage): Ghost => voiceOf(stage.ghost, twinGroups.first(stage));

function turn(scene: Scene, player: Player, knob: Knob, value: number): void {
  const before = knobStrength(scene, player, knob);
  box(player).knobs[knob] = value;
  const after = knobStrength(scene, player, knob);
  box(player).lastTurn = { knob, trend: after === before ? 'level' : after > before ? 'up' : 'down' };
  if (after > 0) keepGhostFor(scene, ATTENTION);
}

export const setKnob = action({
  kind: 'set-knob',
  args: { knob: z.enum(KNOBS), value: z.int().min(0).max(100) },
  when: inCalm,
  quick: true,
  rule: (scene, player, { knob, value }) => turn(scene, player, knob, value),
});

export const nudgeKnob = action({
  kind: 'nudge-knob',
  args: { knob: z.enum(KNOBS), direction: z.literal([1, -1]) },
  when: inCalm,
  quick: true,
  rule: (scene, player, { knob, direction }) =>
    turn(scene, player, knob, withinDial(box(player).knobs[knob] + direction * FINE_STEP)),
});

const wordsSaid = ether.select(({ answered, otherWords }) => answered + otherWords);

function planSlip({ hunt, dice }: Scene): void {
  ether(hunt).slipAt ??= hunt.now + dice.between(3500, 5000);
}

/** Such a word makes it slip only if it is the one that draws it out. */
export function countOtherWord(scene: Scene): void {
  ether(scene.hunt).otherWords += 1;
  if (wordsSaid(scene.hunt) === WORDS_TO_DRAW_OUT) planSlip(scene);
}

/** What any question does, answered or not. One with an id provokes twice as much if it was also the last. */
export function putQuestion(scene: Scene, player: Player, id: string | undefined, provokes: number): void {
  const { hunt, dice } = scene;
  const [own, { signal }] = [ether(hunt), box(player)];
  if (signal.status === 'locked') signal.readyAt = hunt.now + dice.between(2 * SECOND, 3 * SECOND);
  agitate(scene, provokes * (id !== undefined && own.lastQuestion === id ? 2 : 1));
  own.lastQuestion = id;
  keepGhostFor(scene, ATTENTION);
  makeNoise(scene, player, 'static', 'some');
}

function speak(scene: Scene, player: Player, question: Question): Answer {
  const { hunt, pack, dice } = scene;
  const own = ether(hunt);
  const { word, category } = drawWord(dice, poolsOf(voiceIn(scene), pack.words, question), own.lastWord);
  own.lastWord = word;
  own.answered += 1;
  if (own.answered % WORDS_TO_DRAW_OUT === 0 || wordsSaid(hunt) === WORDS_TO_DRAW_OUT) planSlip(scene);
  const entry = own.words.find((heard) => heard.word === word && heard.question === question);
  if (entry) entry.count += 1;
  else own.words.push({ question, word, count: 1 });
  Object.assign(box(player), { lastWord: word, silences: 0 });
  logEvidence(scene, player, { tool: 'spirit-box', finding: word, details: { question, category } });
  cue(scene, { kind: 'whisper', word });
  workWithCompany(scene, player, 'evidence');
  if (dice.percent(35)) think(scene, player, 'word');
  return { word };
}

function staySilent(scene: Scene, player: Player, question: Question): Answer {
  box(player).silences += 1;
  logEvidence(scene, player, { tool: 'spirit-box', details: { question } });
  cue(scene, { kind: 'static' });
  if (scene.dice.percent(25)) think(scene, player, 'silence');
  return 'silence';
}

export const ask = action({
  kind: 'ask',
  args: { question: z.enum(QUESTIONS), forced: z.boolean().optional() },
  when: inCalm,
  spends: true,
  deed: 'asked',
  rule(scene, player, { question, forced }): Outcome {
    const { hunt, dice } = scene;
    const [own, { signal }] = [ether(hunt), box(player)];
    if (forced && !hunt.settings.dev) return 'dev-only';
    if (signal.status !== 'locked') return 'no-lock';
    if (signal.readyAt !== undefined) return 'cooling-down';
    own.asked += 1;
    signal.answer = (forced || dice.percent(voiceIn(scene).answerRate) ? speak : staySilent)(scene, player, question);
    putQuestion(scene, player, question, questionProvokes.apply(QUESTION_PROVOKES, scene, signal.answer !== 'silence'));
    return undefined;
  },
});

export const forceLock = action({
  kind: 'force-lock',
  when: ({ hunt }) => (hunt.settings.dev ? undefined : 'dev-only'),
  rule: ({ hunt }) => void Object.assign(ether(hunt), { forcedLock: true }),
});

export const spiritBoxRules: Feature = {
  id: 'spirit-box',
  state: [ether, box],
  actions: [setKnob, nudgeKnob, ask, forceLock],
  hooks: [
    items.add({ id: 'spirit-box', issuedTo: 'everyone' }),
    evidenceKinds.add(personalityEvidence),
    opened.add(changeFrequency),
    began.add(planDrift),
    stalkEnds.add(shiftFrequency),
    timers.add(signalTimers),
    seatSettled.add(retune),
    actingInCalm.add((_scene, player) => {
      if (box.peek(player).signal.status === 'lost') box(player).signal = { status: 'out-of-range' };
    }),
    absorbed.add((_stage, player) => box(player).signal.status === 'locked'),
    wordsToDrawOut.add((_usual, { hunt }) => Math.max(0, WORDS_TO_DRAW_OUT - wordsSaid(hunt))),
    progress.add(({ hunt }) => ({ found: ether(hunt).asked })),
    objectives.add({ id: 'few-questions', met: ({ hunt }) => ether(hunt).asked <= FEW_QUESTIONS && isWon(hunt) }, 50),
  ],
};
