const KEYBOARD = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];
const KEYS = new Map(
  KEYBOARD.flatMap((keys, row) => [...keys].map((key, column) => [key, { row, across: column + row / 2 }])),
);
const VOWELS = 'aeiouy';
/** From these lengths, a word may have any one wrong letter, and then any two slips. */
const [LONG, VERY_LONG] = [7, 9];

function areNeighbours(one = '', other = ''): boolean {
  const [a, b] = [KEYS.get(one), KEYS.get(other)];
  return !!a && !!b && Math.abs(a.row - b.row) <= 1 && Math.abs(a.across - b.across) <= 1;
}

/** What is left of two words without the start and the end that they share. */
function differences(typed: string, meant: string): { at: number; got: string; wanted: string } {
  const shortest = Math.min(typed.length, meant.length);
  let [at, tail] = [0, 0];
  while (at < shortest && typed[at] === meant[at]) at++;
  while (at + tail < shortest && typed.at(-1 - tail) === meant.at(-1 - tail)) tail++;
  return { at, got: typed.slice(at, typed.length - tail), wanted: meant.slice(at, meant.length - tail) };
}

/** Whether a thumb that meant one word could well have typed the other. Edit distance alone takes "wifi" for "wife". */
export function isSlipFor(typed: string, meant: string): boolean {
  if (meant.length < 3 || Math.abs(typed.length - meant.length) > 2) return false;
  const { at, got, wanted } = differences(typed, meant);
  if (got.length === 2 && wanted === `${got[1]}${got[0]}`) return true;
  if (got.length === 0 && wanted.length === 1) return at > 0 || meant.length >= LONG;
  if (got.length === 1 && wanted.length === 0)
    return meant.length > 4 || [typed[at - 1], typed[at + 1]].some((beside) => areNeighbours(got, beside));
  if (got.length === 1 && wanted.length === 1) {
    const vowels = VOWELS.includes(got) && VOWELS.includes(wanted) && meant.length > 4;
    return areNeighbours(got, wanted) || (at > 0 && (vowels || meant.length >= LONG));
  }
  return meant.length >= VERY_LONG && at > 0 && got.length <= 2 && wanted.length <= 2;
}

/** The same, for a word as it is or with an ending. */
export function isSlipForAnyForm(typed: string, meant: string): boolean {
  // No slip moves the first letter further than this, and the test spares nearly every word the rest.
  if (typed[0] !== meant[0] && typed[1] !== meant[0] && typed[0] !== meant[1] && typed[1] !== meant[1]) return false;
  if (isSlipFor(typed, meant)) return true;
  const past = meant.endsWith('e') ? `${meant}d` : `${meant}ed`;
  return meant.length > 3 && (isSlipFor(typed, `${meant}s`) || isSlipFor(typed, past));
}

/** The word as it is, and without each ending that it may have. */
export function formsOf(word: string): string[] {
  const [, stem = '', ending] = /^(.{3,}?)(ies|ied|es|s|ed|ing|in)$/.exec(word) ?? [];
  if (!ending || (ending === 'in' && stem.length < 4)) return [word];
  if (ending === 's') return [word, stem];
  if (ending === 'ies' || ending === 'ied') return [word, `${stem}y`, `${stem}ie`];
  // "Hated" is not from "hat", which would have doubled its last letter.
  const bare = /^[^aeiou]*[aeiou][^aeiouwxy]$/.test(stem) ? [] : [stem, stem.replace(/(.)\1$/, '$1')];
  return [word, ...(ending === 'in' ? [`${word}g`] : []), `${stem}e`, ...bare];
}

/** "Helloooo" with each run of a letter cut to two, and to one. */
export function unstretched(word: string): string[] {
  const twice = word.replace(/(.)\1{2,}/g, '$1$1');
  return [twice, word.replace(/(.)\1{2,}/g, '$1'), twice.replace(/(.)\1$/, '$1'), twice.replace(/(.)\1/g, '$1')];
}
