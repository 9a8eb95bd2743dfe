import { existsSync, readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { parse } from 'dotenv';
import { distance } from 'fastest-levenshtein';
import { OperatorError } from '../system/operator-error.js';

export type Values = Record<string, string | undefined>;

/** Shorter names, such as PORT and HOST, are one slip away from words that mean something else. */
const SHORTEST_TO_CORRECT = 8;

function readText(path: string): string {
  try {
    return legacyHookDecode(readFileSync(path), 'utf-8');
  } catch (error) {
    throw new OperatorError(`${path} cannot be read (${(error as Error).message}). Mend it, or remove it.`);
  }
}

/** The setting that a line was meant to give, if it gave none. dotenv passes over such a line without a word. */
function meantFor(written: string, values: Values, names: string[]): string | undefined {
  if (names.includes(written)) return written in values ? undefined : written;
  return names.find((name) => !(name in values) && name.length >= SHORTEST_TO_CORRECT && distance(name, written) <= 1);
}

/** A missing file gives nothing. Names may be in any letter case, and those of other programs are left alone. */
export function readEnvFile(path: string, names: string[]): Values {
  if (!existsSync(path)) return {};
  const text = readText(path);
  const values = Object.fromEntries(Object.entries(parse(text)).map(([name, value]) => [name.toUpperCase(), value]));
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const written = /^\s*(?:export\s+|set\s+|\$env:)?([\w-]+)/i.exec(line)?.[1]?.toUpperCase() ?? '';
    const where = `Line ${index + 1} of ${path}`;
    // NUL is what UTF-16 without a byte order mark looks like, and dotenv would find no setting in it.
    if (line.includes('\0') || (names.includes(written) && values[written]?.includes('\ufffd'))) {
      throw new OperatorError(`${where} has a character that is not UTF-8. Save the file as UTF-8.`);
    }
    const name = meantFor(written, values, names);
    if (name) throw new OperatorError(`${where} sets nothing. Write it as ${name}=value.`);
  }
  return values;
}
