import { APICallError } from 'ai';
import { z } from 'zod';

/** Why a call failed. It holds none of the provider's own words, which may quote the key. */
export type CallFailure =
  | { kind: 'rate-limited'; backoffMs: number }
  | { kind: 'refused'; status: number }
  | { kind: 'unavailable'; status?: number }
  | { kind: 'slow' }
  | { kind: 'malformed' };

const DEFAULT_BACKOFF_MS = 30_000;
const MIN_BACKOFF_MS = 1000;
const MAX_BACKOFF_MS = 24 * 60 * 60_000;

const googleError = z.object({
  error: z.object({ details: z.array(z.object({ retryDelay: z.string().optional() })) }),
});

/** Gemini names the wait in the body, as in "37.5s". */
function secondsInBody(body = ''): number {
  try {
    const { details } = googleError.parse(JSON.parse(body)).error;
    return Number.parseFloat(details.find(({ retryDelay }) => retryDelay)?.retryDelay ?? '');
  } catch {
    return Number.NaN;
  }
}

function retryAfterMs({ responseHeaders = {}, responseBody }: APICallError, now: number): number {
  const retryAfter = responseHeaders['retry-after'];
  const asked = [
    Number(responseHeaders['retry-after-ms']),
    Number(retryAfter) * 1000,
    Date.parse(retryAfter ?? '') - now,
    secondsInBody(responseBody) * 1000,
  ].find(Number.isFinite);
  return Math.min(Math.max(asked ?? DEFAULT_BACKOFF_MS, MIN_BACKOFF_MS), MAX_BACKOFF_MS);
}

export function classifyFailure(error: unknown, now: number): CallFailure {
  if (!APICallError.isInstance(error)) return { kind: 'malformed' };
  const status = error.statusCode;
  if (status === 429) return { kind: 'rate-limited', backoffMs: retryAfterMs(error, now) };
  if (status === undefined || status === 408 || status >= 500) return { kind: 'unavailable', status };
  return status >= 300 ? { kind: 'refused', status } : { kind: 'malformed' };
}
