import { LRUCache } from 'lru-cache';
import { FULL_SCALE, SILENT_PACKET, type Track, type TrackReader } from './opus.js';
import { gainOf } from './signal.js';

/** 4 MB, which holds the cues that a hunt plays most. */
const MOST_PACKETS = 1024;
/** The quietest bed is 30 dB over this. */
const FAINT = gainOf(-66) * FULL_SCALE;

interface Decoded {
  samples: Int16Array;
  /** Too quiet to be heard over a bed, as the end of an echo is. */
  faint: boolean;
}

function isFaint(samples: Int16Array): boolean {
  let energy = 0;
  for (let i = 0; i < samples.length; i++) energy += (samples[i] ?? 0) * (samples[i] ?? 0);
  return energy < FAINT * FAINT * samples.length;
}

/** Every hunt mixes the same few cues into its bed, so their packets are decoded once for all. */
export class DecodedClips {
  readonly #packets = new LRUCache<Buffer, Decoded>({ max: MOST_PACKETS });

  read(track: Track, at: number, reader: TrackReader): Decoded {
    const packet = track[at] ?? SILENT_PACKET;
    const known = this.#packets.get(packet);
    if (known) return known;
    const samples = reader.read(track, at, false).slice();
    const decoded = { samples, faint: isFaint(samples) };
    this.#packets.set(packet, decoded);
    return decoded;
  }
}
