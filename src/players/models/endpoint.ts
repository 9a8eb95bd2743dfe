import { APICallError } from 'ai';
import { z } from 'zod';
import type { Clock } from '../../system/clock.js';
import type { Log } from '../../system/log.js';

const FAILURES_BEFORE_BACKOFF = 3;
const OUTAGE_BACKOFF_MS = 30_000;
const REFUSAL_BACKOFF_MS = 60_000;

/** Why a call failed. It holds none of the provider's own words, which may quote the key. */
type CallFailure =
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

function classifyFailure(error: unknown, now: number): CallFailure {
  if (!APICallError.isInstance(error)) return { kind: 'malformed' };
  const status = error.statusCode;
  if (status === 429) return { kind: 'rate-limited', backoffMs: retryAfterMs(error, now) };
  if (status === undefined || status === 408 || status >= 500) return { kind: 'unavailable', status };
  return status >= 300 ? { kind: 'refused', status } : { kind: 'malformed' };
}

interface EndpointOptions {
  log: Log;
  clock: Clock;
  timeoutMs: number;
  /** What the operator should check when a call is refused. */
  remedy: string;
  onRateLimit(backoffMs: number): void;
}

type Outcome<T> = { kind: 'answered'; value: T } | { kind: 'closed' } | CallFailure;

/** The calls to one of a provider's models: each has a deadline and is never retried. Backs off after failures. */
export class Endpoint {
  readonly #options: EndpointOptions;
  readonly #inFlight = new Set<() => void>();
  #retryAt = 0;
  #failuresInARow = 0;

  constructor(options: EndpointOptions) {
    this.#options = options;
  }

  get backingOff(): boolean {
    return this.#options.clock.steady() < this.#retryAt;
  }

  backOff(ms: number): void {
    this.#retryAt = Math.max(this.#retryAt, this.#options.clock.steady() + ms);
  }

  async call<T>(send: (signal: AbortSignal) => Promise<T>): Promise<T | undefined> {
    const outcome = await this.#attempt(send);
    if (outcome.kind === 'answered') {
      this.#failuresInARow = 0;
      return outcome.value;
    }
    if (outcome.kind !== 'closed') this.#onFailure(outcome);
    return undefined;
  }

  close(): void {
    this.backOff(Number.POSITIVE_INFINITY);
    for (const abandon of this.#inFlight) abandon();
  }

  #attempt<T>(send: (signal: AbortSignal) => Promise<T>): Promise<Outcome<T>> {
    const { clock, timeoutMs } = this.#options;
    const request = new AbortController();
    return new Promise((resolve) => {
      const finish = (outcome: Outcome<T>): void => {
        cancelDeadline();
        this.#inFlight.delete(abandon);
        resolve(outcome);
        request.abort();
      };
      const abandon = (): void => finish({ kind: 'closed' });
      const cancelDeadline = clock.after(timeoutMs, () => finish({ kind: 'slow' }));
      this.#inFlight.add(abandon);
      send(request.signal).then(
        (value) => finish({ kind: 'answered', value }),
        (error: unknown) => finish(classifyFailure(error, clock.now())),
      );
    });
  }

  #onFailure(failure: CallFailure): void {
    const { log, remedy, onRateLimit } = this.#options;
    if (failure.kind === 'rate-limited') {
      onRateLimit(failure.backoffMs);
      log.warn(failure, 'The provider is rate limiting, so companions play by the rules for a while');
    } else if (failure.kind === 'refused') {
      this.backOff(REFUSAL_BACKOFF_MS);
      log.error(failure, `The provider refused a call, so companions play by the rules. ${remedy}`);
    } else if (++this.#failuresInARow >= FAILURES_BEFORE_BACKOFF) {
      this.backOff(OUTAGE_BACKOFF_MS);
      log.warn(failure, 'The model keeps failing, so companions play by the rules for a while');
    } else {
      log.warn(failure, 'A call to the model failed, so a companion fell back on the rules');
    }
  }
}
