import { InvalidArgumentError } from 'commander';
import { readCompanions } from '../features/companions/choice.js';
import type { Companion } from '../features/crew/state.js';
import { textFor } from '../text/messages.js';

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

export function companionList(text: string): Companion[] {
  const chosen = readCompanions(textFor(), text);
  if (typeof chosen === 'string') throw new InvalidArgumentError(chosen);
  return chosen;
}
