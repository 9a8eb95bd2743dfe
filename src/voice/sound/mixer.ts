import { FULL_SCALE, PACKET_SAMPLES, PacketEncoder, SILENT_PACKET, type Track, TrackReader } from './opus.js';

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

/** Packets of a loop held at a steady dip: the first stream to need one encodes it, and the rest reuse it. */
export class DippedLoops {
  readonly #loops = new Map<Track, Map<number, Buffer[]>>();

  packets(track: Track, gain: number): Buffer[] {
    const byGain = this.#loops.get(track) ?? new Map<number, Buffer[]>();
    const packets = byGain.get(gain) ?? new Array<Buffer>(track.length);
    this.#loops.set(track, byGain.set(gain, packets));
    return packets;
  }
}

const KNEE = 0.6 * FULL_SCALE;
const HEADROOM = 0.2 * FULL_SCALE;

/** Leaves ordinary levels alone, and rounds off the rare pile-up below full scale. */
function limit(sample: number): number {
  const over = Math.abs(sample) - KNEE;
  return over <= 0 ? sample : Math.sign(sample) * (KNEE + HEADROOM * Math.tanh(over / HEADROOM));
}

/** Turns parts into packets. A lone track at a steady gain is sent as it is stored; only the rest is encoded live. */
export class Mixer {
  readonly #dipped: DippedLoops;
  readonly #onLivePacket: () => void;
  readonly #encoder = new PacketEncoder({ bitrate: 64_000, complexity: 3 });
  readonly #readers: TrackReader[] = [];
  readonly #sum = new Float32Array(PACKET_SAMPLES * 2);
  readonly #samples = new Int16Array(PACKET_SAMPLES * 2);
  /** The last packet's parts, if it was sent as stored, so that the encoder must be primed with it. */
  #lastStored: readonly Part[] | undefined;

  constructor(dipped: DippedLoops, onLivePacket: () => void) {
    this.#dipped = dipped;
    this.#onLivePacket = onLivePacket;
  }

  packet(parts: readonly Part[]): Buffer {
    const [part] = parts;
    if (!part) return this.#stored(SILENT_PACKET, parts);
    if (parts.length > 1 || part.from !== part.to) return this.#live(parts);
    if (part.to === 1) return this.#stored(part.track[part.at] ?? SILENT_PACKET, parts);
    if (!part.loops) return this.#live(parts);

    const shared = this.#dipped.packets(part.track, part.to);
    const known = shared[part.at];
    if (known) return this.#stored(known, parts);
    const packet = this.#live(parts);
    // A copy of its own, or it would pin a whole slab of Buffer's pool.
    shared[part.at] = Buffer.alloc(packet.length, packet);
    return packet;
  }

  #stored(packet: Buffer, parts: readonly Part[]): Buffer {
    this.#lastStored = parts;
    return packet;
  }

  #live(parts: readonly Part[]): Buffer {
    if (this.#lastStored) this.#encoder.encode(this.#mix(this.#lastStored));
    this.#lastStored = undefined;
    this.#onLivePacket();
    return this.#encoder.encode(this.#mix(parts));
  }

  #mix(parts: readonly Part[]): Int16Array {
    const sum = this.#sum.fill(0);
    const mixed = this.#samples;
    for (const [index, { track, at, loops, from, to }] of parts.entries()) {
      this.#readers[index] ??= new TrackReader();
      const samples = this.#readers[index].read(track, at, loops);
      const slope = (to - from) / sum.length;
      for (let i = 0; i < sum.length; i++) sum[i] = (sum[i] ?? 0) + (samples[i] ?? 0) * (from + slope * i);
    }
    for (let i = 0; i < sum.length; i++) mixed[i] = limit(sum[i] ?? 0);
    return mixed;
  }
}
