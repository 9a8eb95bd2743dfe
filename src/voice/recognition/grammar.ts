import { canSpeak, spokenForm } from '../speech/speakable.js';

/** What people put before and after a question, without changing it. */
const OPENERS = ['ghost', 'spirit', 'hello', 'okay', 'so', 'and', 'please'];
const CLOSERS = ['please', 'ghost', 'spirit', 'now'];
export const ASIDES = [...OPENERS, ...CLOSERS];
/** The sounds of coughs, sneezes and laughs. With nothing better on offer, those fit a short phrase well enough. */
const BREATHS = 'HH,AH,UH,EH,M,TH,DH,HH AH,HH AA,HH UW,K AH,P AH,P UW,CH UW,W EH P UW,AA CH UW,W AH T UW'.split(',');
/** As words for the dictionary, each with its sounds. */
export const DECOYS = BREATHS.map((sounds): [string, string] => [`_${sounds.replaceAll(' ', '_')}`, sounds]);
/** A noisy room sounds more like this decoy than like silence. */
const NOISE = '_TH';
const CONTRACTIONS: [RegExp, string][] = [
  [/\b(what|where|who|how|it|that) is\b(?= )/, "$1's"],
  [/\b(i) am\b(?= )/, "$1'm"],
  [/\b(we|you) are\b(?= )/, "$1're"],
  [/\bdo not\b/, "don't"],
  [/\b(any|some)one\b/, '$1body'],
  [/\b(any|some)body\b/, '$1one'],
];

/** A phrase's words as the recogniser spells them. None if it has any that English spelling cannot say. */
export function wordsOf(phrase: string): string[] {
  const words = spokenForm(phrase.replace(/[\p{Symbol}\p{Format}]/gu, ' '))
    .split(' ')
    .map((word) => word.replace(/^'+|'+$/g, ''))
    .filter(Boolean);
  return words.every(canSpeak) ? words : [];
}

/** The ways in which the same words may be said. */
export function variantsOf(words: string[]): string[][] {
  const text = words.join(' ');
  return [...new Set([text, ...CONTRACTIONS.map(([from, to]) => text.replace(from, to))])].map((each) =>
    each.split(' '),
  );
}

/** What was heard, and the same with an opener, a closer or both left off. */
export function withoutAsides(heard: string): string[] {
  const words = heard.split(' ').filter((word) => word !== NOISE);
  const starts = OPENERS.includes(words[0] ?? '') ? [0, 1] : [0];
  const ends = CLOSERS.includes(words.at(-1) ?? '') ? [undefined, -1] : [undefined];
  return starts.flatMap((start) => ends.map((end) => words.slice(start, end).join(' ')));
}

/** Phrases that start alike share their start, which the search then follows only once. */
function branches(phrases: string[][]): string {
  const rests = new Map<string, string[][]>();
  for (const [first, ...rest] of phrases) if (first) rests.set(first, [...(rests.get(first) ?? []), rest]);
  const choices = [...rests].map(([word, rest]) => `${word} ${branches(rest)}`).join('| ');
  if (!choices) return '';
  return phrases.some(({ length }) => length === 0) ? `[ ${choices}] ` : `( ${choices}) `;
}

const jsgf = (rule: string): string => `#JSGF V1.0;\ngrammar heard;\npublic <heard> = ${rule};\n`;

/** One of the phrases, with or without asides and noise, or else a run of decoys. */
export function oneOf(phrases: string[][]): string {
  const rarely = (words: string[]): string => `(/50/ <NULL> | /1/ (${words.join(' | ')}))`;
  const question = `[${NOISE}] ${rarely(OPENERS)} ${branches(phrases)} ${rarely(CLOSERS)} [${NOISE}]`;
  return jsgf(`(${question}) | (${DECOYS.map(([name]) => name).join(' | ')})+`);
}

export const anyRunOf = (words: string[]): string => jsgf(`(${words.join(' | ')})+`);
