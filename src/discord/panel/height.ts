import { type APIComponentInMessageActionRow, ComponentType } from 'discord-api-types/v10';
import { LRUCache } from 'lru-cache';
import { isPicture, type Part } from './layout.js';

/** The tallest that a panel should be, on a phone 390 px wide. */
export const PHONE_HEIGHT = 560;

// In pixels, as the practice table draws them. See docs/practice.md.
const AROUND_PANEL = 114;
const WIDTH = 282;
const BETWEEN_BLOCKS = 8;
const BUTTON = { height: 36, padding: 32, least: 52, letter: 7, emoji: 28, gap: 8 };
const MENU_HEIGHT = 40;
const GAP_HEIGHT = 17;
const TIMESTAMP = 'in 00 seconds';
const BODY = { prefix: '', height: 22, margin: 0, letters: 39 };
const LINES = [
  { prefix: '-# ', height: 19.25, margin: 0, letters: 44 },
  { prefix: '### ', height: 22, margin: 4, letters: 35 },
  { prefix: '## ', height: 27.5, margin: 9, letters: 28 },
  { prefix: '# ', height: 33, margin: 14, letters: 23 },
  { prefix: '> ', height: 22, margin: 4, letters: 37 },
  { prefix: '- ', height: 22, margin: 4, letters: 36 },
];

function lineHeight(line: string): number {
  const { prefix, height, margin, letters } = LINES.find((kind) => line.startsWith(kind.prefix)) ?? BODY;
  // An emoji is as wide as three letters, and a bar of a meter as two.
  const shown = line
    .replace(/<[t@#][^>]*>/g, TIMESTAMP)
    .replace(/[*\\`]/g, '')
    .replace(/[\ud800-\udbff▰▱]/g, 'xx');
  let [lines, used] = [1, -1];
  for (const { length } of shown.slice(prefix.length).split(' ')) {
    used += length + 1;
    if (used > letters) [lines, used] = [lines + 1, length];
  }
  return lines * height + margin;
}

/** Most of a screen's text was on the last one too. */
const textHeights = new LRUCache<string, number>({ max: 1000 });

function textHeight(text: string): number {
  const known = textHeights.get(text);
  if (known !== undefined) return known;
  const height = text.split('\n').reduce((sum, line) => sum + lineHeight(line), 0);
  textHeights.set(text, height);
  return height;
}

function widthOf(control: APIComponentInMessageActionRow): number {
  if (!('label' in control)) return WIDTH;
  const { padding, least, letter, emoji } = BUTTON;
  return Math.max(least, padding + (control.label?.length ?? 0) * letter + (control.emoji ? emoji : 0));
}

function rowHeight(row: APIComponentInMessageActionRow[]): number {
  if (row[0]?.type !== ComponentType.Button) return row.length * (MENU_HEIGHT + BETWEEN_BLOCKS);
  let [lines, used] = [1, -BUTTON.gap];
  for (const [index, width] of row.map(widthOf).entries()) {
    used += width + BUTTON.gap;
    if (used > WIDTH && index > 0) [lines, used] = [lines + 1, width];
  }
  return lines * (BUTTON.height + BUTTON.gap);
}

/** About how much a part adds to a panel on a phone. */
export function heightOf(part: Part): number {
  if (!part) return 0;
  if (typeof part === 'string') return textHeight(part);
  if (Array.isArray(part)) return rowHeight(part.filter((control) => typeof control === 'object'));
  if (isPicture(part)) return WIDTH * (part.picture.kind.shape?.(part.picture.details) ?? 1) + 1.5 * BETWEEN_BLOCKS;
  return GAP_HEIGHT + BETWEEN_BLOCKS;
}

export function panelHeight(parts: Part[]): number {
  return parts.reduce((sum, part) => sum + heightOf(part), AROUND_PANEL);
}
