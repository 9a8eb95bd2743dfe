import { hashText } from '../../engine/index.js';
import type { Text } from '../../text/messages.js';
import type { ArchiveStage } from './trace.js';

/**
 * Decay made of ordinary words, so that a screen reader can follow it: a word said twice, then notes in the margin.
 * The text itself stays whole. Level 0 changes nothing.
 */
export function corrupt(t: Text, text: string, level: ArchiveStage): string {
  if (level === 0) return text;
  const words = text.split(' ');
  const roll = (salt: string, sides: number): number => hashText(`${salt}:${text}`) % sides;
  const stutter = roll('word', words.length);
  const decayed = words.map((word, index) =>
    index === stutter && roll('stutter', 3) < level ? `${word.replace(/\P{L}+$/u, '')} ${word}` : word,
  );
  const notes = level === 1 ? undefined : t.list(`marginalia-${level}`);
  return [...decayed, ...(notes ? [`[${notes[roll('note', notes.length)]}]`] : [])].join(' ');
}
