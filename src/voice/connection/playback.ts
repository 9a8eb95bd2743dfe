import { Readable } from 'node:stream';
import { AudioPlayer, AudioPlayerStatus, AudioResource, NoSubscriberBehavior } from '@discordjs/voice';
import type { Ambience, Cue } from '../../engine/cues.js';
import type { Soundscape } from '../sound/soundscape.js';
import type { ConnectionAttempt } from './connection-attempt.js';

const SILENCE = Buffer.from([0xf8, 0xff, 0xfe]);
/** Discord wants five at the end of a sound, and the library never sends the last one that it prepares. */
const CLOSING_SILENCES = 6;

/**
 * Asks for each packet when the player needs it. createAudioResource would start ffmpeg to see what it can do, and
 * a stream would buffer, which delays every cue.
 */
class PulledResource extends AudioResource<null> {
  readonly #pull: () => Buffer;

  constructor(pull: () => Buffer) {
    super([], [new Readable({ read: () => {} })], null, CLOSING_SILENCES);
    this.#pull = pull;
    this.started = true;
  }

  override read(): Buffer | null {
    return this.silenceRemaining === -1 ? this.#pull() : super.read();
  }
}

export interface PlaybackOptions {
  attempt: ConnectionAttempt;
  soundscape: Soundscape;
  /** Called once the closing silence has gone out, with the error if the soundscape threw. */
  onEnd(error?: unknown): void;
}

/** Plays a soundscape over one connection, until it is stopped. */
export class Playback {
  readonly #soundscape: Soundscape;
  readonly #attempt: ConnectionAttempt;
  readonly #player = new AudioPlayer({ behaviors: { noSubscriber: NoSubscriberBehavior.Play }, debug: false });
  #phase: 'playing' | 'finishing' | 'stopped' = 'playing';
  #error: unknown;

  constructor({ attempt, soundscape, onEnd }: PlaybackOptions) {
    this.#soundscape = soundscape;
    this.#attempt = attempt;
    const subscription = attempt.connection.subscribe(this.#player);
    this.#player.play(new PulledResource(() => this.#nextPacket()));
    this.#player.once(AudioPlayerStatus.Idle, () => {
      subscription?.unsubscribe();
      soundscape.close();
      queueMicrotask(() => onEnd(this.#error));
    });
  }

  /** Whether a cue given now would be heard. */
  get live(): boolean {
    return this.#phase !== 'stopped';
  }

  play(ambience: Ambience, cues: Cue[]): void {
    try {
      this.#soundscape.setAmbience(ambience);
      for (const cue of cues) this.#soundscape.play(cue);
    } catch (error) {
      this.#fail(error);
    }
  }

  /** Ends when no cue is left. */
  finish(): void {
    if (this.live) this.#phase = 'finishing';
  }

  /** Ends now, with the closing silence. */
  stop(): void {
    this.#phase = 'stopped';
    this.#player.stop();
  }

  /** Ends without another packet, for a connection that is down. The player would not stop by itself. */
  abort(): void {
    this.#phase = 'stopped';
    this.#player.stop(true);
  }

  #nextPacket(): Buffer {
    try {
      // A stop and a start in one turn of the loop double the library's timer, which then overwrites unsent packets.
      this.#attempt.connection.dispatchAudio();
      if (this.#phase === 'playing' || this.#soundscape.busy) {
        const packet = this.#soundscape.nextPacket();
        return this.#attempt.encrypted ? packet : SILENCE;
      }
      this.stop();
    } catch (error) {
      // This runs in the library's one timer, where an error would end the process.
      this.#fail(error);
    }
    return SILENCE;
  }

  #fail(error: unknown): void {
    this.#error = error;
    this.stop();
  }
}
