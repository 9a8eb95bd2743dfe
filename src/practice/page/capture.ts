// Runs as an audio worklet, and cuts the microphone's sound into 20 ms frames at 48 kHz.
declare const sampleRate: number;
declare function registerProcessor(name: string, processor: unknown): void;
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}

const RATE = 48_000;
const FRAME_SAMPLES = 960;

class Capture extends AudioWorkletProcessor {
  readonly #frame = new Int16Array(FRAME_SAMPLES);
  #filled = 0;
  #previous = 0;
  /** Where the next sample falls, between the previous one from the device (0) and its next (1). */
  #position = 0;

  process(inputs: Float32Array[][]): boolean {
    for (const sample of inputs[0]?.[0] ?? []) {
      for (; this.#position < 1; this.#position += sampleRate / RATE)
        this.#add(this.#previous + (sample - this.#previous) * this.#position);
      this.#position -= 1;
      this.#previous = sample;
    }
    return true;
  }

  #add(sample: number): void {
    this.#frame[this.#filled++] = Math.max(-1, Math.min(1, sample)) * 32_767;
    if (this.#filled < FRAME_SAMPLES) return;
    this.port.postMessage(this.#frame);
    this.#filled = 0;
  }
}

registerProcessor('capture', Capture);
