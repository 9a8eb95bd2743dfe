import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { packagePath } from '../system/package-path.js';
import { type EnvFile, type Line, nearestName, readText, type Values } from './env-file.js';

const TOKEN = /[\w-]{20,}\.[\w-]{5,}\.[\w-]{20,}/;
const GIVES_A_TOKEN = /DISCORD_TOKEN[ \t]*=[ \t]*[^\s#]/i;
const OTHER_NAME = /^((DISCORD|DEAD_?AIR)[_.-]?)?(BOT[_.-]?)?TOKEN$/i;
/** Such as `.env.txt`, `env`, `.ENV`, `.env (1)` and `bot.env`. */
const NEARLY_DOT_ENV = /(^|[._])env\b/i;

const isOtherName = (name: string): boolean =>
  OTHER_NAME.test(name) || nearestName(name.toUpperCase(), ['DISCORD_TOKEN'], 2) !== undefined;

function inEnvironment(environment: Values): string {
  const other = Object.keys(environment).find((name) => environment[name]?.trim() && isOtherName(name));
  if (other && other !== 'DISCORD_TOKEN') return `The environment has ${other}, but the name must be DISCORD_TOKEN.`;
  return environment.DISCORD_TOKEN === undefined ? 'It is not in the environment.' : 'It is empty in the environment.';
}

function onLine({ text, name, value }: Line): string | undefined {
  const holdsOne = TOKEN.test(text) || GIVES_A_TOKEN.test(text);
  if (name === 'DISCORD_TOKEN') return 'has nothing after DISCORD_TOKEN=';
  if (name && value && isOtherName(name)) return `sets ${name}, but the name must be DISCORD_TOKEN`;
  if (!holdsOne) return undefined;
  if (text.trim().startsWith('#')) return 'seems to hold it, but a # at the start makes a comment';
  return 'seems to hold it, but must be DISCORD_TOKEN= and the token, with nothing else';
}

function inFile({ path, found, lines }: EnvFile): string[] {
  if (!found) return [`There is no ${path}.`];
  const findings = lines.flatMap((line) => {
    const finding = onLine(line);
    return finding ? `Line ${line.number} of ${path} ${finding}.` : [];
  });
  return findings.length > 0 ? findings : [`No line of ${path} names it.`];
}

/** This is only advice, so what cannot be read is passed over. */
function unlessUnreadable<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function holdsToken(path: string): boolean {
  const text = unlessUnreadable(() => (statSync(path).isFile() ? readText(path) : '')) ?? '';
  return TOKEN.test(text) || GIVES_A_TOKEN.test(text);
}

function inOtherFiles({ path }: EnvFile): string[] {
  const folder = dirname(path);
  const names = unlessUnreadable(() => readdirSync(folder)) ?? [];
  const misnamed = names
    .filter((name) => name !== basename(path) && NEARLY_DOT_ENV.test(name) && holdsToken(join(folder, name)))
    .map((name) => `"${name}" in that folder seems to hold it, but only a file named exactly .env is read.`);
  // As under a service manager that was given no working directory.
  const inCheckout = packagePath('.env');
  const elsewhere = inCheckout !== path && existsSync(inCheckout);
  return elsewhere ? [...misnamed, `${inCheckout} is read only when the bot is run from that folder.`] : misnamed;
}

/** Where the token was looked for, and what was there. It repeats no value. */
export function explainMissingToken(environment: Values, file: EnvFile): string {
  return ['DISCORD_TOKEN is not set.', inEnvironment(environment), ...inFile(file), ...inOtherFiles(file)].join(' ');
}
