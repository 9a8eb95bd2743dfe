import { resolve } from 'node:path';
import { z } from 'zod';
import { modelSettingsShape } from '../players/models/settings.js';
import { OperatorError } from '../system/operator-error.js';
import { type Line, readEnvFile, type Values } from './env-file.js';
import { readFolder } from './folder-setting.js';
import { explainMissingToken } from './missing-token.js';
import { checkShards, MOST_SHARDS, shardIds } from './shard-settings.js';

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;

function urlWith(protocol: RegExp, remedy: string): z.ZodOptional<z.ZodURL> {
  return z.url({ protocol, error: remedy }).optional();
}

function wholeNumber(least: number, most: number, hint = ''): z.ZodType<number, string> {
  const fits = (text: string): boolean => /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most;
  return z.string().refine(fits, `must be a number from ${least} to ${most}${hint}`).transform(Number);
}

const schema = z.object({
  DISCORD_TOKEN: z
    .string()
    .overwrite((token) => token.replace(/^Bot\s+/i, ''))
    .regex(/^[\x21-\x7e]+$/, "has a space or an odd character in it. Copy it again from your application's Bot page")
    .optional(),
  DATABASE_URL: urlWith(
    /^postgres(ql)?$/,
    'must look like postgresql://user:password@host:5432/name. Leave it unset to use SQLite',
  ),
  REDIS_URL: urlWith(/^rediss?$/, 'must look like redis://host:6379. Leave it unset to use the embedded store'),
  DATA_DIR: z.string().default('./data'),
  CONTENT_DIR: z.string().optional(),
  DISCORD_API_URL: urlWith(/^https?$/, 'must look like http://127.0.0.1:3001/api. Leave it unset to use Discord'),
  PRIVACY_POLICY_URL: z
    .url({ protocol: /^https?$/, error: 'must look like https://example.org/privacy' })
    .max(300, 'must be at most 300 characters long')
    .optional(),
  PORT: wholeNumber(0, 65_535, ', where 0 picks a free port').default(3000),
  HOST: z.string().default('127.0.0.1'),
  SHARD_COUNT: wholeNumber(1, MOST_SHARDS, '. Leave it unset to let Discord choose').optional(),
  SHARD_IDS: shardIds.optional(),
  PRESSES_PER_MINUTE: wholeNumber(0, 1_000_000, ', where 0 is no limit').default(600),
  HUNTS_PER_SERVER: wholeNumber(0, 1_000_000, ', where 0 is no limit').default(25),
  REMOVED_SERVER_DAYS: wholeNumber(0, 36_500, ', where 0 keeps the data for ever').default(30),
  REQUESTS_PER_SECOND: wholeNumber(1, 1_000_000, '. Leave it unset unless Discord has raised your limit').default(50),
  ...modelSettingsShape,
  DEV_MODE: z.stringbool({ error: 'must be true or false' }).default(false),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`))
    .default('info'),
});

export type Settings = z.infer<typeof schema>;

export const SETTING_NAMES = Object.keys(schema.shape);

const STORE_URLS = ['DATABASE_URL', 'REDIS_URL'];

/** What the developer portal shows beside the token, and what a paste brings along with it. */
const NOT_A_TOKEN: [RegExp, string][] = [
  [/^\d+$/, 'is a number, as the Application ID is'],
  [/^[\da-f]{64}$/i, 'looks like the Public Key'],
  [/^[\w-]{32}$/, 'looks like the Client Secret'],
  [/[^\w.-]/, 'has a quote, a bracket or another symbol that no token has'],
];

export interface Reading {
  settings: Settings;
  /** What may not be as meant, though the bot can run with it. */
  notes: string[];
  explainMissingToken(): string;
}

/** Docker's --env-file and Windows's `set` keep the quotes, and a word processor curls them. */
const tidy = (value: string | undefined): string | undefined =>
  value?.trim().replace(/^["'“‘](.*)["'”’]$/, '$1') || undefined;

/** A bare / ? or # in a password ends the host early. What is left may still be a URL, of some other place. */
function checkPassword(name: string, value: string, line: Line | undefined): void {
  const written = line?.comment.startsWith('#') ? value + line.comment.replace(/\s.*/, '') : value;
  const url = URL.parse(written);
  const [, beyondHost = ''] = /^\w+:\/\/[^/?#]*:[^/?#]*([/?#].*)/.exec(written) ?? [];
  // A database's name and a parameter's value may hold an @ of their own.
  const stray = url?.username || url?.password ? /#.*@|^[^=]*@.*[:/]|^\?[^=]*@|@[^&]*:\d/ : /@/;
  if (!stray.test(beyondHost)) return;
  throw new OperatorError(
    `${name} seems to have / ? or # in its password. Percent-encode them as %2F, %3F and %23, and any % as %25.`,
  );
}

/** The environment wins over `.env`, and an empty value counts as unset. An error never repeats a value: it may be secret. */
export function loadSettings(environment: Values = process.env, envFile: string = resolve('.env')): Reading {
  const file = readEnvFile(envFile, SETTING_NAMES);
  const given = Object.fromEntries(
    SETTING_NAMES.map((name) => [name, tidy(environment[name]) ?? tidy(file.values[name])]),
  );
  const lineOf = (name: string): Line | undefined =>
    tidy(environment[name]) ? undefined : file.lines.findLast((line) => line.name === name);
  for (const name of STORE_URLS) checkPassword(name, given[name] ?? '', lineOf(name));
  const result = schema.safeParse(given);
  if (!result.success) {
    throw new OperatorError(result.error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`).join(' '));
  }
  checkShards(result.data);
  const { DATA_DIR, CONTENT_DIR, DISCORD_API_URL } = result.data;
  const notes = [...file.notes];
  const folder = (name: string, value: string): string =>
    readFolder(name, value, given[name] ? lineOf(name) : undefined, notes);
  const settings = {
    ...result.data,
    DATA_DIR: folder('DATA_DIR', DATA_DIR),
    CONTENT_DIR: CONTENT_DIR && folder('CONTENT_DIR', CONTENT_DIR),
    DISCORD_API_URL: DISCORD_API_URL?.replace(/\/+$/, ''),
  };
  return { settings, notes, explainMissingToken: () => explainMissingToken(environment, file) };
}

export const readSettings = (environment: Values, envFile: string): Settings =>
  loadSettings(environment, envFile).settings;

/** For a command. Notes go to standard error, so that what it prints can still be parsed. */
export function loadAndWarn(envFile?: string): Reading {
  const reading = loadSettings(process.env, envFile);
  for (const note of reading.notes) console.error(note);
  return reading;
}

export function requireToken(
  { DISCORD_TOKEN: token, DISCORD_API_URL: api }: Settings,
  explainMissing = (): string => 'DISCORD_TOKEN is not set.',
): string {
  if (!token)
    throw new OperatorError(`${explainMissing()} Put it in .env, or run \`deadair practice\` to play without one.`);
  // A proxy may have tokens of its own.
  const mistake = api ? undefined : NOT_A_TOKEN.find(([pattern]) => pattern.test(token))?.[1];
  if (mistake)
    throw new OperatorError(`DISCORD_TOKEN ${mistake}. Copy the token alone from your application's Bot page.`);
  return token;
}
