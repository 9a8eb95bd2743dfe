import { oncePer } from '../../engine/index.js';
import { type AskTopic, LONGEST_QUESTION } from './content.js';
import { ADDRESS, PLAIN_WORDS, SMALL_WORDS } from './english.js';
import { type Keyword, matchKeyword, parseKeyword } from './keywords.js';
import { type Token, Vocabulary } from './reading.js';

const WEIGHT = { small: 1, emoji: 1, guessed: 2, word: 3, distinctive: 5 };
/** A word that no more topics than this have among their keywords is distinctive. */
const FEW_TOPICS = 2;
/** What a match must weigh, unless it is the whole question. Saying "you" adds one. */
const ENOUGH = 3;
/** The share of a question's words that must be known, or it is taken for another language. */
const LEAST_KNOWN = 0.5;

export type Understood = Pick<AskTopic, 'id' | 'keywords' | 'tone' | 'fact'>;

interface Match {
  topic: Understood;
  /** Indexes of the words that its keywords account for, in order. */
  covers: number[];
  weight: number;
}

/** Each site and case has a list of its own, and they share most topics. */
const keywordsOf = oncePer((topic: Understood) => topic.keywords.map(parseKeyword));

const lexiconOf = oncePer((topics: readonly Understood[]) => {
  const parsed = topics.map((topic): [Understood, Keyword[]] => [topic, keywordsOf(topic)]);
  const users = new Map<string, Understood[]>();
  for (const [topic, keywords] of parsed)
    for (const word of new Set(keywords.flat().flatMap(({ places }) => places.flat())))
      users.set(word, users.get(word)?.concat(topic) ?? [topic]);
  return { parsed, users, vocabulary: new Vocabulary(users.keys()) };
});

/** A slip is seldom mistaken for a long word. */
const isLong = (readings: string[]): boolean => readings.every(({ length }) => length > 4);
const isAddress = ({ readings }: Token): boolean => readings.some((word) => ADDRESS.has(word));

/** With no keyword matched whole: the one topic that has any of the question's rarer words, if it is put to the ghost. */
function likeliest(tokens: Token[], users: Map<string, Understood[]>): Understood | undefined {
  const known = tokens.filter(({ guessed }) => !guessed);
  const rare = known.filter(({ readings }) => !readings.some((word) => SMALL_WORDS.has(word) || PLAIN_WORDS.has(word)));
  const [first = [], ...others] = rare.map(({ readings }) => readings.flatMap((word) => users.get(word) ?? []));
  const [topic, rival] = new Set(first.filter((each) => others.every((topics) => topics.includes(each))));
  // A wrong guess at these would cost the player something.
  const harmless = topic && topic.tone !== 'rude' && !topic.fact;
  return harmless && !rival && known.some(isAddress) && known.length > tokens.length * LEAST_KNOWN ? topic : undefined;
}

function weightOf({ readings, guessed, emoji }: Token, users: Map<string, Understood[]>): number {
  if (emoji) return WEIGHT.emoji;
  if (readings.some((word) => SMALL_WORDS.has(word))) return WEIGHT.small;
  if (guessed) return isLong(readings) ? WEIGHT.word : WEIGHT.guessed;
  return (users.get(readings[0] ?? '')?.length ?? 0) <= FEW_TOPICS && !PLAIN_WORDS.has(readings[0] ?? '')
    ? WEIGHT.distinctive
    : WEIGHT.word;
}

function isConvincing({ covers, weight }: Match, tokens: Token[]): boolean {
  const words = tokens.filter(({ emoji }) => !emoji);
  const others = tokens.filter(({ emoji }, index) => !emoji && !covers.includes(index));
  if (others.length === 0) return words.length !== 1 || !words[0]?.guessed || isLong(words[0].readings);
  const isKnown = (token: Token, index: number): boolean =>
    !token.emoji && (!token.guessed || (covers.length > 1 && covers.includes(index)));
  const addressed = others.some(isAddress);
  return tokens.filter(isKnown).length >= words.length * LEAST_KNOWN && weight + Number(addressed) >= ENOUGH;
}

/**
 * The id of the topic whose keywords account for most of a question, if any does well enough. It is pure, and keeps
 * nothing of the text. Pass the same array each time: it is indexed once.
 */
export function topicOf(text: string, topics: readonly Understood[]): string | undefined {
  const { parsed, users, vocabulary } = lexiconOf(topics);
  const tokens = vocabulary.read(text.slice(0, LONGEST_QUESTION));
  if (tokens.some(({ foreign }) => foreign) && !tokens.some((token) => !token.guessed && isAddress(token)))
    return undefined;
  const weights = tokens.map((token) => weightOf(token, users));
  const matches = parsed
    .map(([topic, keywords]): Match => {
      const covers = [...new Set(keywords.flatMap((keyword) => matchKeyword(keyword, tokens)))].sort((a, b) => a - b);
      return { topic, covers, weight: covers.reduce((sum, index) => sum + (weights[index] ?? 0), 0) };
    })
    .filter((match) => match.covers.length > 0 && isConvincing(match, tokens))
    // Of two that weigh the same, whichever is asked first, and then whichever is listed first.
    .sort((one, other) => other.weight - one.weight || (one.covers[0] ?? 0) - (other.covers[0] ?? 0));
  const [best] = matches;
  if (!best) return likeliest(tokens, users)?.id;
  // "Sorry to bother you, but who are you?" is not an apology.
  const isOwn = (index: number): boolean => !best.covers.includes(index);
  const beside = ({ topic, covers }: Match): boolean =>
    topic.tone !== 'polite' && covers.filter(isOwn).length > Math.min(1, covers.length - 1);
  return ((best.topic.tone === 'polite' && matches.find(beside)) || best).topic.id;
}
