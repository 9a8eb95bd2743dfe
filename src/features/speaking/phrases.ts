import { type Action, oncePer } from '../../engine/index.js';
import type { AskTopic } from '../asking/content.js';
import { askAbout } from '../asking/rules.js';
import { CASE_WITNESS } from '../asking/topics.js';
import type { Question } from '../tools/spirit-box/content.js';
import { ask } from '../tools/spirit-box/rules.js';

/** The search slows as the list grows. Past this, every topic loses its last examples first. */
export const MOST_PHRASES = 600;

/** Something that can be said aloud, and what saying it does. The recogniser knows only English. */
export interface Phrase {
  text: string;
  action: Action;
}

const FIXED: [Question, string][] = [
  ['friendly', 'Are you friendly?'],
  ['here', 'Are you here?'],
  ['why', 'Why are you here?'],
];

/** A topic that is made from the case has no examples, and is asked about by its title. */
function waysToAsk({ id, title, examples }: AskTopic): string[] {
  if (examples.length > 0) return examples;
  if (id === CASE_WITNESS) return [`Who is ${title}?`, `Do you know ${title}?`, `Tell me about ${title}.`];
  const thing = title.replace(/^(the|an?) /i, '');
  return [`Tell me about the ${thing}.`, `What is the ${thing}?`];
}

export const phrasesOf = oncePer((topics: readonly AskTopic[]): Phrase[] => {
  const ranked = topics.flatMap((topic) =>
    waysToAsk(topic).map((text, rank) => ({ text, rank, action: askAbout({ topic: topic.id }) })),
  );
  const fixed = FIXED.map(([question, text]) => ({ text, action: ask({ question }) }));
  return [...fixed, ...ranked.sort((one, other) => one.rank - other.rank)].slice(0, MOST_PHRASES);
});

/** A fact, while there are any left to give, and some small talk. They change with `turn`. */
export function thingsToSay(topics: readonly AskTopic[], turn: number, withFact: boolean): string[] {
  const firsts = (wanted: (topic: AskTopic) => boolean): string[] =>
    topics.filter(wanted).flatMap(({ examples }) => examples.slice(0, 1));
  const [facts, talk] = [firsts(({ fact }) => withFact && !!fact), firsts(({ fact, tone }) => !fact && !tone)];
  const picks = [0, 1, 2].map((offset) => talk[(3 * turn + offset) % talk.length]);
  return [...new Set([...picks, facts[turn % facts.length]])].filter((text) => text !== undefined);
}
