import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { type HuntTime, MINUTE } from '../engine/index.js';
import type { Press } from './press.js';
import type { Commit, OwedRecord } from './stores/store.js';

/** Whoever presses the same thing later than this means it. */
const RETRIED_WITHIN = MINUTE;

export type Deed = Pick<Press, 'memberId' | 'action'>;

const digest = (state: string): string => createHash('sha1').update(state).digest('base64');

/** Commits that the store did not answer. The presser was told to press again, so if one landed, that must not count. */
export class UnsureCommits {
  readonly #byState = new Map<string, { deed?: Deed; owed: OwedRecord[] }>();
  readonly #landed = new Map<string, { deed: Deed; at: HuntTime }>();

  add({ state, owed }: Commit, deed?: Deed): void {
    if (deed?.action || owed.length > 0) this.#byState.set(digest(state), { deed, owed });
  }

  /** The store turns out to hold this state. Gives the records that went with it. */
  found(state: string, at: HuntTime): OwedRecord[] {
    const { deed, owed = [] } = this.#byState.get(digest(state)) ?? {};
    if (deed?.action) this.#landed.set(deed.memberId, { deed, at });
    return owed;
  }

  isRetry(deed: Deed | undefined, now: HuntTime): boolean {
    const landed = deed && this.#landed.get(deed.memberId);
    return !!landed && now - landed.at < RETRIED_WITHIN && isDeepStrictEqual(landed.deed.action, deed.action);
  }

  /** A later commit was answered, so none of the others can land now. */
  overtaken(by?: Deed): void {
    this.#byState.clear();
    if (by?.action) this.#landed.delete(by.memberId);
  }
}
