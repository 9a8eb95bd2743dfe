import { resolve } from 'node:path';
import { z } from 'zod';
import { modelSettingsShape } from '../players/models/settings.js';
import { OperatorError } from '../system/operator-error.js';
import { readEnvFile, type Values } from './env-file.js';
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
  PORT: wholeNumber(0, 65_535, ', where 0 picks a free port').default(3000),
  HOST: z.string().default('127.0.0.1'),
  SHARD_COUNT: wholeNumber(1, MOST_SHARDS, '. Leave it unset to let Discord choose').optional(),
  SHARD_IDS: shardIds.optional(),
  PRESSES_PER_MINUTE: wholeNumber(0, 1_000_000, ', where 0 is no limit').default(600),
  HUNTS_PER_SERVER: wholeNumber(0, 1_000_000, ', where 0 is no limit').default(25),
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

/** The environment wins over `.env`, and an empty value counts as unset. An error never repeats a value: it may be secret. */
export function readSettings(environment: Values = process.env, envFile: string = resolve('.env')): Settings {
  const values = { ...readEnvFile(envFile, SETTING_NAMES), ...environment };
  // Docker's --env-file and Windows's `set` keep the quotes, and a word processor curls them.
  const given = Object.entries(values).map(([name, value]) => [
    name,
    value?.trim().replace(/^["'“‘](.*)["'”’]$/, '$1') || undefined,
  ]);
  const result = schema.safeParse(Object.fromEntries(given));
  if (!result.success) {
    throw new OperatorError(result.error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`).join(' '));
  }
  checkShards(result.data);
  const { DATA_DIR, DISCORD_API_URL } = result.data;
  return { ...result.data, DATA_DIR: resolve(DATA_DIR), DISCORD_API_URL: DISCORD_API_URL?.replace(/\/+$/, '') };
}

export function requireToken({ DISCORD_TOKEN: token }: Settings): string {
  if (token) return token;
  throw new OperatorError('DISCORD_TOKEN is not set. Put it in .env, or run `deadair practice` to play without one.');
}
