import anyAscii from 'any-ascii';

const LONGEST_WORD = 32;

/** A word as the synthesiser is given it: lower case, with no accents and no punctuation but the apostrophe. */
export function spokenForm(word: string): string {
  return word
    .toLowerCase()
    .normalize('NFKD')
    .replace(/\p{Mark}/gu, '')
    .replace(/[\p{Script=Latin}’]/gu, anyAscii)
    .replace(/(?:(?!')[\p{Punctuation}\s])+/gu, ' ')
    .trim();
}

/** The synthesiser reads English spelling. Given another script it says nothing, and reports no error. */
export function canSpeak(word: string): boolean {
  const spoken = spokenForm(word);
  return spoken.length <= LONGEST_WORD && /^[a-z0-9' ]+$/.test(spoken) && /[a-z0-9]/.test(spoken);
}
