import type { Ambience, Cue } from '../../engine/cues.js';
import type { Cancel, Clock } from '../../system/clock.js';
import type { SilenceReason, VoiceRequest, VoiceStatus } from '../contract.js';

/** A cue older than this no longer belongs to what the crew sees. */
export const CUE_MAX_AGE_MS = 2000;
/** The waits before the second and third tries. There is no fourth. */
export const RETRY_MS = [1000, 5000];
/** A connection that lasted this long was healthy, so its loss resets the count of failures. */
export const STABLE_CONNECTION_MS = 60_000;

/** One hunt's claim on its server's voice connection. */
export class VoiceClaim {
  readonly request: VoiceRequest;
  /** The channel asked for, until a moderator moves the bot. */
  channelId: string;
  status: VoiceStatus = { status: 'silent', reason: 'not-asked' };
  /** Nothing plays until this is known, for the hunt may be muted. */
  ambience: Ambience | undefined;
  /** Why the bot has stopped trying for this hunt. */
  givenUp: SilenceReason | undefined;
  released = false;
  readonly #clock: Clock;
  #held: { cue: Cue; at: number }[] = [];
  #failures = 0;
  #cancelBackoff: Cancel | undefined;
  #cancelLastCues: Cancel | undefined;

  constructor(request: VoiceRequest, clock: Clock) {
    this.request = request;
    this.channelId = request.channelId;
    this.#clock = clock;
  }

  get backingOff(): boolean {
    return this.#cancelBackoff !== undefined;
  }

  get holdsCues(): boolean {
    return this.#freshCues().length > 0;
  }

  hold(cues: Cue[]): void {
    this.#held = [...this.#freshCues(), ...cues.map((cue) => ({ cue, at: this.#clock.steady() }))];
  }

  /** Whispers play one after another, so only the newest is kept: behind another it would be late. */
  takeCues(): Cue[] {
    const cues = this.#freshCues().map(({ cue }) => cue);
    this.#held = [];
    const newest = cues.findLastIndex(({ kind }) => kind === 'whisper');
    return cues.filter(({ kind }, index) => kind !== 'whisper' || index === newest);
  }

  fail(connectedMs: number, retry: () => void): void {
    if (connectedMs >= STABLE_CONNECTION_MS) this.#failures = 0;
    const backoffMs = RETRY_MS[this.#failures++];
    if (backoffMs === undefined) {
      this.givenUp = 'failed';
      return;
    }
    this.#cancelBackoff = this.#clock.after(backoffMs, () => {
      this.#cancelBackoff = undefined;
      retry();
    });
  }

  release(withinMs: number, onTimeout: () => void): void {
    if (this.released) return;
    this.released = true;
    this.#cancelLastCues = this.#clock.after(withinMs, onTimeout);
  }

  close(): void {
    this.#cancelBackoff?.();
    this.#cancelLastCues?.();
  }

  #freshCues(): { cue: Cue; at: number }[] {
    return this.#held.filter(({ at }) => this.#clock.steady() - at <= CUE_MAX_AGE_MS);
  }
}
