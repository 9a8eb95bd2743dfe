const SAMPLE_RATE = 48_000;
/** How far ahead sound is queued, to ride out uneven delivery. */
const CUSHION_S = 0.12;
const MAX_LAG_S = 0.8;
const QUIETEST_DB = -60;

/** Plays the bot's frames as they arrive, and measures them. */
export class Speaker {
  frames = 0;
  /** The highest level so far, from 0 to 100. */
  peak = 0;
  #level = 0;
  #context: AudioContext | undefined;
  #queuedUntil = 0;

  constructor() {
    // Browsers allow sound only after a gesture.
    for (const gesture of ['click', 'keydown']) addEventListener(gesture, () => void this.#context?.resume());
  }

  wake(): AudioContext {
    this.#context ??= new AudioContext({ sampleRate: SAMPLE_RATE });
    return this.#context;
  }

  /** The highest level since the last call, from 0 to 100. */
  takeLevel(): number {
    const level = this.#level;
    this.#level = 0;
    return level;
  }

  play(frame: ArrayBuffer): void {
    const samples = Float32Array.from(new Int16Array(frame), (sample) => sample / 32_768);
    if (samples.length === 0) return;
    this.#measure(samples);
    const context = this.wake();
    const { currentTime } = context;
    if (context.state !== 'running' || this.#queuedUntil > currentTime + MAX_LAG_S) return;
    const buffer = context.createBuffer(2, samples.length / 2, SAMPLE_RATE);
    const sideOf = (side: number): Float32Array<ArrayBuffer> => samples.filter((_, index) => index % 2 === side);
    for (const side of [0, 1]) buffer.copyToChannel(sideOf(side), side);
    if (this.#queuedUntil < currentTime) this.#queuedUntil = Math.ceil((currentTime + CUSHION_S) * 100) / 100;
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(this.#queuedUntil);
    this.#queuedUntil += buffer.duration;
  }

  #measure(samples: Float32Array): void {
    const power = samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length;
    const level = Math.round(100 * Math.max(0, 1 - (10 * Math.log10(power)) / QUIETEST_DB));
    this.frames++;
    this.#level = Math.max(this.#level, level);
    this.peak = Math.max(this.peak, level);
  }
}
