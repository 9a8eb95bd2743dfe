import { z } from 'zod';
import type { Feature, Outcome, Player, Scene, Stage } from '../../engine/index.js';
import { acting, action, cue, living, noticeKind, opened } from '../../engine/index.js';
import { holds } from '../bag/state.js';
import { leaving, member, setsOut } from '../crew/state.js';
import { objectives } from '../debrief/rules.js';
import { hear } from '../hearing/rules.js';
import { progress } from '../rounds/rules.js';
import { catchesEye, entering, startsListening, walker } from '../site/state.js';
import { warned } from '../stalk/hooks.js';
import { inCalm, isCalm } from '../stalk/state.js';
import { type Target, targets } from '../things/state.js';
import type { Situation, Topic } from './content.js';
import { ACCESS, lineFor, think } from './lines.js';
import type { Acquaintance, Character, Conversation } from './state.js';
import {
  absorbed,
  acquaintance,
  castOf,
  characterFor,
  FULL_TRUST,
  knows,
  learn,
  mind,
  remember,
  script,
  shiftTrust,
} from './state.js';

declare module '../things/state.js' {
  interface Things {
    witness: { name: string; look: string; acquaintance: Acquaintance };
  }
}

export const EXCHANGES = 4;
const MOST_REPLIES = 3;
const KIND_TOPICS: Topic[] = ['self', 'comfort'];
const OPENING = { unmet: 'greeting', met: 'return', 'walked-away': 'abandoned' } as const;
export const PAPERS = { official: 'badge', insider: 'manifest' } as const;

// A hunt that an earlier version stored may hold this notice.
export const overheardNotice = noticeKind('overheard', { text: z.string() });

/** Whether the witness has the next part of a story to tell on this topic. */
function hasMoreToTell({ pack }: Scene, player: Player, { id }: Character, topic: Topic): boolean {
  return pack.lines.some(
    (line) =>
      line.character === id &&
      line.situation === 'answer' &&
      line.topic === topic &&
      line.teaches !== undefined &&
      !knows(player, line.teaches) &&
      line.prerequisite.every((fact) => knows(player, fact)),
  );
}

/** One way to win trust, then what is still worth knowing, then small talk. */
function offerReplies(scene: Scene, player: Player, witness: Character, asked: Topic[]): Conversation['replies'] {
  const { dice } = scene;
  const open = (topic: Topic): boolean => !asked.includes(topic) || hasMoreToTell(scene, player, witness, topic);
  const useful = witness.useful.flatMap(([topic, fact]) => (knows(player, fact) ? [] : [topic]));
  const wanted = dice.shuffled(useful.filter((topic) => topic !== asked.at(-1)));
  const [kind, ...otherKind] = dice.shuffled(KIND_TOPICS.filter(open));
  const smallTalk: Topic[] = open('history') ? ['history', ...otherKind] : otherKind;
  const trusted = acquaintance(player, witness.id).trust === FULL_TRUST;
  const topics = trusted
    ? [...wanted.slice(0, 2), ...dice.shuffled([kind, ...smallTalk])]
    : [kind, ...wanted, ...smallTalk];
  return topics
    .filter((topic) => topic !== undefined)
    .slice(0, MOST_REPLIES)
    .flatMap((topic) => {
      const line = lineFor(scene, player, { situation: 'ask', topic }, witness.speaker);
      return line === undefined ? [] : [{ topic, line }];
    });
}

function teach(scene: Scene, player: Player, witness: Character, line: number | undefined): void {
  const fact = line === undefined ? undefined : scene.pack.lines[line]?.teaches;
  if (fact) learn(scene, player, fact, witness.id);
}

function overhear(scene: Scene, listener: Player, witness: Character, line: number | undefined): void {
  const own = mind(listener);
  if (line === undefined || own.overheardLines.includes(line)) return;
  own.overheardLines.push(line);
  own.overheard = { line, speaker: witness.speaker, at: scene.hunt.now };
  teach(scene, listener, witness, line);
}

function heardFromAfar(scene: Scene, listener: Player, { speaker, room }: Character): boolean {
  return hear(scene, listener, { source: speaker, room, sound: 'voice', loudness: 'some' });
}

function speak(scene: Scene, player: Player, witness: Character, line: number | undefined, asked: Topic[]): void {
  const { id, speaker } = witness;
  teach(scene, player, witness, line);
  for (const listener of living(scene.hunt)) {
    if (heardFromAfar(scene, listener, witness) && walker(listener).listening) overhear(scene, listener, witness, line);
  }
  const replies = asked.length < EXCHANGES ? offerReplies(scene, player, witness, asked) : [];
  const farewell = replies.length === 0 ? lineFor(scene, player, { situation: 'farewell' }, speaker) : undefined;
  const aside =
    asked.length > 0 ? lineFor(scene, player, { situation: 'aside', topic: asked.at(-1) }, speaker) : undefined;
  const { choicesAnswered = 0 } = acquaintance(player, id);
  const reactions = witness.reactions().length;
  const said = [line, farewell].filter((spoken) => spoken !== undefined);
  mind(player).conversation = {
    speaker,
    said,
    aside,
    replies,
    asked,
    answersChoices: [choicesAnswered, reactions],
    at: scene.hunt.now,
  };
  remember(player, id, { state: replies.length > 0 ? 'talking' : 'met', choicesAnswered: reactions || undefined });
}

function approach(scene: Scene, player: Player, witness: Character, situation: Situation): void {
  const { state, timesMet } = acquaintance(player, witness.id);
  if (state !== 'talking') {
    remember(player, witness.id, { timesMet: timesMet + 1 });
    cue(scene, { kind: 'dialogue' });
  }
  const asked = state === 'talking' ? [...(mind(player).conversation?.asked ?? [])] : [];
  speak(scene, player, witness, lineFor(scene, player, { situation }, witness.speaker), asked);
}

function showPapers(scene: Scene, player: Player, witness: Character): void {
  const impressed = ACCESS[member(player).role] === witness.respects;
  remember(player, witness.id, { shownPapers: true });
  if (impressed) shiftTrust(player, witness.id, 1);
  approach(scene, player, witness, impressed ? 'impressed' : 'unimpressed');
}

function witnessTarget(player: Player, witness: Character): Target {
  const { id, speaker, name, look } = witness;
  const met = acquaintance(player, id);
  const { state } = met;
  const lacksPapers = holds(player, PAPERS[ACCESS[member(player).role]]) ? undefined : 'not-carried';
  const obstacle = met.shownPapers ? 'not-possible' : lacksPapers;
  return {
    sight: { id: `@${speaker}`, kind: 'witness', name, look, acquaintance: met },
    offers: [
      { verb: 'talk', apply: (scene) => state === 'talking' || approach(scene, player, witness, OPENING[state]) },
      { verb: 'show', obstacle, apply: (scene) => showPapers(scene, player, witness) },
    ],
  };
}

export const reply = action({
  kind: 'reply',
  args: { topic: z.string() },
  when: inCalm,
  spends: true,
  deed: 'talked',
  rule(scene, player, chosen): Outcome {
    const { conversation } = mind(player);
    const topic = conversation?.replies.find((offered) => offered.topic === chosen.topic)?.topic;
    if (!conversation || !topic) return 'not-possible';
    const witness = characterFor(scene, conversation.speaker);
    if (KIND_TOPICS.includes(topic)) shiftTrust(player, witness.id, 1);
    const line =
      lineFor(scene, player, { situation: 'answer', topic }, witness.speaker) ??
      lineFor(scene, player, { situation: 'deflect' }, witness.speaker);
    speak(scene, player, witness, line, [...conversation.asked, topic]);
    return undefined;
  },
});

/** The witness holds it against a player who walks off, but not one whom the ghost interrupts. */
function endConversation(scene: Scene, player: Player, state: 'walked-away' | 'met'): void {
  const { conversation } = mind.peek(player);
  if (!conversation) return;
  mind(player).conversation = undefined;
  const { id } = characterFor(scene, conversation.speaker);
  if (acquaintance(player, id).state !== 'talking') return;
  remember(player, id, { state });
  if (state === 'walked-away') shiftTrust(player, id, -1);
}

/** A player who has just begun to listen may catch a witness muttering. */
function eavesdrop(scene: Scene, listener: Player): void {
  if (listener.notice || mind.peek(listener).conversation || absorbed.first(scene, listener) || !isCalm(scene.hunt))
    return;
  const witness = castOf(scene).find((character) => heardFromAfar(scene, listener, character));
  if (witness)
    overhear(scene, listener, witness, lineFor(scene, listener, { situation: 'overheard' }, witness.speaker));
}

function wonFullTrust({ hunt }: Stage): boolean {
  const met = hunt.players.flatMap((player) => Object.values(mind(player).acquaintances));
  return met.some(({ trust, state }) => trust === FULL_TRUST && state !== 'unmet');
}

export const talkRules: Feature = {
  id: 'talk',
  state: [script, mind],
  actions: [reply],
  hooks: [
    opened.add(({ hunt }, { bookmark }) => bookmark !== undefined && Object.assign(script(hunt), { bookmark })),
    setsOut.add((scene, player) => think(scene, player, 'arrive')),
    acting.add((_scene, player) => {
      if (mind.peek(player).thought !== undefined) mind(player).thought = undefined;
    }),
    entering.add((scene, player) => endConversation(scene, player, 'walked-away')),
    leaving.add((scene, player) => endConversation(scene, player, 'walked-away')),
    warned.add((scene, player) => endConversation(scene, player, 'met')),
    startsListening.add(eavesdrop),
    catchesEye.add((stage, { room }) => castOf(stage).some((who) => who.room === room)),
    targets.add(
      (stage, player) =>
        castOf(stage)
          .filter(({ room }) => room === player.room)
          .map((who) => witnessTarget(player, who)),
      10,
    ),
    objectives.add({ id: 'confidant', met: wonFullTrust }, 40),
    progress.add(({ hunt }) => ({
      found: new Set(hunt.players.flatMap((player) => mind(player).facts.map(({ id }) => id))).size,
    })),
  ],
};
