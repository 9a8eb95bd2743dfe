import { STATUS_CODES } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { apiError, httpError, tooManyRequests } from '../../../dist/src/practice/world/api-error.js';
import { PATIENCE_MS } from '../../../dist/src/practice/world/interactions.js';

function errorFor(failure, { retryAfterMs = 100, scope = 'user' }) {
  if (failure === 429) return tooManyRequests(retryAfterMs, scope);
  return [500, 502, 503].includes(failure) ? httpError(failure, STATUS_CODES[failure]) : apiError(failure);
}

/** Faults waiting for a request, by its route's name or a predicate. The earliest match wins. */
export class Faults {
  #planned = new Set();
  #held = new Set();

  /**
   * Fails the next matching request, with one of Discord's error codes or an HTTP status. `times: Infinity` lasts until
   * cancelled. With `applied` the request takes effect, and only its reply is lost. A 429 takes `retryAfterMs` and `scope`.
   */
  fail(match, failure, options = {}) {
    return this.#plan(match, { error: errorFor(failure, options), applied: options.applied }, options.times);
  }

  /** Answers the next matching request as a proxy might. The body is a string, and HTML unless `headers` says otherwise. */
  proxy(match, { status, body = '', headers }, times = 1) {
    return this.#plan(match, { reply: { status, body, headers: { 'Content-Type': 'text/html', ...headers } } }, times);
  }

  /** Makes the next matching request take effect later, in real time. */
  delay(match, ms, times = 1) {
    return this.#plan(match, { wait: () => sleep(ms, undefined, { ref: false }) }, times);
  }

  /** Until cancelled, a request with files takes effect only after the real time that they take to send. */
  slowUplink(bytesPerSecond) {
    const sendingMs = ({ files }) => (1000 * files.reduce((sum, { size }) => sum + size, 0)) / bytesPerSecond;
    const wait = (request) => sleep(sendingMs(request), undefined, { ref: false });
    return this.#plan(({ files }) => files.length > 0, { wait }, Infinity);
  }

  /** Keeps the next matching request from taking effect until `release()`. `arrived()` resolves once one is held. */
  hold(match) {
    let arrive;
    let letGo;
    const arrived = new Promise((resolve) => {
      arrive = resolve;
    });
    const released = new Promise((resolve) => {
      letGo = resolve;
    });
    const cancel = this.#plan(match, {
      wait(request) {
        arrive(request);
        return released;
      },
    });
    const release = () => {
      cancel();
      letGo();
      this.#held.delete(release);
    };
    this.#held.add(release);
    const giveUp = async () => {
      await sleep(PATIENCE_MS, undefined, { ref: false });
      throw new Error('No matching request arrived.');
    };
    return { arrived: () => Promise.race([arrived, giveUp()]), release };
  }

  clear() {
    this.#planned.clear();
    for (const release of this.#held) release();
  }

  take(request) {
    for (const planned of this.#planned) {
      if (typeof planned.match === 'string' ? planned.match !== request.name : !planned.match(request)) continue;
      if (--planned.left <= 0) this.#planned.delete(planned);
      return planned.fault;
    }
    return undefined;
  }

  #plan(match, fault, times = 1) {
    const planned = { match, fault, left: times };
    this.#planned.add(planned);
    return () => void this.#planned.delete(planned);
  }
}
