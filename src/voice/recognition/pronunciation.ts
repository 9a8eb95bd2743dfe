import type { Decoder } from 'soundswallower';
import { type Flite, loadFlite } from '../speech/flite.js';

const VOWELS = 'AA AE AH AO AW AY EH ER EY IH IY OW OY UH UW'.split(' ');
export const PHONES = [...VOWELS, ...'B CH D DH F G HH JH K L M N NG P R S SH T TH V W Y Z ZH'.split(' ')];
/** Flite's sounds that the recogniser has under another name. */
const RENAMED: Record<string, string> = { AX: 'AH', AXR: 'ER' };

/** For one list. Each guess holds the thread for some 40 ms, and an uploaded pack could be all made-up words. */
const MOST_GUESSES = 40;

/** The dictionary is American. This is the same word where an R is sounded only before a vowel, as in most of England. */
function withoutRs(sounds: string): string {
  const phones = sounds.split(' ');
  const said = phones.map((phone, index) => {
    if (VOWELS.includes(phones[index + 1] ?? '')) return phone;
    if (phone === 'R') return ['AA', 'AO'].includes(phones[index - 1] ?? '') ? '' : 'AH';
    return phone === 'ER' ? 'AH' : phone;
  });
  return said.filter(Boolean).join(' ');
}

/** Sees that a decoder's dictionary has the words that it is about to listen for. */
export class Pronouncer {
  readonly #decoder: Decoder;
  readonly #taught = new Set<string>();
  #flite: Flite | undefined;

  constructor(decoder: Decoder) {
    this.#decoder = decoder;
  }

  /** A word that the dictionary lacks, such as a pack's name or a number, is said as the synthesiser would say it. */
  async teach(words: string[]): Promise<void> {
    const entries: [string, string][] = [];
    let guesses = 0;
    for (const word of words) {
      if (!word || this.#taught.has(word)) continue;
      const known = this.#decoder.lookup_word(word);
      if (!known && ++guesses > MOST_GUESSES) continue;
      this.#taught.add(word);
      const sounds = known ?? (await this.#guess(word));
      if (!sounds) continue;
      if (!known) entries.push([word, sounds]);
      if (withoutRs(sounds) !== sounds) entries.push([`${word}(9)`, withoutRs(sounds)]);
    }
    this.#decoder.add_words(...entries);
  }

  knows(word: string): boolean {
    return Boolean(this.#decoder.lookup_word(word));
  }

  async #guess(word: string): Promise<string> {
    this.#flite ??= await loadFlite();
    const phones = this.#flite.phones(word).map((phone) => RENAMED[phone.toUpperCase()] ?? phone.toUpperCase());
    return phones.filter((phone) => PHONES.includes(phone)).join(' ');
  }
}
