import { CODEC_DELAY, PACKET_SAMPLES, PacketDecoder, SILENT_PACKET, type Track } from './opus.js';

const DELAY = CODEC_DELAY * 2;

/** Decodes a track from any packet, in step with the encoder that made it. Reading in order costs one decode a packet. */
export class TrackReader {
  readonly #decoder = new PacketDecoder();
  readonly #samples = new Int16Array(PACKET_SAMPLES * 2);
  #track: Track | undefined;
  #aheadAt = 0;
  #ahead: Int16Array = new Int16Array(0);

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
