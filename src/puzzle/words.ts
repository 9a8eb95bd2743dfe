import { testFor } from '../features/habits/content.js';
import type { Text } from '../text/messages.js';
import { type Move, NOTHING, type Puzzle, type Suspect } from './rules.js';

export function moveName(t: Text, { instrument }: Pick<Puzzle, 'instrument'>, move: Move): string {
  if (move === 'box') return t.plain('puzzle-box');
  return t.plain(move === 'instrument' ? `item-${instrument}` : `test-${move}`);
}

export function moveEmoji(t: Text, { instrument }: Puzzle, move: Move): string {
  if (move === 'box') return t.plain('mark-personality.emoji');
  return t.plain(move === 'instrument' ? `mark-${instrument}.emoji` : `test-${move}.emoji`);
}

/** In a word or three. */
export function answerName(t: Text, { instrument }: Puzzle, move: Move, answer: string): string {
  if (move === 'box') return t.nameOf('personality', answer);
  if (move === 'instrument') return t.nameOf(instrument, answer);
  return answer === NOTHING ? t.plain('puzzle-nothing') : t.nameOf('habit', `${answer}.log`);
}

/** What the player sees happen, as Markdown. */
export function answerTold(t: Text, puzzle: Puzzle, move: Move, answer: string): string {
  const own = t.find(`puzzle-told-${answer}`);
  if (own) return own;
  if (move === 'box' || move === 'instrument') return `**${answerName(t, puzzle, move, answer)}**.`;
  return answer === NOTHING ? t(`test-${move}.usual`) : t.nameOf('habit', `${answer}.seen`);
}

/** All that the table of suspects shows of one, for those who cannot see it. */
export function traitsInWords(t: Text, { instrument }: Pick<Puzzle, 'instrument'>, suspect: Suspect): string {
  const habits = suspect.habits.map(
    (habit) => `${t.plain(`test-${testFor(habit)}`)}: ${t.plain(`habit-${habit}.log`)}`,
  );
  return [t.plain(`personality-${suspect.personality}`), t.nameOf(instrument, suspect.reading), ...habits].join(' · ');
}
