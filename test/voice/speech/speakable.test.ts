import { expect, it } from 'vitest';
import { canSpeak, spokenForm } from '../../../src/voice/speech/speakable.js';

it.each([
  ['Hungry', 'hungry'],
  ['Café', 'cafe'],
  ['Straße', 'strasse'],
  ['Þørn', 'thorn'],
  ['Ħabib', 'habib'],
  ['Don’t!', "don't"],
  ['--help', 'help'],
  ['../Get  out', 'get out'],
  ['13', '13'],
])('speaks %s as "%s"', (word, spoken) => {
  expect(canSpeak(word)).toBe(true);
  expect(spokenForm(word)).toBe(spoken);
});

it.each(['', '...', "'", 'Беги', '逃げろ', '👻', 'Run 👻', 'a'.repeat(33)])('cannot speak "%s"', (word) => {
  expect(canSpeak(word)).toBe(false);
});
