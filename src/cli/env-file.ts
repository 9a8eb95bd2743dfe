import { existsSync, readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { parse } from 'dotenv';
import { distance } from 'fastest-levenshtein';
import { OperatorError } from '../system/operator-error.js';

export type Values = Record<string, string | undefined>;

/** Any part of a line may be a secret, so messages give its number and never its text. */
export interface Line {
  number: number;
  text: string;
  /** What it sets, in capitals. */
  name?: string;
  value: string;
  /** What follows an unquoted value, from the # on, with any space before it. */
  comment: string;
}

export interface EnvFile {
  path: string;
  found: boolean;
  lines: Line[];
  values: Values;
  /** Lines that may not do what their writer meant, but that the bot can run with. */
  notes: string[];
}

/** Shorter names, such as PORT and HOST, are one slip away from words that mean something else. */
const SHORTEST_TO_CORRECT = 8;
const FIRST_WORD = /^\s*(?:export\s+|set\s+|\$env:)?([\w-]+)/i;

export function readText(path: string): string {
  try {
    return legacyHookDecode(readFileSync(path), 'utf-8');
  } catch (error) {
    throw new OperatorError(`${path} cannot be read (${(error as Error).message}). Mend it, or remove it.`);
  }
}

const inCapitals = (text: string): [string, string][] =>
  Object.entries(parse(text)).map(([name, value]) => [name.toUpperCase(), value]);

/** dotenv passes over a line without a word, so each is also read alone. The rest of a value on many lines is left out. */
function linesOf(text: string, values: Values): Line[] {
  let openQuote: string | undefined;
  return text.split(/\r\n?|\n/).flatMap((line, index) => {
    if (openQuote) {
      if (line.includes(openQuote)) openQuote = undefined;
      return [];
    }
    const [name, value = ''] = inCapitals(line)[0] ?? [];
    if (name && values[name]?.includes('\n')) openQuote = /^["'`]/.exec(value)?.[0];
    const [, comment = ''] = /^[^=:#]*[=:](?!\s*["'`])[^#]*?(\s?#.*)/.exec(line) ?? [];
    return { number: index + 1, text: line, name, value, comment };
  });
}

const lettersOf = (word: string): string => [...word].sort().join('');

/** The setting whose name is within so many slips of the one written. */
export function nearestName(written: string, names: string[], slips: number): string | undefined {
  return names.find((name) =>
    name.length >= SHORTEST_TO_CORRECT
      ? distance(name, written) <= slips
      : slips > 1 && lettersOf(name) === lettersOf(written),
  );
}

/** A line that plainly meant to give a setting stops the bot, which would otherwise keep its data somewhere else. */
function refuseBroken({ number, text }: Line, { path, values }: EnvFile, names: string[]): void {
  const written = FIRST_WORD.exec(text)?.[1]?.toUpperCase() ?? '';
  const known = names.includes(written);
  const where = `Line ${number} of ${path}`;
  // NUL is what UTF-16 without a byte order mark looks like, and dotenv would find no setting in it.
  if (text.includes('\0') || (known && values[written]?.includes('\ufffd')))
    throw new OperatorError(`${where} has a character that is not UTF-8. Save the file as UTF-8.`);
  const unset = names.filter((name) => !(name in values));
  const meant = known ? unset.find((name) => name === written) : nearestName(written, unset, 1);
  if (meant) throw new OperatorError(`${where} sets nothing. Write it as ${meant}=value.`);
}

function noteOnStray({ text }: Line, { values }: EnvFile, names: string[]): string | undefined {
  const bare = text.trim();
  // dotenv takes a quoted value from the line below its name.
  if (bare === '' || bare.startsWith('#') || Object.values(values).includes(bare.slice(1, -1))) return undefined;
  const name = names.find((each) => new RegExp(`\\b${each}\\b`, 'i').test(bare));
  if (!name) return 'sets nothing. Write it as NAME=value, or put # before it.';
  const quoted = /^["'“‘]/.test(bare) ? ', with no quotes around the name' : '';
  return `sets nothing. Write it as ${name}=value${quoted}.`;
}

function noteOn(line: Line, file: EnvFile, names: string[]): string | undefined {
  const { name, value, comment } = line;
  if (!name) return noteOnStray(line, file, names);
  if (!names.includes(name)) {
    const unset = names.filter((each) => !file.values[each]);
    const meant = value && nearestName(name, unset, 2);
    return meant ? `sets nothing that Dead Air reads. If it is meant for ${meant}, spell it so.` : undefined;
  }
  const other = file.lines.findLast((each) => each.name === name && each.value === (file.values[name] ?? ''));
  if (value && other && other.value !== value)
    return `sets nothing, because line ${other.number} sets ${name} too. Remove one of them.`;
  if (value && /^#|^\s#(\d|\S*[\\/@])/.test(comment))
    return `ends ${name} at its #, which begins a comment. If the # is part of it, put the value in single quotes.`;
  return /\$\{\w+\}/.test(value) ? `names a variable in ${name}, which is not filled in. Write it out.` : undefined;
}

/** A missing file gives nothing. Names may be in any letter case, and those of other programs are left alone. */
export function readEnvFile(path: string, names: string[]): EnvFile {
  const found = existsSync(path);
  const text = found ? readText(path) : '';
  const values: Values = Object.fromEntries(inCapitals(text));
  const file: EnvFile = { path, found, lines: linesOf(text, values), values, notes: [] };
  // The last line wins, except the example's empty one under a token: nobody means that.
  if (values.DISCORD_TOKEN === '')
    values.DISCORD_TOKEN = file.lines.findLast(({ name, value }) => name === 'DISCORD_TOKEN' && value)?.value ?? '';
  for (const line of file.lines) {
    refuseBroken(line, file, names);
    const note = noteOn(line, file, names);
    if (note) file.notes.push(`Line ${line.number} of ${path} ${note}`);
  }
  return file;
}
