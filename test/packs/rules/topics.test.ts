import { describe, expect, it } from 'vitest';
import { topicOf } from '../../../src/features/asking/understand.js';
import { formatProblem } from '../../../src/packs/problems.js';
import { EXAMPLE, EXAMPLE_CASE, errorsOf, load, tryPack } from '../samples.js';

const TOPIC = `topics:
  - id: trains
    title: The trains
    examples: [When is the next train?, Is the train late?]
    keywords: [train/railway/timetable, when/late + train]
    answers: [Cancelled, Delayed]
addKeywords:
  death: [pop/popped your clogs]
`;
const ROOMS = load(EXAMPLE)
  .pack.sites.at(-1)
  .rooms.map(({ id }) => id)
  .slice(1);
const inSite = (fields: string) => EXAMPLE.replace('    rooms:\n', `    ${fields}\n    rooms:\n`);
const inCase = (fields: string) => EXAMPLE_CASE.replace('    board:\n', `    ${fields}\n    board:\n`);
const clue = (rooms: string[], word = 'Wet') => `{ word: ${word}, rooms: [${rooms}] }`;

describe('topics in a pack', () => {
  it('are added, and keywords are added to the game’s own', () => {
    const { topics } = load(TOPIC).pack;
    expect(['any trians tonight', 'howd u pop ur clogs'].map((text) => topicOf(text, topics))).toEqual([
      'trains',
      'death',
    ]);
  });

  it.each([
    [
      'an example that is not understood',
      TOPIC.replace('Is the train late?', 'Which platform?'),
      ':4: error: "Which platform?", an example of "trains", matches none',
    ],
    [
      'a keyword that takes another topic’s example',
      TOPIC.replace('pop/popped your clogs', 'what do you regret?'),
      ':8: error: "What do you regret?", an example of "regret", is taken for "death"',
    ],
    ['keywords for no topic', TOPIC.replace('death:', 'deth:'), 'There is no topic "deth". Did you mean "death"?'],
    [
      'a keyword with nothing to match',
      TOPIC.replace('when/late + train', 'the + train'),
      'has a part with no word that counts',
    ],
    ['a choice of two words', TOPIC.replace('when/late', "when's/late"), 'must be one word that counts'],
    ['an answer of two words', TOPIC.replace('Cancelled', 'Not today'), 'must be one word'],
    ['an answer that names a ghost', TOPIC.replace('Cancelled', 'drowned'), '"drowned" is the name of a ghost'],
    ['an unknown placeholder', TOPIC.replace('Cancelled', "'{train}'"), '"{train}" is never filled in'],
    ['a clue to no room', inSite(`clues: [${clue([ROOMS[0], 'attic'])}]`), 'There is no room "attic"'],
    ['a clue to most rooms', inSite(`clues: [${clue(ROOMS)}]`), 'is true of over half the rooms'],
    [
      'a clue given twice',
      inSite(`clues: [${clue(ROOMS.slice(0, 2))}, ${clue(ROOMS.slice(2, 4), 'wet')}]`),
      '"wet" is a clue twice',
    ],
    ['a written answer to a fact', inSite('answers: { lair: [Platform] }'), '"lair" is a fact'],
    [
      'an answer that leaves out a truth',
      inCase('answers: { age: { gift: [Old], pact: [Old] } }'),
      'no word here for the truth "vow"',
    ],
    [
      'one secret for two truths',
      inCase('answers: { secret: { gift: [Both], pact: [Both], vow: [Ring] } }'),
      'the secret of two truths',
    ],
    [
      'a true name that small talk gives',
      inCase('trueName: Nobby\n    answers: { name: [Nobby] }'),
      '"Nobby" is the true name',
    ],
    ['a look that is more than a person’s', inCase('look: [coat, flies]'), '"flies" is none'],
  ])('refuse %s', (_, text, fault) => {
    expect(errorsOf(text)).toEqual([expect.stringContaining(fault)]);
  });

  it('get a warning for an answer that looks like evidence, or cannot be spoken', () => {
    const { warnings } = tryPack(TOPIC.replace('Cancelled, Delayed', 'Run, Поезд'));
    expect(warnings.map(formatProblem)).toEqual([
      expect.stringContaining('also shows a personality'),
      expect.stringContaining('cannot be spoken'),
    ]);
  });

  it('do not fault an older pack whose word or ghost is one of the game’s answers', () => {
    const { errors, warnings } = tryPack(
      `${EXAMPLE.replace('name: Commuter', 'name: Eighty')}\n---\naddWords: { liars: [Postman] }`,
    );
    expect([...errors, ...warnings].map(formatProblem).filter((line) => /Eighty|Postman/.test(line))).toEqual([]);
  });
});
