import { SHOWS, TESTS } from '../../features/habits/content.js';
import { PERSONALITIES } from '../../features/tools/spirit-box/content.js';
import type { DrawOptions } from '../../pictures/picture.js';
import { type Drawing, still } from '../../pictures/style/film.js';
import { capitals, write } from '../../pictures/style/lettering.js';
import { BRIGHT, FAINT, faded, ICE, ORANGE, PHOSPHOR, YELLOW } from '../../pictures/style/palette.js';
import { disc, fill, polygon } from '../../pictures/style/shapes.js';
import { blackSurface, type Surface } from '../../pictures/style/surface.js';
import type { Text } from '../../text/messages.js';
import { type Move, type Suspect, tellingMoves } from '../rules.js';
import { moveName } from '../words.js';
import { type SuspectTable, TABLE, tableHeight } from './index.js';

const NAME = { x: 8, width: 152 };
const WORD_WIDTH = 82;
const WORDS = { box: 166, instrument: 254 };
const TEST = { x: 340, width: 37 };
/** Like answers have like inks, so that a column's groups show at a glance. */
const INKS = [ORANGE, ICE, YELLOW, PHOSPHOR, '#ff9ad5'];
const READING_INKS: Record<string, number> = {
  normal: 0,
  'cold-spot': 3,
  'deep-cold': 1,
  silhouette: 1,
  glitch: 4,
  face: 2,
  blur: 3,
};
/** For a move that would tell nothing. */
const SPENT = '#4a5a51';

const testAt = (column: number): number => TEST.x + (column + 0.5) * TEST.width;

function drawHeadings(surface: Surface, table: SuspectTable, telling: Move[], t: Text): void {
  const colourOf = (move: Move): string => (telling.includes(move) ? BRIGHT : SPENT);
  for (const move of ['box', 'instrument'] as const) {
    const label = capitals(move === 'box' ? t.plain('puzzle-box.column') : moveName(t, table, move));
    write(surface, label, WORDS[move], TABLE.heading - 18, {
      size: 30,
      colour: colourOf(move),
      within: WORD_WIDTH + 2,
    });
  }
  for (const [column, test] of TESTS.entries()) {
    surface.save();
    surface.translate(testAt(column), TABLE.heading - 7);
    surface.rotate(-Math.PI / 2);
    const label = capitals(t.find(`puzzle-column-${test}`) ?? moveName(t, table, test));
    write(surface, label, 0, 0, { size: 33, colour: colourOf(test), within: TABLE.heading - 10 });
    surface.restore();
  }
}

function drawRow(surface: Surface, suspect: Suspect, y: number, telling: Move[], t: Text): void {
  const inkOf = (move: Move, ink = 0): string => (telling.includes(move) ? (INKS[ink] ?? BRIGHT) : SPENT);
  write(surface, capitals(suspect.name), NAME.x, y, { size: 32, colour: BRIGHT, within: NAME.width });
  for (const [move, answer, ink] of [
    ['box', suspect.personality, PERSONALITIES.indexOf(suspect.personality)],
    ['instrument', suspect.reading, READING_INKS[suspect.reading]],
  ] as const)
    write(surface, t.nameOf('puzzle-short', answer), WORDS[move], y, {
      size: 32,
      colour: inkOf(move, ink),
      within: WORD_WIDTH,
    });
  for (const [column, test] of TESTS.entries()) {
    const [x, which] = [testAt(column), SHOWS[test].findIndex((habit) => suspect.habits.includes(habit))];
    if (which === 0) disc(surface, inkOf(test, 2), { x, y }, 11);
    else if (which === 1) polygon(surface, inkOf(test, 1), [x, y - 12, x + 13, y + 11, x - 13, y + 11]);
  }
}

export function draw(table: SuspectTable, { t }: DrawOptions): Drawing {
  const { width, heading, row } = TABLE;
  const height = tableHeight(table);
  const surface = blackSurface({ width, height });
  const telling = tellingMoves(table.suspects);
  for (let column = 0; column < TESTS.length; column += 2)
    fill(surface, faded(FAINT, 0.7), TEST.x + column * TEST.width, 0, TEST.width, height);
  drawHeadings(surface, table, telling, t);
  for (const [index, suspect] of table.suspects.entries()) {
    const top = heading + index * row;
    const newGroup = table.suspects[index - 1]?.personality !== suspect.personality;
    fill(surface, faded(PHOSPHOR, newGroup ? 0.6 : 0.14), 0, top - 1, width, 2);
    drawRow(surface, suspect, top + row / 2, telling, t);
  }
  return still(surface, 4);
}
