import { plainWords, type Token } from './reading.js';

/** Words that must come together and in order. Each place lists the words that will do. */
interface Phrase {
  places: string[][];
  first: boolean;
  last: boolean;
}

/** Phrases that must all be in the question, in any order. */
export type Keyword = Phrase[];

function parsePhrase(written: string): Phrase {
  const places = written.split(/\s+/).flatMap((place) => {
    const choices = place.split('/').map(plainWords);
    return choices.length > 1 ? [choices.flat()] : choices.flat().map((word) => [word]);
  });
  return { places, first: written.startsWith('^'), last: written.endsWith('?') };
}

export function parseKeyword(written: string): Keyword {
  return written.split('+').map((phrase) => parsePhrase(phrase.trim()));
}

/** Why a keyword could never match as it seems to, if so. */
export function keywordFault(written: string): string | undefined {
  if (parseKeyword(written).some(({ places }) => places.length === 0))
    return 'has a part with no word that counts. Articles and words such as "please" are left out of every question';
  const choices = written.split(/[\s+]+/).flatMap((place) => (place.includes('/') ? place.split('/') : []));
  const odd = choices.find((choice) => plainWords(choice).length !== 1);
  return odd === undefined
    ? undefined
    : `has the choice "${odd}", but each choice beside a "/" must be one word that counts`;
}

function placesOf({ places, first, last }: Phrase, tokens: Token[], taken: number[]): number[] | undefined {
  const fitsAt = (start: number): boolean =>
    places.every((words, offset) => tokens[start + offset]?.readings.some((word) => words.includes(word))) &&
    places.every((_, offset) => !taken.includes(start + offset)) &&
    (!first || !!tokens[start]?.first) &&
    (!last || !!tokens[start + places.length - 1]?.last);
  const start = tokens.findIndex((_, index) => fitsAt(index));
  return start === -1 ? undefined : places.map((_, offset) => start + offset);
}

/** Which of the question's words the keyword accounts for. None unless all of it is there. */
export function matchKeyword(keyword: Keyword, tokens: Token[]): number[] {
  const taken: number[] = [];
  for (const phrase of keyword) {
    const found = placesOf(phrase, tokens, taken);
    if (!found) return [];
    taken.push(...found);
  }
  return taken;
}
