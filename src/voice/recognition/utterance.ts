import { FRAME_MS, FRAME_SAMPLES, type Frame, measureFrame } from './frames.js';
import type { Heard } from './protocol.js';

const framesIn = (ms: number): number => Math.round(ms / FRAME_MS);

/** After this much quiet, what was said is tried against the phrases. */
export const PAUSE_MS = 320;
/** If that failed, they have this long to go on. */
const GIVE_UP_MS = 2000;
const LONGEST_PHRASE = framesIn(5000);
/** Whoever sends more than this is sending faster than anyone speaks. */
const MOST_FRAMES = framesIn(20_000);
/** Kept at each end, for soft consonants and so that the recogniser learns the room's noise. */
const MARGIN = framesIn(240);
const FEWEST_VOICED = framesIn(160);

const DIGITAL_SILENCE_DB = -85;
const QUIETEST_VOICE_DB = -60;
/** Sound counts when it is this far over the room's noise, and no further than this under the loudest. */
const OVER_NOISE_DB = 6;
const UNDER_PEAK_DB = 30;

/** Gives the place of the phrase that was said, if one was. */
export type Match = (sound: Float32Array) => Promise<number | undefined>;

/** One try at asking: finds where speech starts and stops, and has each stretch of it matched. */
export class Utterance {
  readonly #match: Match;
  readonly #frames: Frame[] = [];
  #unframed: number[] = [];
  /** The frames before this have been dealt with. */
  #judged = 0;
  /** Where the speech began that has not been understood so far. */
  #unclearFrom: number | undefined;
  /** Time since the last frame for which no sound was sent. */
  #gapMs = 0;
  #quietMs = 0;

  constructor(match: Match) {
    this.#match = match;
  }

  /** These two give nothing while there is reason to go on listening. */
  add(sound: Float32Array): Promise<Heard | undefined> {
    this.#unframed.push(...sound);
    while (this.#unframed.length >= FRAME_SAMPLES) {
      const samples = Float32Array.from(this.#unframed.splice(0, FRAME_SAMPLES));
      this.#frames.push(measureFrame(samples, this.#frames.at(-1)));
      this.#quietMs += FRAME_MS;
    }
    this.#gapMs = 0;
    return this.#frames.length > MOST_FRAMES ? this.finish() : this.#consider();
  }

  wait(ms: number): Promise<Heard | undefined> {
    this.#gapMs += ms;
    this.#quietMs += ms;
    return this.#consider();
  }

  /** Time is up. */
  async finish(): Promise<Heard> {
    const heard = await this.#judge(this.#loudFrames());
    return heard ?? { status: this.#unclearFrom === undefined ? 'nothing' : 'unclear' };
  }

  async #consider(): Promise<Heard | undefined> {
    const loud = this.#loudFrames();
    const last = loud.at(-1);
    if (last === undefined)
      return this.#unclearFrom !== undefined && this.#quietMs >= GIVE_UP_MS ? { status: 'unclear' } : undefined;
    this.#quietMs = (this.#frames.length - 1 - last) * FRAME_MS + this.#gapMs;
    return this.#quietMs >= PAUSE_MS ? this.#judge(loud) : undefined;
  }

  /** Of those not yet judged. The threshold is worked out afresh, since the first frames may be speech or noise. */
  #loudFrames(): number[] {
    const levels = this.#frames.map(({ decibels }) => decibels);
    const audible = levels.filter((level) => level > DIGITAL_SILENCE_DB).sort((one, other) => one - other);
    const noise = audible[Math.floor(audible.length / 10)] ?? 0;
    const peak = Math.max(...levels.slice(this.#judged));
    const threshold = Math.max(QUIETEST_VOICE_DB, noise + OVER_NOISE_DB, peak - UNDER_PEAK_DB);
    return levels.flatMap((level, index) => (index >= this.#judged && level > threshold ? index : []));
  }

  async #judge(loud: number[]): Promise<Heard | undefined> {
    const [first, last] = [loud[0], loud.at(-1)];
    this.#judged = this.#frames.length;
    if (first === undefined || last === undefined) return undefined;
    if (loud.filter((index) => this.#frames[index]?.voiced).length < FEWEST_VOICED) return undefined;
    // What came before the pause may have been the start of the question, or only "um".
    const starts = this.#unclearFrom === undefined ? [first] : [this.#unclearFrom, first];
    this.#unclearFrom ??= first;
    for (const start of starts) {
      if (last - start > LONGEST_PHRASE) continue;
      const phrase = await this.#match(this.#sound(start - MARGIN, last + MARGIN));
      if (phrase !== undefined) return { status: 'understood', phrase };
    }
    return undefined;
  }

  /** Silence stands in for any frames outside what was sent. */
  #sound(from: number, to: number): Float32Array {
    const sound = new Float32Array((to - from) * FRAME_SAMPLES);
    for (let index = from; index < to; index++)
      sound.set(this.#frames[index]?.samples ?? [], (index - from) * FRAME_SAMPLES);
    return sound;
  }
}
