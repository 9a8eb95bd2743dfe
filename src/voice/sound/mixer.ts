import type { DecodedClips } from './decoded-clips.js';
import { FULL_SCALE, PACKET_SAMPLES, PacketEncoder, SILENT_PACKET, type Track, TrackReaders } from './opus.js';

/** One track's share of one packet, with its gain at the packet's start and end. */
export interface Part {
  track: Track;
  at: number;
  loops: boolean;
  from: number;
  to: number;
}

/** A gain that moves a packet at a time along an S-curve, so that it never steps. */
export class Fader {
  /** The gain at the start and the end of the current packet. */
  from: number;
  to: number;
  #origin: number;
  #target: number;
  #elapsed = 0;
  #packets = 0;

  constructor(gain: number) {
    this.from = this.to = this.#origin = this.#target = gain;
  }

  /** Moves one packet on. A new target starts a new fade, lasting `packets`, from wherever the gain is. */
  step(target: number, packets: number): void {
    if (target !== this.#target) {
      this.#origin = this.to;
      this.#target = target;
      this.#elapsed = 0;
      this.#packets = packets;
    }
    this.from = this.to;
    const progress = ++this.#elapsed / this.#packets;
    this.to = progress >= 1 ? target : this.#origin + (target - this.#origin) * progress ** 2 * (3 - 2 * progress);
  }

  get silent(): boolean {
    return this.from === 0 && this.to === 0;
  }
}

const KNEE = 0.6 * FULL_SCALE;
const HEADROOM = 0.2 * FULL_SCALE;

function add(sum: Float32Array, samples: Int16Array, from: number, to: number): void {
  const slope = (to - from) / sum.length;
  for (let i = 0; i < sum.length; i++) sum[i] = (sum[i] ?? 0) + (samples[i] ?? 0) * (from + slope * i);
}

/** Leaves ordinary levels alone, and rounds off the rare pile-up below full scale. */
function limited(sum: Float32Array, into: Int16Array): Int16Array {
  for (let i = 0; i < sum.length; i++) {
    const sample = sum[i] ?? 0;
    const over = Math.abs(sample) - KNEE;
    into[i] = over <= 0 ? sample : Math.sign(sample) * (KNEE + HEADROOM * Math.tanh(over / HEADROOM));
  }
  return into;
}

const isAsStored = ({ from, to }: Part): boolean => from === 1 && to === 1;
const isSteadyBed = (part: Part): boolean => part.loops && isAsStored(part);

/** Turns parts into packets. A lone track at its own level is sent as it is stored; only the rest is encoded live. */
export class Mixer {
  readonly #clips: DecodedClips;
  readonly #onLivePacket: () => void;
  readonly #encoder = new PacketEncoder({ bitrate: 64_000, complexity: 3 });
  readonly #readers = new TrackReaders();
  readonly #sum = new Float32Array(PACKET_SAMPLES * 2);
  readonly #samples = new Int16Array(PACKET_SAMPLES * 2);
  /** The last packet's parts, if it was sent as stored, so that the encoder must be primed with it. */
  #lastStored: readonly Part[] | undefined;

  constructor(clips: DecodedClips, onLivePacket: () => void) {
    this.#clips = clips;
    this.#onLivePacket = onLivePacket;
  }

  packet(all: readonly Part[]): Buffer {
    const parts = all.length > 1 && all.some(isSteadyBed) ? all.filter((part) => !this.#isFaint(part)) : all;
    const [part] = parts;
    if (parts.length > 1 || (part && !isAsStored(part))) return this.#live(parts);
    this.#lastStored = parts;
    return part?.track[part.at] ?? SILENT_PACKET;
  }

  #isFaint({ track, at, loops }: Part): boolean {
    return !loops && this.#clips.read(track, at, this.#readers.for(track)).faint;
  }

  #live(parts: readonly Part[]): Buffer {
    if (this.#lastStored) this.#encoder.encode(this.#mix(this.#lastStored));
    this.#lastStored = undefined;
    this.#onLivePacket();
    return this.#encoder.encode(this.#mix(parts));
  }

  #mix(parts: readonly Part[]): Int16Array {
    const sum = this.#sum.fill(0);
    for (const { track, at, loops, from, to } of parts) {
      const reader = this.#readers.for(track);
      add(sum, loops ? reader.read(track, at, true) : this.#clips.read(track, at, reader).samples, from, to);
    }
    return limited(sum, this.#samples);
  }
}
