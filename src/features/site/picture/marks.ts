import { BLACK, faded, RED, YELLOW } from '../../../pictures/style/palette.js';
import { disc, fill, line, type Point, polygon, ring } from '../../../pictures/style/shapes.js';
import type { Surface } from '../../../pictures/style/surface.js';

export const MARK_SIZE = 22;
export const MARKS = ['hiding', 'favourite', 'keepsake'] as const;
const COLOURS = { hiding: '#7fe6ff', favourite: RED, keepsake: YELLOW };

/** A cupboard ajar, a star and a key. */
export function drawMark(surface: Surface, mark: (typeof MARKS)[number], at: Point): void {
  const colour = COLOURS[mark];
  disc(surface, faded(BLACK, 0.7), at, MARK_SIZE / 2);
  surface.save();
  surface.translate(at.x, at.y);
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
  surface.restore();
}
