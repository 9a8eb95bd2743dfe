import type { Encoder } from '@evan/opus';
import { onFirstUse } from '../../system/on-first-use.js';

const codec = onFirstUse<typeof import('@evan/opus')>('@evan/opus');

export const SAMPLE_RATE = 48_000;
export const PACKET_MS = 20;
/** Samples of one channel in a packet. */
export const PACKET_SAMPLES = 960;
/** Decoded sound trails the encoder's input by this many samples. */
export const CODEC_DELAY = 120;
export const FULL_SCALE = 32_767;
export const SILENT_PACKET = Buffer.from([0xf8, 0xff, 0xfe]);

/** A loop or a clip, as packets that can be cut apart and joined anywhere. */
export type Track = readonly Buffer[];

/** Left and right, from -1 to 1. */
export type Stereo = readonly [Float32Array, Float32Array];

export const packetsIn = (ms: number): number => Math.round(ms / PACKET_MS);

export interface Quality {
  bitrate: number;
  complexity: Encoder['complexity'];
}

/**
 * CELT with prediction off: a packet depends on the one before only through a 2.5 ms overlap. So one discarded packet
 * primes an encoder or a decoder, and stored and live packets follow each other without a click.
 */
export class PacketEncoder {
  readonly #encoder = new (codec().Encoder)({
    channels: 2,
    sample_rate: SAMPLE_RATE,
    application: 'restricted_lowdelay',
  });

  constructor({ bitrate, complexity }: Quality) {
    this.#encoder.bitrate = bitrate;
    this.#encoder.complexity = complexity;
    this.#encoder.bandwidth = 'superwideband';
    this.#encoder.force_channels = 2;
    this.#encoder.prediction_disabled = true;
    // Otherwise parts of the sound cancel on a phone's one speaker.
    this.#encoder.phase_inversion_disabled = true;
  }

  /** DAVE accepts a Buffer and no other view. */
  encode(interleaved: Int16Array): Buffer {
    return Buffer.from(this.#encoder.encode(interleaved));
  }
}

export class PacketDecoder {
  readonly #decoder = new (codec().Decoder)({ channels: 2, sample_rate: SAMPLE_RATE });

  /** Interleaved stereo. */
  decode(packet: Uint8Array): Int16Array {
    const bytes = this.#decoder.decode(packet);
    return new Int16Array(bytes.buffer, bytes.byteOffset, bytes.byteLength / 2);
  }
}

const DELAY = CODEC_DELAY * 2;

/** Decodes a track from any packet, in step with the encoder that made it. Reading in order costs one decode a packet. */
export class TrackReader {
  readonly #decoder = new PacketDecoder();
  readonly #samples = new Int16Array(PACKET_SAMPLES * 2);
  #track: Track | undefined;
  #aheadAt = 0;
  #ahead: Int16Array = new Int16Array(0);

  get track(): Track | undefined {
    return this.#track;
  }

  /** What the encoder was given for this packet, interleaved. It is overwritten by the next read. */
  read(track: Track, at: number, loops: boolean): Int16Array {
    const decode = (index: number): Int16Array =>
      this.#decoder.decode(track[loops ? (index + track.length) % track.length : index] ?? SILENT_PACKET);
    if (track !== this.#track || at !== this.#aheadAt) {
      // Flushes the decoder's old state, which would leak in as a faint click.
      decode(at - 1);
      this.#ahead = decode(at);
    }
    // The codec's delay leaves the end of this packet's sound at the start of the next one's.
    this.#samples.set(this.#ahead.subarray(DELAY));
    this.#ahead = decode(at + 1);
    this.#samples.set(this.#ahead.subarray(0, DELAY), this.#samples.length - DELAY);
    this.#track = track;
    this.#aheadAt = loops ? (at + 1) % track.length : at + 1;
    return this.#samples;
  }
}

/** Two beds in a crossfade, and two cues over them. */
const MOST_READERS = 4;

/** A track keeps its reader, and so its place, whatever starts or ends beside it. The longest unused is taken over. */
export class TrackReaders {
  readonly #readers: TrackReader[] = [];

  for(track: Track): TrackReader {
    const own = this.#readers.findIndex((reader) => reader.track === track);
    const isNew = own < 0 && this.#readers.length < MOST_READERS;
    const [reader = new TrackReader()] = isNew ? [] : this.#readers.splice(Math.max(0, own), 1);
    this.#readers.push(reader);
    return reader;
  }
}

/** One packet's samples, or as many packets' as are asked for. */
export function interleave([left, right]: Stereo, packet: number, packets = 1): Int16Array {
  const samples = new Int16Array(packets * PACKET_SAMPLES * 2);
  for (let i = 0; i < samples.length; i++) {
    const sample = (i % 2 ? right : left)[packet * PACKET_SAMPLES + (i >> 1)] ?? 0;
    samples[i] = Math.round(Math.max(-1, Math.min(1, sample)) * FULL_SCALE);
  }
  return samples;
}

const CLIP_QUALITY: Quality = { bitrate: 56_000, complexity: 10 };

/** A sound as the encoder takes it, in whole packets that leave room for the codec's delay. */
export const clipSamples = (sound: Stereo): Int16Array =>
  interleave(sound, 0, Math.ceil((sound[0].length + CODEC_DELAY) / PACKET_SAMPLES));

export function* clipPackets(samples: Int16Array): Generator<Buffer> {
  const encoder = new PacketEncoder(CLIP_QUALITY);
  for (let at = 0; at < samples.length; at += PACKET_SAMPLES * 2)
    yield encoder.encode(samples.subarray(at, at + PACKET_SAMPLES * 2));
}

export const encodeClip = (sound: Stereo): Buffer[] => [...clipPackets(clipSamples(sound))];
