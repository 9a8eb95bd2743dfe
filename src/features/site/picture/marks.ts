import { BLACK, faded, RED, YELLOW } from '../../../pictures/style/palette.js';
import type { Raster } from '../../../pictures/style/raster.js';
import { disc, fill, line, type Point, polygon, ring } from '../../../pictures/style/shapes.js';
import { around, paste, stampKind } from '../../../pictures/style/stamp.js';
import type { Surface } from '../../../pictures/style/surface.js';

export const MARK_SIZE = 22;
export const MARKS = ['hiding', 'favourite', 'keepsake'] as const;
const COLOURS = { hiding: '#7fe6ff', favourite: RED, keepsake: YELLOW };

type Mark = (typeof MARKS)[number];

const markStamp = stampKind((_mark: Mark) => around(MARK_SIZE), paintMark);

export function drawMark(raster: Raster, mark: Mark, at: Point): void {
  paste(raster, markStamp(mark), at);
}

/** A cupboard ajar, a star and a key. */
function paintMark(surface: Surface, mark: Mark): void {
  const colour = COLOURS[mark];
  disc(surface, faded(BLACK, 0.7), { x: 0, y: 0 }, MARK_SIZE / 2);
  if (mark === 'hiding') {
    line(surface, colour, 2, [-7, -8, 7, -8, 7, 8, -7, 8, -7, -9]);
    polygon(surface, colour, [-7, -8, 2, -5, 2, 11, -7, 8]);
  } else if (mark === 'favourite') {
    const star = Array.from({ length: 10 }, (_, i) => [(i * Math.PI) / 5, i % 2 ? 4.5 : 11] as const);
    const points = star.flatMap(([angle, reach]) => [Math.sin(angle) * reach, -Math.cos(angle) * reach]);
    polygon(surface, colour, points);
  } else {
    ring(surface, colour, { x: -5, y: 0 }, 4, 3);
    line(surface, colour, 3, [-1, 0, 9, 0, 9, 6]);
    fill(surface, colour, 3, 0, 2.5, 5);
  }
}
