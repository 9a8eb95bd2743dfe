import {
  ambience,
  boardView,
  type Handler,
  type HuntTime,
  living,
  type Player,
  type Stage,
  seatView,
} from '../../engine/index.js';
import type { Topic } from './content.js';
import { lineText } from './lines.js';
import { acquaintance, bookmarkOf, type Conversation, characterFor, type Fact, mind } from './state.js';

declare module '../../engine/view.js' {
  interface BoardView {
    /** It is one more in each of the host's hunts, so a short list read at this place does not repeat. */
    bookmark?: number;
  }
  interface PlayerView {
    thought?: string;
    thoughtAt: HuntTime;
    overheard?: { text: string; at: HuntTime };
    facts: Fact[];
    talk?: TalkView;
  }
}

export interface TalkView {
  name: string;
  colour: string;
  trust: number;
  said: string[];
  at: HuntTime;
  aside?: string;
  replies: { topic: Topic; text: string }[];
}

function talkView(stage: Stage, player: Player, conversation: Conversation): TalkView {
  const { speaker, answersChoices, said, aside, replies, at } = conversation;
  const { id, name, colour, reactions } = characterFor(stage, speaker);
  return {
    name,
    colour,
    at,
    trust: acquaintance(player, id).trust,
    said: [...reactions().slice(...answersChoices), ...said.flatMap((line) => lineText(stage, line, speaker) ?? [])],
    aside: lineText(stage, aside, speaker),
    replies: replies.map(({ topic, line }) => ({ topic, text: lineText(stage, line, speaker) ?? '' })),
  };
}

export const talkViews: Handler[] = [
  boardView.add(({ hunt }) => ({ bookmark: bookmarkOf(hunt) })),
  seatView.add((stage, player) => {
    const { thought, thoughtAt, overheard, facts, conversation } = mind(player);
    return {
      thought: lineText(stage, thought),
      thoughtAt,
      overheard: overheard && { text: lineText(stage, overheard.line, overheard.speaker) ?? '', at: overheard.at },
      facts,
      talk: conversation && talkView(stage, player, conversation),
    };
  }),
  ambience.add((sound, { hunt }) => ({
    ...sound,
    dialogue: living(hunt).some((player) => mind(player).conversation?.replies.length),
  })),
];
