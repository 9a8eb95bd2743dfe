import type { Player, RoomId, Scene, Stage } from '../../engine/index.js';
import { openLeads, unreadArtifacts } from '../case/inquiry.js';
import { curse } from '../cursed/state.js';
import { isUnfound } from '../sending/rules.js';
import { walker } from '../site/state.js';
import { furnishings } from '../things/state.js';
import type { AskTopic, Fact } from './content.js';
import { personIn, wordsFor } from './person.js';
import { cluesFor } from './room-clues.js';
import { conversation, FACTS_A_HUNT, type Reply } from './state.js';
import { drawTalk, namesNoGhost } from './talk.js';
import { namesIn } from './topics.js';

export const LIES = 50;

/** What a fact is about just now, and the words that are true and false of that. */
export interface Subject {
  about: string;
  truths: string[];
  lies: string[];
}

/** A lie is false of the other rooms too, or it could be taken for the truth about one of them. */
function inRoom({ site }: Stage, room: RoomId | false | undefined, others: RoomId[] = []): Subject | undefined {
  if (!room) return undefined;
  const clues = cluesFor(site, room);
  return {
    about: room,
    truths: clues.flatMap(({ word, rooms }) => (rooms.includes(room) ? word : [])),
    lies: clues.flatMap(({ word, rooms }) => ([room, ...others].some((each) => rooms.includes(each)) ? [] : word)),
  };
}

/** Papers that the asker has not been led to, and has not walked past. */
function papers(stage: Stage, player: Player): Subject | undefined {
  const file = personIn(stage);
  if (!file || file.inquiry.solved) return undefined;
  const roomOf = ({ id }: { id: string }): RoomId => file.inquiry.rooms[id] ?? '';
  const unread = unreadArtifacts(file);
  const unknown = unread.find((one) => !openLeads(file).includes(one.id) && !walker(player).seen.includes(roomOf(one)));
  return inRoom(stage, unknown && roomOf(unknown), unread.map(roomOf));
}

function secret(stage: Stage, _player: Player, topic: AskTopic): Subject | undefined {
  const file = personIn(stage);
  if (!file || file.inquiry.solved) return undefined;
  const hints = file.written.truths.map(({ id, title }) => {
    const longest = namesIn(title).toSorted((one, other) => other.length - one.length);
    return { id, words: wordsFor(file.written.answers?.[topic.id], id) ?? longest.slice(0, 1) };
  });
  const truths = hints.flatMap(({ id, words }) => (id === file.truth.id ? words : []));
  const lies = hints.flatMap(({ words }) => words).filter((word) => !truths.includes(word));
  return { about: file.truth.id, truths, lies };
}

const SUBJECTS: Record<Fact, (stage: Stage, player: Player, topic: AskTopic) => Subject | undefined> = {
  whereabouts: (stage) => inRoom(stage, stage.hunt.ghost.room),
  lair: (stage) => inRoom(stage, stage.hunt.ghost.favourite),
  keepsake: (stage) => inRoom(stage, isUnfound(stage.hunt) && furnishings(stage.hunt).keepsakeRoom),
  cursed: (stage) => inRoom(stage, !curse(stage.hunt).found && curse(stage.hunt).room),
  papers,
  secret,
};

/** Asked twice, it gives another clue if it has one, and otherwise says the same again for nothing. */
export function tellFact(scene: Scene, player: Player, topic: AskTopic, fact: Fact): Omit<Reply, 'topic'> {
  const { hunt, dice, ghost } = scene;
  const { facts } = conversation(hunt);
  const subject = SUBJECTS[fact](scene, player, topic);
  const truths = subject?.truths.filter((word) => namesNoGhost(scene, word)) ?? [];
  if (!subject || truths.length === 0) return { kind: 'nothing-to-tell', word: drawTalk(scene, player, topic) };
  const { about } = subject;
  const said = facts.flatMap((told) => (told.fact === fact && told.about === about ? told.word : []));
  if (said.length >= truths.length) return { kind: 'repeat', word: said.at(-1) };
  if (facts.length >= FACTS_A_HUNT) return { kind: 'no-more-facts', word: drawTalk(scene, player, topic) };
  const fresh = (word: string): boolean => !said.includes(word) && namesNoGhost(scene, word);
  const lies = subject.lies.filter(fresh);
  const lie = dice.percent(LIES) && ghost.personality === 'contradictory' && lies.length > 0;
  const word = dice.pick(lie ? lies : truths.filter(fresh));
  facts.push({ topic: topic.id, fact, word, about, lie });
  return { kind: 'fact', word };
}
