import { z } from 'zod';

const key = z
  .string()
  .regex(/^[\x21-\x7e]+$/, "has a space or an odd character in it. Copy it again from the provider's console")
  .optional();

function baseUrl(usual: string): z.ZodDefault<z.ZodURL> {
  return z.url({ protocol: /^https?$/, error: `must look like ${usual}. Leave it unset to use that` }).default(usual);
}

function wholeNumber(least: number, most: number, usual: number): z.ZodType<number> {
  const error = `must be a whole number from ${least} to ${most}`;
  return z.coerce
    .number(error)
    .refine((value) => Number.isInteger(value) && value >= least && value <= most, error)
    .default(usual);
}

export const modelSettingsShape = {
  COMPANIONS: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['rules', 'model'], 'must be rules or model'))
    .default('rules'),
  GEMINI_API_KEY: key,
  OPENAI_API_KEY: key,
  ANTHROPIC_API_KEY: key,
  GEMINI_BASE_URL: baseUrl('https://generativelanguage.googleapis.com/v1beta'),
  OPENAI_BASE_URL: baseUrl('https://api.openai.com/v1'),
  ANTHROPIC_BASE_URL: baseUrl('https://api.anthropic.com/v1'),
  CHAT_MODEL: z.string().optional(),
  EMBEDDING_MODEL: z.string().optional(),
  MODEL_TIMEOUT_MS: wholeNumber(100, 60_000, 5000),
  MODEL_CALLS_PER_HUNT: wholeNumber(1, 10_000, 120),
};

export type ModelSettings = z.infer<z.ZodObject<typeof modelSettingsShape>> & { DATA_DIR: string };
