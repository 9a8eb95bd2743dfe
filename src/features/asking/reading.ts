import { FILLERS, FOREIGN, PADDING, PLAIN_WORDS, REWRITES, SHORTHAND, SMALL_WORDS } from './english.js';
import { formsOf, isSlipForAnyForm, unstretched } from './slips.js';

/** One word of a question. */
export interface Token {
  /** The known words that it may stand for. */
  readings: string[];
  /** It was read as a slip of the thumb. */
  guessed: boolean;
  emoji: boolean;
  foreign: boolean;
  /** Whether only padding lies between it and the start of its sentence, and the end. */
  first: boolean;
  last: boolean;
}

const EMOJI = /\p{Extended_Pictographic}/u;
const WORD = /\p{Extended_Pictographic}|[\p{L}\p{N}]+/gu;
const PLAIN = [...SMALL_WORDS, ...PLAIN_WORDS, ...PADDING, ...FILLERS];

/** In lower case, with no accents, apostrophes or punctuation. Each emoji is a word. */
function bareWords(text: string): string[] {
  const bare = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}|\p{Cf}/gu, '')
    .replace(/[‘’`´ʼ]/g, "'")
    .replace(/\bwe're\b/g, 'we are')
    .replace(/\b(we|i)'ll\b/g, '$1 will')
    .replace(/\b(we|i)'d\b/g, '$1 would')
    .replaceAll("'", '');
  return bare.match(WORD) ?? [];
}

function spellOut(words: string[]): string[] {
  const full = words.map((word) => SHORTHAND.get(word) ?? word).join(' ');
  const rewritten = REWRITES.reduce((text, [from, to]) => text.replace(from, to), full);
  return rewritten.split(' ').filter((word) => word && !FILLERS.has(word));
}

/** A keyword's words, in the spelling that questions are brought to. */
export const plainWords = (text: string): string[] => spellOut(bareWords(text));

const LONG_SHORTHAND = [...SHORTHAND.keys()].filter(({ length }) => length > 4);

/** Every word that can be made sense of: the keywords', and plain English. */
export class Vocabulary {
  readonly #known: Set<string>;

  constructor(keywords: Iterable<string>) {
    this.#known = new Set([...keywords, ...PLAIN]);
  }

  read(text: string): Token[] {
    return text.split(/[.,;:!?…\n]+/).flatMap((sentence) => {
      const words = spellOut(bareWords(sentence).flatMap((word) => this.#mended(word)));
      const isPadding = (word: string): boolean => PADDING.has(word) || EMOJI.test(word);
      return words.map((word, index) => {
        const readings = this.#readingsOf(word);
        const guessed = readings.length === 0;
        return {
          readings: guessed ? this.#guessesAt(word).flatMap((guess) => this.#readingsOf(guess)) : readings,
          guessed,
          emoji: EMOJI.test(word),
          foreign: guessed && FOREIGN.has(word),
          first: words.slice(0, index).every(isPadding),
          last: words.slice(index + 1).every(isPadding),
        };
      });
    });
  }

  #readingsOf(word: string): string[] {
    return SMALL_WORDS.has(word) ? [word] : formsOf(word).filter((form) => this.#known.has(form));
  }

  #isWord(word: string): boolean {
    return SHORTHAND.has(word) || this.#readingsOf(word).length > 0;
  }

  #guessesAt(word: string): string[] {
    return [...this.#known, ...LONG_SHORTHAND].filter((known) => isSlipForAnyForm(word, known));
  }

  /** Mends whatever changes the number of words: a stretched letter, a slip in a contraction or filler, a missed space. */
  #mended(word: string): string[] {
    if (this.#isWord(word) || FOREIGN.has(word)) return [word];
    const short = unstretched(word).find((form) => this.#isWord(form));
    if (short) return [short];
    const guesses = this.#guessesAt(word);
    const dropped = guesses.find((guess) => SHORTHAND.has(guess) || (FILLERS.has(guess) && word.length > 2));
    if (guesses.length > 0) return [dropped && !guesses.some((guess) => SMALL_WORDS.has(guess)) ? dropped : word];
    for (let cut = 2; cut < word.length; cut++) {
      // On a phone, these letters are just above the space bar.
      const tails = [word.slice(cut), word.slice(cut).replace(/^[vbn]/, '')];
      const [head, tail] = [word.slice(0, cut), tails.find((each) => each && this.#isWord(each))];
      const hasSmallWord = [head, tail ?? ''].some((half) => SMALL_WORDS.has(half) || half === 'u');
      if (tail && hasSmallWord && this.#isWord(head)) return [head, tail];
    }
    return [word];
  }
}
