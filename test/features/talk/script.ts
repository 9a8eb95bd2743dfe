import type { Line } from '../../../src/features/talk/content.js';
import { caselessPack } from '../../support/hunt.js';

/** The row house with only these lines. Each one's text is its id, unless given. */
export function packSaying(lines: Record<string, Partial<Line>>) {
  const written = Object.entries(lines).map(([id, line]) => ({
    id,
    text: id,
    situation: 'answer',
    prerequisite: [],
    ...line,
  }));
  return { ...caselessPack, lines: written as Line[] };
}
