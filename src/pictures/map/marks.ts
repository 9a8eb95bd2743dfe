import type { MapRoom } from '../../features/site/map-view.js';
import { BLACK, faded, RED, YELLOW } from '../style/palette.js';
import { disc, fill, line, type Point, polygon, ring, type Surface } from '../style/surface.js';

export type Mark = MapRoom['marks'][number];

export const MARK_SIZE = 22;

export const MARKS: Record<Mark, { name: string; colour: string }> = {
  hiding: { name: 'Hiding place', colour: '#7fe6ff' },
  favourite: { name: 'Favourite room', colour: RED },
  keepsake: { name: 'Keepsake', colour: YELLOW },
};

/** A cupboard ajar, a star and a key. */
export function drawMark(surface: Surface, mark: Mark, at: Point): void {
  const { colour } = MARKS[mark];
  disc(surface, faded(BLACK, 0.7), at, MARK_SIZE / 2);
  surface.save();
  surface.translate(at.x, at.y);
  if (mark === 'hiding') {
    line(surface, colour, 2, [-7, -8, 7, -8, 7, 8, -7, 8, -7, -9]);
    polygon(surface, colour, [-7, -8, 2, -5, 2, 11, -7, 8]);
  } else if (mark === 'favourite') {
    const points = Array.from({ length: 10 }, (_, i) => [(i * Math.PI) / 5, i % 2 ? 4.5 : 11] as const);
    polygon(
      surface,
      colour,
      points.flatMap(([angle, reach]) => [Math.sin(angle) * reach, -Math.cos(angle) * reach]),
    );
  } else {
    ring(surface, colour, { x: -5, y: 0 }, 4, 3);
    line(surface, colour, 3, [-1, 0, 9, 0, 9, 6]);
    fill(surface, colour, 3, 0, 2.5, 5);
  }
  surface.restore();
}
