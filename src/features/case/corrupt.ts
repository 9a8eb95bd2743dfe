import { hashText } from '../../engine/index.js';
import type { Text } from '../../text/messages.js';
import type { ArchiveStage } from './trace.js';

const ECHOED_WORDS = 2;

/**
 * Decay made of ordinary words, so that a screen reader can follow it: an echo of the last words, then notes in the
 * margin. It comes after the text and in brackets, so that nobody takes it for a typo. Level 0 changes nothing.
 */
export function corrupt(t: Text, text: string, level: ArchiveStage): string {
  if (level === 0) return text;
  const roll = (salt: string, sides: number): number => hashText(`${salt}:${text}`) % sides;
  const words = text
    .split(' ')
    .slice(-ECHOED_WORDS)
    .join(' ')
    .replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}]+$/gu, '');
  const echo = words && roll('echo', 3) < level && t.plain('case-echo', { words });
  const notes = level === 1 ? [] : t.list(`marginalia-${level}`);
  const margin = [echo, notes[roll('note', notes.length)]].filter(Boolean).join(' ');
  return margin ? `${text} ${t.plain('case-margin', { margin })}` : text;
}
