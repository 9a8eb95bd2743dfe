import type { Site } from '../../engine/index.js';
import { type AskTopic, BLANKS, type WordsByTruth } from '../../features/asking/content.js';
import { keywordFault } from '../../features/asking/keywords.js';
import { topicOf } from '../../features/asking/understand.js';
import { SLOTS } from '../../features/tools/camera/look.js';
import { oneOf } from '../../text/format.js';
import { canSpeak } from '../../voice/speech/speakable.js';
import type { WrittenCase } from '../case-schema.js';
import { ASKING_COUNTS } from '../limits.js';
import { type Merged, topicsOf } from '../merge.js';
import { blame, eachOf, error, type Placed, type Problem, repeats, warning, within } from '../problems.js';
import { nearestName, quote } from '../spelling.js';

const PERSONAL: readonly string[] = [...SLOTS.build, ...SLOTS.dress, ...SLOTS.head];

function inside<Value>({ at, layer }: Placed<unknown>, value: Value, ...path: PropertyKey[]): Placed<Value> {
  return { value, at: within(at, ...path), layer };
}

function wordsIn(owner: Placed<unknown>, words: WordsByTruth | string = [], ...path: PropertyKey[]): Placed<string>[] {
  if (typeof words === 'string') return [inside(owner, words, ...path)];
  if (Array.isArray(words)) return eachOf(inside(owner, words, ...path));
  return Object.entries(words).flatMap(([key, each]) => wordsIn(owner, each, ...path, key));
}

function answersIn(owner: Placed<Site | WrittenCase>): Placed<string>[] {
  return Object.entries(owner.value.answers ?? {}).flatMap(([topic, words]) => wordsIn(owner, words, 'answers', topic));
}

function trueNamesIn(placed: Placed<WrittenCase>): Placed<string>[] {
  const { trueName = {} } = placed.value;
  if (typeof trueName === 'string') return wordsIn(placed, trueName, 'trueName');
  return Object.entries(trueName).flatMap(([truth, name]) => wordsIn(placed, name, 'trueName', truth));
}

function talkOf(placed: Placed<WrittenCase>): Placed<string>[] {
  const { artifacts } = placed.value;
  const ofObjects = artifacts.flatMap(({ answers }, index) => wordsIn(placed, answers, 'artifacts', index, 'answers'));
  return [...answersIn(placed), ...ofObjects];
}

/** Every word that a pack gives the ghost to say to a player's own question. */
export function everyAnswer({ topics, sites, cases }: Merged): Placed<string>[] {
  return [
    ...topics.flatMap((topic) =>
      (['answers', 'angry'] as const).flatMap((key) => wordsIn(topic, topic.value[key], key)),
    ),
    ...sites.flatMap((site) => [
      ...answersIn(site),
      ...(site.value.clues ?? []).flatMap(({ word }, index) => wordsIn(site, word, 'clues', index, 'word')),
    ]),
    ...cases.flatMap((placed) => [...talkOf(placed), ...trueNamesIn(placed)]),
  ];
}

/** A clash with a later pack's ghost or word is not that pack's fault, so it is let pass. */
function* wordProblems(merged: Merged): Generator<Problem> {
  const telling = [...merged.pools].flatMap(([pool, words]) => (pool === 'common' ? [] : words));
  for (const { value: word, at, layer } of everyAnswer(merged)) {
    const isSame = (other: string): boolean => other.toLowerCase() === word.toLowerCase();
    if (/[{}]/.test(word)) {
      const [known, inClue] = [BLANKS.some((blank) => blank === word), merged.sites.some(hasClue(word))];
      if (!known || inClue)
        yield error(at(), `${quote(word)} is never filled in. An answer may be ${oneOf([...BLANKS])}.`);
    } else if (merged.ghosts.some((ghost) => ghost.layer <= layer && isSame(ghost.value.name)))
      yield error(at(), `${quote(word)} is the name of a ghost, which no answer may be.`);
    else if (telling.some((other) => other.layer <= layer && isSame(other.value)))
      yield warning(at(), `${quote(word)} also shows a personality, so players may take this answer for evidence.`);
    else if (!canSpeak(word) && !merged.recordings.has(word.toLowerCase()))
      yield warning(at(), `${quote(word)} cannot be spoken in voice. Give it a recording, or Latin letters.`);
  }
}

const hasClue = (word: string) => (site: Placed<Site>) => site.value.clues?.some((clue) => clue.word === word);

function* keywordProblems(merged: Merged): Generator<Problem> {
  const ids = merged.topics.map(({ value }) => value.id);
  for (const [id, { at }] of merged.addedKeywords.filter(([topic]) => !ids.includes(topic)))
    yield error(at(), `There is no topic ${quote(id)}.`, nearestName(id, ids));
  const keywords = [
    ...merged.topics.flatMap((topic) => wordsIn(topic, topic.value.keywords, 'keywords')),
    ...merged.addedKeywords.flatMap(([, added]) => eachOf(added)),
  ];
  for (const { value, at } of keywords) {
    const fault = keywordFault(value);
    if (fault) yield error(at(), `The keyword ${quote(value)} ${fault}.`);
  }
}

/** The box suggests these, so each must be understood. One that is not is the fault of the newest pack involved. */
function* exampleProblems(merged: Merged): Generator<Problem> {
  const topics: AskTopic[] = topicsOf(merged);
  for (const topic of merged.topics) {
    for (const example of wordsIn(topic, topic.value.examples, 'examples')) {
      const heard = topicOf(example.value, topics);
      if (heard === topic.value.id) continue;
      const rivals = [
        ...merged.topics.flatMap((rival) => (rival.value.id === heard ? inside(rival, heard, 'keywords') : [])),
        ...merged.addedKeywords.flatMap(([id, added]) => (id === heard ? added : [])),
      ];
      const outcome = heard ? `is taken for ${quote(heard)}` : 'matches none of its keywords';
      yield* blame(
        [...rivals, example],
        [],
        `${quote(example.value)}, an example of ${quote(topic.value.id)}, ${outcome}.`,
      );
    }
  }
}

function* answerProblems({ value, at }: Placed<Site | WrittenCase>, topics: AskTopic[]): Generator<Problem> {
  const ids = topics.map(({ id }) => id);
  for (const id of Object.keys(value.answers ?? {})) {
    const { fact } = topics.find((topic) => topic.id === id) ?? {};
    if (!ids.includes(id)) yield error(at('answers', id), `There is no topic ${quote(id)}.`, nearestName(id, ids));
    else if (fact && (fact !== 'secret' || !('truths' in value)))
      yield error(at('answers', id), `${quote(id)} is a fact, so the hunt decides its answer.`);
  }
}

function* clueProblems(site: Placed<Site>): Generator<Problem> {
  const indoors = site.value.rooms.flatMap(({ id }) => (id === site.value.van ? [] : id));
  const clues = eachOf(inside(site, site.value.clues ?? [], 'clues'));
  for (const [, again] of repeats(clues, ({ word }) => word))
    yield error(again.at('word'), `${quote(again.value.word)} is a clue twice. List all of its rooms in one.`);
  for (const clue of clues) {
    const rooms = wordsIn(clue, clue.value.rooms, 'rooms');
    for (const { value, at } of rooms.filter((room) => !indoors.includes(room.value)))
      yield error(at(), `There is no room ${quote(value)} on this site, outside the van.`, nearestName(value, indoors));
    for (const [, again] of repeats(rooms, (room) => room))
      yield error(again.at(), `${quote(again.value)} is listed twice.`);
    if (rooms.length > indoors.length / 2)
      yield error(clue.at('rooms'), `${quote(clue.value.word)} is true of over half the rooms, so it is no clue.`);
  }
  const left = indoors.filter((id) => !clues.some(({ value }) => value.rooms.includes(id)));
  if (clues.length > 0 && left.length > 0)
    yield warning(site.at('clues'), `No clue is true of ${left.map(quote).join(', ')}, so the game will use its own.`);
}

function* personProblems(placed: Placed<WrittenCase>, topics: AskTopic[]): Generator<Problem> {
  const { value, at } = placed;
  const truths = value.truths.map(({ id }) => id);
  const answers = Object.entries(value.answers ?? {});
  const fields = [
    { path: ['trueName'], given: value.trueName },
    ...answers.map(([id, given]) => ({ path: ['answers', id], given })),
  ];
  for (const { path, given } of fields) {
    if (typeof given !== 'object' || Array.isArray(given)) continue;
    for (const key of Object.keys(given).filter((truth) => !truths.includes(truth)))
      yield error(at(...path, key), `There is no truth ${quote(key)} in this case.`, nearestName(key, truths));
    for (const truth of truths.filter((id) => !Object.hasOwn(given, id)))
      yield error(at(...path), `There is no word here for the truth ${quote(truth)}.`);
  }
  for (const [id, words] of answers.filter(([key]) =>
    topics.some((topic) => topic.id === key && topic.fact === 'secret'),
  )) {
    if (Array.isArray(words)) yield error(at('answers', id), 'A secret needs a word for each truth.');
    for (const [, again] of repeats(wordsIn(placed, words, 'answers', id), (word) => word))
      yield error(again.at(), `${quote(again.value)} is the secret of two truths, so a lie could not be told from it.`);
  }
  const names = trueNamesIn(placed).map((name) => name.value.toLowerCase());
  for (const word of talkOf(placed).filter((each) => names.includes(each.value.toLowerCase())))
    yield error(word.at(), `${quote(word.value)} is the true name, which only solving the case may give.`);
  for (const part of wordsIn(placed, value.look, 'look').filter((each) => !PERSONAL.includes(each.value)))
    yield error(part.at(), `A case's look has only a build, a dress and a head, and ${quote(part.value)} is none.`);
}

export function* topicProblems(merged: Merged): Generator<Problem> {
  const { topics, sites, cases } = merged;
  if (topics.length > ASKING_COUNTS.topics) {
    yield* blame(topics, ['id'], `This makes ${topics.length} topics, and the most is ${ASKING_COUNTS.topics}.`);
    return;
  }
  const written = topics.map(({ value }) => value);
  const faults = [...keywordProblems(merged)];
  yield* faults.length > 0 ? faults : exampleProblems(merged);
  for (const owner of [...sites, ...cases]) yield* answerProblems(owner, written);
  for (const site of sites) yield* clueProblems(site);
  for (const placed of cases) yield* personProblems(placed, written);
  yield* wordProblems(merged);
}
