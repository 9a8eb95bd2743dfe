import type { Writable } from 'node:stream';

const MOST_WAITING_BYTES = 1024 * 1024;

/**
 * Writes lines, and drops those that a full disk, a closed pipe or a stalled reader will not take: play matters more
 * than its log. `onRecovery` is told how many, once a line gets through again.
 */
export function lossyWriter(stream: Writable, onRecovery: (dropped: number) => void): (line: string) => void {
  let dropped = 0;
  let cutShort = false;
  stream.on('error', () => undefined);
  const written = (error?: Error | null): void => {
    if (error) [dropped, cutShort] = [dropped + 1, true];
    if (error || dropped === 0 || stream.writableLength > 0) return;
    const lines = dropped;
    dropped = 0;
    onRecovery(lines);
  };
  return (line) => {
    if (stream.writableLength > MOST_WAITING_BYTES) {
      dropped += 1;
      return;
    }
    // The disk may have filled in the middle of the last line.
    const text = cutShort ? `\n${line}` : line;
    cutShort = false;
    stream.write(text, written);
  };
}
