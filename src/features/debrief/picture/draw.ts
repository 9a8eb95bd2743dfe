import type { DrawOptions } from '../../../pictures/picture.js';
import { decay } from '../../../pictures/style/decay.js';
import { type Drawing, still } from '../../../pictures/style/film.js';
import { capitals, write } from '../../../pictures/style/lettering.js';
import { BLACK, BRIGHT, DIM, FAINT, faded, PHOSPHOR, RED } from '../../../pictures/style/palette.js';
import { fill, glow, line, wash } from '../../../pictures/style/shapes.js';
import { blackSurface, type Surface } from '../../../pictures/style/surface.js';
import { clockTime } from '../../../text/format.js';
import { drawWordmark } from '../../crew/picture/draw.js';
import { drawPerson } from '../../site/picture/figures.js';
import { photograph } from '../../tools/camera/picture/draw.js';
import type { VerdictCard } from './index.js';

const SIZE = { width: 640, height: 480 };
const PORTRAIT = { x: 330, y: 0, width: 310, height: 392 };
const LEFT = 26;
const COLUMN = 330;

export function draw(card: VerdictCard, { corruption, t }: DrawOptions): Drawing {
  const accent = card.won ? PHOSPHOR : RED;
  const surface = blackSurface(SIZE);
  const portrait = photograph({ ...card, room: 'Corridor' }, PORTRAIT);
  surface.drawImage(portrait.canvas, PORTRAIT.x, PORTRAIT.y);
  wash(surface, BLACK, 1, { x: PORTRAIT.x + 2, y: 0 }, { x: PORTRAIT.x + 90, y: 0 }, PORTRAIT);
  for (const top of [290, 320]) wash(surface, BLACK, 1, { x: 0, y: 380 }, { x: 0, y: top }, PORTRAIT);
  glow(surface, accent, 0.2, { x: 140, y: 110 }, 300, 110);
  decay(surface, corruption, card.seed);

  drawWordmark(surface, LEFT, 36, t);
  write(surface, capitals(card.headline), LEFT - 2, 98, { size: 112, colour: accent, within: 370, glow: true });
  write(surface, `${card.site}, ${card.difficulty}`, LEFT, 154, { size: 28, colour: DIM, within: 380 });
  write(surface, capitals(card.ghost), LEFT, 206, { size: 76, colour: BRIGHT, within: COLUMN });
  for (const [row, clue] of card.evidence.slice(0, 3).entries()) {
    fill(surface, accent, LEFT + 2, 250 + row * 27, 8, 8);
    write(surface, clue, LEFT + 20, 254 + row * 27, { size: 30, colour: PHOSPHOR, within: COLUMN - 20 });
  }
  drawFigure(surface, t.plain('verdict-card-score'), String(card.score), LEFT);
  drawFigure(surface, t.plain('verdict-card-time'), clockTime(card.seconds * 1000), LEFT + 150);
  if (card.lastWord) {
    write(surface, t.plain('verdict-card-last-word'), 614, 344, { size: 24, colour: DIM, align: 'right' });
    const quoted = `“${capitals(card.lastWord)}”`;
    write(surface, quoted, 614, 376, { size: 54, colour: PHOSPHOR, align: 'right', within: 300, glow: true });
  }
  fill(surface, FAINT, LEFT, 404, SIZE.width - LEFT * 2, 2);
  drawCrew(surface, card.crew);
  surface.strokeStyle = faded(accent, 0.8);
  surface.lineWidth = 3;
  surface.strokeRect(5.5, 5.5, SIZE.width - 11, SIZE.height - 11);
  return still(surface, 12);
}

function drawFigure(surface: Surface, label: string, value: string, x: number): void {
  write(surface, label, x, 344, { size: 24, colour: DIM });
  write(surface, value, x, 376, { size: 54, colour: BRIGHT, within: 130 });
}

/** The taken are struck out. */
function drawCrew(surface: Surface, crew: VerdictCard['crew']): void {
  const width = 600 / Math.max(crew.length, 1);
  for (const [index, { callSign, colour, survived }] of crew.entries()) {
    const [x, y] = [20 + (index + 0.5) * width, 428];
    drawPerson(surface, survived ? faded(colour, 1) : '#46524c', { x, y }, 1);
    if (!survived) for (const side of [-1, 1]) line(surface, RED, 3, [x - 12 * side, y - 12, x + 12 * side, y + 12]);
    const ink = survived ? BRIGHT : RED;
    write(surface, callSign, x, y + 27, { size: 28, colour: ink, align: 'center', within: width - 6 });
  }
}
