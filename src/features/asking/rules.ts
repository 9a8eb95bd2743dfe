import { z } from 'zod';
import type { Feature, Guard, Outcome, Player, Scene } from '../../engine/index.js';
import { acting, action, cue, living, SECOND, seatSettled, seatTimers, timers } from '../../engine/index.js';
import { hasReasonToLook } from '../clues/concealment.js';
import { logEvidence, wordsToDrawOut } from '../journal/evidence.js';
import { progress, roundClosed } from '../rounds/rules.js';
import { holdsBack } from '../stalk/hooks.js';
import { danger, FURY, inCalm, isCalm } from '../stalk/state.js';
import { countOtherWord, putQuestion, QUESTION_PROVOKES, voiceIn } from '../tools/spirit-box/rules.js';
import { box } from '../tools/spirit-box/signal.js';
import { keepGhostFor } from '../wander/rules.js';
import { callSomeone } from './calling.js';
import type { AskTopic } from './content.js';
import { tellFact } from './facts.js';
import { person, topicsIn } from './person.js';
import { asker, conversation, type Reply } from './state.js';
import { drawTalk } from './talk.js';

export const PROVOKES = { talk: 4, rude: 30 } as const;
export const MANNERS_SOOTHE = 10;
/** For this long after the form is opened, the ghost neither wanders nor gives the warning. */
export const PATIENCE = 30 * SECOND;
/** A question that was begun under a lock is heard for this long, whatever has become of the lock. */
export const TIME_TO_TYPE = 90 * SECOND;

const isLocked = (player: Player): boolean => box(player).signal.status === 'locked';

const mayAsk: Guard = (scene, player) => {
  // Read first, since any action ends the typing.
  const { typingSince } = asker(player);
  const begun = typingSince !== undefined && scene.hunt.now - typingSince <= TIME_TO_TYPE;
  const refusal = inCalm(scene, player);
  if (refusal || isLocked(player)) return refusal;
  if (!begun) return 'no-lock';
  // The answer comes as the ghost is leaving.
  box(player).signal = { status: 'lost' };
  return undefined;
};

function stopTyping(player: Player): void {
  Object.assign(asker(player), { typingSince: undefined, waitedForUntil: undefined });
}

/** The player has opened the form, or is about to speak, and so cannot watch their panel. */
export const beginQuestion = action({
  kind: 'begin-question',
  when: (scene, player) => inCalm(scene, player) ?? (isLocked(player) ? undefined : 'no-lock'),
  quick: true,
  rule(scene, player): void {
    const { hunt } = scene;
    // A warning that is already waiting is not put off again.
    const waitedForUntil = danger(hunt).agitation < FURY ? hunt.now + PATIENCE : undefined;
    Object.assign(asker(player), { typingSince: hunt.now, waitedForUntil });
    keepGhostFor(scene, PATIENCE);
    cue(scene, { kind: 'question-coming' });
  },
});

/** It has no dice, so that a question which is not understood changes nothing. */
function suggest(scene: Scene, player: Player): void {
  const own = asker(player);
  const harmless = topicsIn(scene).filter(({ examples, fact, tone }) => examples.length > 0 && !fact && !tone);
  own.reply = { kind: 'unclear', topic: harmless[(own.unclear + own.asked) % harmless.length]?.id ?? '' };
  own.unclear += 1;
}

function answerTo(scene: Scene, player: Player, topic: AskTopic): Omit<Reply, 'topic'> {
  const own = conversation(scene.hunt);
  if (!scene.dice.percent(voiceIn(scene).answerRate)) return { kind: topic.tone === 'rude' ? 'angered' : 'silence' };
  if (topic.fact) return tellFact(scene, player, topic, topic.fact);
  const word = drawTalk(scene, player, topic);
  if (topic.tone === 'rude') return { kind: 'angered', word };
  if (topic.tone !== 'polite' || own.soothed || danger(scene.hunt).agitation === 0) return { kind: 'talk', word };
  own.soothed = true;
  return { kind: 'soothed', word };
}

/** Small talk is cheap only once it is drawn out, or it would be the cheap way to draw it out. */
function costOf(scene: Scene, { fact, tone }: AskTopic): number {
  if (tone === 'rude') return PROVOKES.rude;
  return fact || wordsToDrawOut.apply(0, scene) > 0 ? QUESTION_PROVOKES : PROVOKES.talk;
}

function converse(scene: Scene, player: Player, topic: AskTopic): void {
  const { hunt } = scene;
  const [own, cost] = [conversation(hunt), costOf(scene, topic)];
  const reply = { ...answerTo(scene, player, topic), topic: topic.id };
  const { word, kind } = reply;
  own.asked += 1;
  Object.assign(asker(player), { reply, asked: asker(player).asked + 1 });
  // Asking again after a silence is not nagging.
  putQuestion(scene, player, word && `topic ${topic.id}`, kind === 'soothed' ? 0 : cost);
  if (kind === 'soothed') danger(hunt).agitation = Math.max(0, danger(hunt).agitation - MANNERS_SOOTHE);
  logEvidence(scene, player, { tool: 'asking', finding: word, details: { question: topic.id, about: topic.title } });
  cue(scene, word ? { kind: 'whisper', word } : { kind: 'static' });
  if (!word) return;
  own.latest = { seat: player.seat, at: hunt.now, reply: { ...reply } };
  countOtherWord(scene);
}

/** The words of a question never get this far: only its topic does. With none, it was not understood. */
export const askAbout = action({
  kind: 'ask-about',
  args: { topic: z.string().optional() },
  when: mayAsk,
  spends: true,
  deed: ({ topic }) => (topic === undefined ? undefined : 'asked'),
  rule(scene, player, args): Outcome {
    const { signal } = box(player);
    const topic = topicsIn(scene).find(({ id }) => id === args.topic);
    if (args.topic !== undefined && !topic) return 'not-possible';
    if (topic && signal.status === 'locked' && signal.readyAt !== undefined) return 'cooling-down';
    if (signal.status === 'locked') signal.answer = undefined;
    asker(player).repliedAt = scene.hunt.now;
    return topic ? void converse(scene, player, topic) : void suggest(scene, player);
  },
});

/** A reply stays on the box as one of its own words would. */
function clearReply({ hunt }: Scene, player: Player): void {
  if (!asker.peek(player).reply) return;
  const { signal } = box.peek(player);
  const stays = signal.status === 'lost' || (signal.status === 'locked' && !signal.answer);
  if (!(stays && isCalm(hunt))) asker(player).reply = undefined;
}

export const askingRules: Feature = {
  id: 'asking',
  playsIn: ({ pack }) => (pack.topics ?? []).length > 0,
  state: [conversation, asker],
  actions: [beginQuestion, askAbout],
  hooks: [
    ...person,
    acting.add((_scene, player) => asker.peek(player).typingSince !== undefined && stopTyping(player)),
    seatSettled.add(clearReply),
    holdsBack.add(({ hunt }) => living(hunt).some((player) => asker(player).waitedForUntil !== undefined)),
    timers.add(({ hunt }) =>
      seatTimers(
        living(hunt),
        (player) => asker(player).waitedForUntil,
        (_scene, player) => Object.assign(asker(player), { waitedForUntil: undefined }),
      ),
    ),
    hasReasonToLook.add(({ hunt }) => conversation(hunt).facts.some(({ fact }) => fact === 'keepsake')),
    roundClosed.add(callSomeone, 2),
    progress.add(({ hunt }) => ({ found: conversation(hunt).asked })),
  ],
};
