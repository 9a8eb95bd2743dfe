import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { OperatorError } from '../system/operator-error.js';
import type { Line } from './env-file.js';

const HOME = /^~(?=$|[\\/])/;

/** What would make a folder that nobody meant, and the cure. */
const DOUBTS: [RegExp, string][] = [
  [/[A-Z]_[A-Z]+=|\b(PORT|HOST)=/, 'runs into another setting. Give each a line of its own'],
  [/\p{Cc}/u, 'has a line break or a control character in it. Write it on one line, in single quotes'],
  [/^["'`“‘]|["`”]$/, 'has a quote that is not one of a pair. Put one at each end'],
  [/^~|^\$[\w{]|\$\{\w+\}|%\w+%/, 'names a variable or a user, which is not filled in. Write the path out'],
];
const ON_WINDOWS = /^[a-z]:[\\/]/i;

function doubtAbout(path: string, line: Line | undefined): string | undefined {
  if (line?.comment.startsWith('#')) return 'is cut short at its #, which begins a comment. Put it in single quotes';
  const doubt = DOUBTS.find(([pattern]) => pattern.test(path))?.[1];
  const foreign = process.platform !== 'win32' && ON_WINDOWS.test(path);
  return doubt ?? (foreign ? 'is a Windows path, and this is not Windows. Name a folder of this system' : undefined);
}

/** In double quotes dotenv turns \n and \r into line breaks, which in a path are the starts of \new and \reports. */
function asWritten(value: string, line: Line | undefined): string {
  const [, quoted] = (line && /^[^=:]*[=:]\s*"([^"]*\\[nr][^"]*)"/.exec(line.text)) ?? [];
  return quoted?.trim() ?? value;
}

/**
 * The folder that a setting means. `line` is the line of `.env` that gave it, if one did. A folder that exists under
 * the literal reading is kept to, since it may hold a bot's data.
 */
export function readFolder(name: string, value: string, line: Line | undefined, notes: string[]): string {
  const literal = resolve(value);
  const written = asWritten(value, line);
  const path = HOME.test(written) ? join(homedir(), ...written.slice(1).split(/[\\/]/)) : written;
  const doubt = doubtAbout(path, line);
  if (!doubt && resolve(path) === literal) return literal;
  if (existsSync(literal)) {
    const why = doubt ?? 'seems to mean another folder than it says. Move what is here to there';
    notes.push(`${name} ${why}. For now its literal reading stands, since that folder exists.`);
    return literal;
  }
  if (doubt) throw new OperatorError(`${name} ${doubt}.`);
  return resolve(path);
}
