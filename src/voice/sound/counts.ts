/** Totals over all soundscapes since start-up. */
export interface SoundCounts {
  packets: number;
  /** Packets that had to be mixed and encoded, not sent as stored. */
  livePackets: number;
  whispersPlayed: number;
  /** Whispers that would have started more than 2 s late. */
  whispersDropped: number;
  /** Words that could be neither spoken nor read from a recording. Each played as static. */
  whispersUnspeakable: number;
  /** Other cues dropped: quiet ones while another played, repeats, and those that waited too long. */
  cuesThinned: number;
}

export function noCounts(): SoundCounts {
  return { packets: 0, livePackets: 0, whispersPlayed: 0, whispersDropped: 0, whispersUnspeakable: 0, cuesThinned: 0 };
}
