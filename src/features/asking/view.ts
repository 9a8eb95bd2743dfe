import type { Handler, HuntTime, Seat, Stage } from '../../engine/index.js';
import { boardView, seatView } from '../../engine/index.js';
import { identityOf } from '../crew/roster.js';
import { debriefView } from '../debrief/rules.js';
import { roomsSeenBy } from '../site/state.js';
import type { AskTopic, Fact } from './content.js';
import { personIn, topicsIn, trueNameIn } from './person.js';
import { cluesOf, roomsFitting } from './room-clues.js';
import { asker, conversation, FACTS_A_HUNT, type Reply, type Told } from './state.js';

declare module '../../engine/view.js' {
  interface BoardView {
    asking?: AskingView;
  }
  interface PlayerView {
    asker?: AskerView;
  }
}

declare module '../debrief/rules.js' {
  interface Debrief {
    /** `room` is where it really was. A lie about the case has none, since that would give the truth away. */
    lies?: { title: string; word: string; room?: string }[];
    trueName?: string;
  }
}

export interface AskingView {
  facts: FactView[];
  factsLeft: number;
  latest?: ReplyView & { seat: Seat; callSign: string; at: HuntTime };
  called?: { seat: Seat; callSign: string; at: HuntTime };
  /** Whose keepsake it is. */
  owner?: string;
  trueName?: string;
}

export interface FactView {
  fact: Fact;
  topic: string;
  title: string;
  word: string;
  /** How many rooms the word fits. None for a hint at the case. */
  rooms: number;
  /** It is one of the game's own words, for a site that has none. */
  planned: boolean;
}

export interface ReplyView extends Reply {
  title: string;
  example?: string;
}

export interface AskerView {
  reply?: ReplyView;
  asked: number;
  /** For each fact, the rooms that fit it, of those that this player has stood in. */
  fitting: { id: string; name: string }[][];
}

const topicIn = (stage: Stage, id: string): AskTopic | undefined => topicsIn(stage).find((topic) => topic.id === id);
const roomsOf = ({ site }: Stage, { fact, word }: Told): string[] =>
  fact === 'secret' ? [] : roomsFitting(site, word);

function replyView(stage: Stage, reply: Reply): ReplyView {
  const topic = topicIn(stage, reply.topic);
  return { ...reply, title: topic?.title ?? '', example: topic?.examples[0] };
}

function factView(stage: Stage, told: Told): FactView {
  const { fact, topic, word } = told;
  const planned = fact !== 'secret' && cluesOf(stage.site).planned.some((clue) => clue.word === word);
  return { fact, topic, word, title: topicIn(stage, topic)?.title ?? '', rooms: roomsOf(stage, told).length, planned };
}

function askingView(stage: Stage): AskingView {
  const { facts, latest, called } = conversation(stage.hunt);
  const last = called.at(-1);
  const by = ({ seat, at }: { seat: Seat; at: HuntTime }): NonNullable<AskingView['called']> => ({
    seat,
    at,
    callSign: identityOf(seat).callSign,
  });
  return {
    facts: facts.map((told) => factView(stage, told)),
    factsLeft: FACTS_A_HUNT - facts.length,
    latest: latest && { ...replyView(stage, latest.reply), ...by(latest) },
    called: last && by(last),
    owner: personIn(stage)?.written.subject.name,
    trueName: trueNameIn(stage),
  };
}

export const askingViews: Handler[] = [
  boardView.add((stage) => ({ asking: askingView(stage) })),
  seatView.add((stage, player) => {
    const { reply, asked } = asker(player);
    const fitting = conversation(stage.hunt).facts.map((told) =>
      roomsOf(stage, told).flatMap((id) =>
        roomsSeenBy(player).includes(id) ? { id, name: stage.layout.room(id).name } : [],
      ),
    );
    return { asker: { reply: reply && replyView(stage, reply), asked, fitting } };
  }),
  debriefView.add((stage) => ({
    trueName: trueNameIn(stage),
    lies: conversation(stage.hunt)
      .facts.filter(({ lie }) => lie)
      .map((told) => ({
        title: factView(stage, told).title,
        word: told.word,
        room: told.fact === 'secret' ? undefined : stage.layout.room(told.about).name,
      })),
  })),
];
