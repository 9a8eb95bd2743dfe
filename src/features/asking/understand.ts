import { oncePer } from '../../engine/index.js';
import { type AskTopic, LONGEST_QUESTION } from './content.js';
import { ADDRESS, SMALL_WORDS } from './english.js';
import { type Keyword, matchKeyword, parseKeyword } from './keywords.js';
import { type Token, Vocabulary } from './reading.js';

const WEIGHT = { small: 1, emoji: 1, guessed: 2, word: 3 };
/** What a match must weigh, unless it is the whole question. Saying "you" adds one. */
const ENOUGH = 3;
/** The share of a question's words that must be known, or it is taken for another language. */
const LEAST_KNOWN = 0.5;

export type Understood = Pick<AskTopic, 'id' | 'keywords' | 'tone'>;

interface Match {
  topic: Understood;
  /** Indexes of the words that its keywords account for, in order. */
  covers: number[];
  weight: number;
}

const lexiconOf = oncePer((topics: readonly Understood[]) => {
  const parsed = topics.map((topic): [Understood, Keyword[]] => [topic, topic.keywords.map(parseKeyword)]);
  const words = parsed.flatMap(([, keywords]) => keywords.flat().flatMap(({ places }) => places.flat()));
  return { parsed, vocabulary: new Vocabulary(words) };
});

function weightOf({ readings, guessed, emoji }: Token): number {
  if (emoji) return WEIGHT.emoji;
  if (readings.some((word) => SMALL_WORDS.has(word))) return WEIGHT.small;
  return guessed ? WEIGHT.guessed : WEIGHT.word;
}

function isConvincing({ covers, weight }: Match, tokens: Token[]): boolean {
  const words = tokens.filter(({ emoji }) => !emoji);
  const others = tokens.filter(({ emoji }, index) => !emoji && !covers.includes(index));
  if (others.length === 0) return words.length !== 1 || !words[0]?.guessed || (words[0].readings[0] ?? '').length > 4;
  const isKnown = (token: Token, index: number): boolean =>
    !token.emoji && (!token.guessed || (covers.length > 1 && covers.includes(index)));
  const addressed = others.some(({ readings }) => readings.some((word) => ADDRESS.has(word)));
  return tokens.filter(isKnown).length >= words.length * LEAST_KNOWN && weight + Number(addressed) >= ENOUGH;
}

/**
 * The id of the topic whose keywords account for most of a question, if any does well enough. It is pure, and keeps
 * nothing of the text. Pass the same array each time: it is indexed once.
 */
export function topicOf(text: string, topics: readonly Understood[]): string | undefined {
  const { parsed, vocabulary } = lexiconOf(topics);
  const tokens = vocabulary.read(text.slice(0, LONGEST_QUESTION));
  const weights = tokens.map(weightOf);
  const matches = parsed
    .map(([topic, keywords]): Match => {
      const covers = [...new Set(keywords.flatMap((keyword) => matchKeyword(keyword, tokens)))].sort((a, b) => a - b);
      return { topic, covers, weight: covers.reduce((sum, index) => sum + (weights[index] ?? 0), 0) };
    })
    .filter((match) => match.covers.length > 0 && isConvincing(match, tokens))
    // Of two that weigh the same, whichever is asked first, and then whichever is listed first.
    .sort((one, other) => other.weight - one.weight || (one.covers[0] ?? 0) - (other.covers[0] ?? 0));
  const [best] = matches;
  // "Sorry to bother you, but who are you?" is not an apology.
  const beside = ({ topic, covers }: Match): boolean =>
    topic.tone !== 'polite' && !covers.every((index) => best?.covers.includes(index)) && covers.length > 1;
  return ((best?.topic.tone === 'polite' && matches.find(beside)) || best)?.topic.id;
}
