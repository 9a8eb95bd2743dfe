import { z } from 'zod';
import { type ApiError, apiError } from '../world/api-error.js';

export type Path = readonly PropertyKey[];

export interface Problem {
  path: Path;
  code: string;
  message: string;
}

interface ErrorTree {
  [field: string]: ErrorTree | { code: string; message: string }[];
}

export const flag = z.boolean().nullish();
export const snowflake = z.string().regex(/^\d{1,20}$/);
export const text = (min: number, max: number): z.ZodString => z.string().min(min).max(max);
export const between = (min: number, max: number): z.ZodNumber => z.number().int().min(min).max(max);

/** Error 50035, whose `errors` mirror the path of each bad field. */
export function invalidForm(...problems: Problem[]): ApiError {
  const errors: ErrorTree = {};
  for (const { path, code, message } of problems) {
    let node = errors;
    for (const field of path.map(String)) {
      node[field] ??= {};
      node = node[field] as ErrorTree;
    }
    node._errors = [...(Array.isArray(node._errors) ? node._errors : []), { code, message }];
  }
  return apiError(50035, errors);
}

function codeOf(issue: z.core.$ZodIssue): string {
  if (issue.code === 'custom') return String(issue.params?.code);
  if (issue.code !== 'too_big' && issue.code !== 'too_small') return 'BASE_TYPE_INVALID';
  if (issue.origin !== 'number') return 'BASE_TYPE_BAD_LENGTH';
  return issue.code === 'too_big' ? 'NUMBER_TYPE_MAX' : 'NUMBER_TYPE_MIN';
}

export function parseForm<Schema extends z.ZodType>(schema: Schema, body: unknown, at: Path = []): z.output<Schema> {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  const { issues } = result.error;
  throw invalidForm(...issues.map((issue) => ({ ...issue, path: [...at, ...issue.path], code: codeOf(issue) })));
}

/** The options of a refinement that fails with one of Discord's codes. */
export function rule(code: string, error: string): { error: string; params: { code: string } } {
  return { error, params: { code } };
}

export function allDiffer(values: readonly unknown[]): boolean {
  return new Set(values).size === values.length;
}
