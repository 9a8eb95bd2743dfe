import { SMALL_WORDS } from './english.js';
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

/** One word may come between two of a phrase's, as in "are you right behind me", unless it could turn the sense. */
const mayBeSkipped = (token: Token | undefined): boolean => !token?.readings.some((word) => SMALL_WORDS.has(word));

function placesOf({ places, first, last }: Phrase, tokens: Token[], taken: number[]): number[] | undefined {
  const fits = (index: number, place: number): boolean =>
    !taken.includes(index) && !!tokens[index]?.readings.some((word) => places[place]?.includes(word));
  for (const [start, token] of tokens.entries()) {
    if (!fits(start, 0) || (first && !token.first)) continue;
    // A gap before the first word is no gap.
    for (let gap = 0; gap < places.length; gap++) {
      const found = places.map((_, place) => start + place + Number(gap > 0 && place >= gap));
      const ends = !last || tokens[found.at(-1) ?? 0]?.last;
      if (ends && found.every(fits) && (gap === 0 || mayBeSkipped(tokens[start + gap]))) return found;
    }
  }
  return undefined;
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
