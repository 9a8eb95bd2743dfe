import { clamp } from '../../../pictures/style/noise.js';
import type { Area, Point } from '../../../pictures/style/shapes.js';
import type { MapView } from '../map-view.js';

/** Turns metres into pixels. */
export interface Framing {
  window: Area;
  point(at: Point): Point;
  area(room: Area): Area;
}

/** The two axes may be scaled unequally, up to this ratio, to give names more room. */
const MOST_STRETCH = 1.6;
const LARGEST_SCALE = 26;
const SMALLEST_CLOSE_SCALE = 10;

export function centreOf({ x, y, width, height }: Area): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** The width or height is negative where the two are apart. */
export function overlap(a: Area, b: Area): Area {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const [right, bottom] = [Math.min(a.x + a.width, b.x + b.width), Math.min(a.y + a.height, b.y + b.height)];
  return { x, y, width: right - x, height: bottom - y };
}

export function inset({ x, y, width, height }: Area, by: number): Area {
  return { x: x + by, y: y + by, width: width - by * 2, height: height - by * 2 };
}

export function nearestIn(area: Area, { x, y }: Point): Point {
  return { x: clamp(x, area.x, area.x + area.width), y: clamp(y, area.y, area.y + area.height) };
}

export function boundsOf(rooms: Area[], points: Point[] = []): Area {
  const all = [...rooms, ...rooms.map(({ x, y, width, height }) => ({ x: x + width, y: y + height })), ...points];
  if (all.length === 0) return { x: 0, y: 0, width: 1, height: 1 };
  const [xs, ys] = [all.map(({ x }) => x), all.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(1, Math.max(...xs) - x), height: Math.max(1, Math.max(...ys) - y) };
}

export function frameWhole(map: MapView, window: Area): Framing {
  return frame(boundsOf(map.rooms, [...map.figures, ...map.sounds]), window, 0);
}

/** The player's room whole, and as much of the next rooms as can still be read. */
export function frameClose(map: MapView, window: Area): Framing {
  const here = map.rooms.find(({ layer }) => layer === 'here');
  if (!here) return frameWhole(map, window);
  const near = map.rooms.filter(({ layer }) => layer === 'here' || layer === 'next');
  return frame(boundsOf(near), window, SMALLEST_CLOSE_SCALE, here);
}

function frame(bounds: Area, window: Area, smallest: number, anchor: Area = bounds): Framing {
  const inner = inset(window, 10);
  const fit = (side: 'width' | 'height'): number =>
    Math.min(clamp(inner[side] / bounds[side], smallest, LARGEST_SCALE), inner[side] / anchor[side]);
  const across = Math.min(fit('width'), fit('height') * MOST_STRETCH);
  const down = Math.min(fit('height'), fit('width') * MOST_STRETCH);
  const [slackX, slackY] = [(inner.width / across - anchor.width) / 2, (inner.height / down - anchor.height) / 2];
  const held = centreOf(anchor);
  const leeway = { x: held.x - slackX, y: held.y - slackY, width: slackX * 2, height: slackY * 2 };
  const focus = nearestIn(leeway, centreOf(bounds));
  const middle = centreOf(window);
  const point = ({ x, y }: Point): Point => ({
    x: Math.round(middle.x + (x - focus.x) * across),
    y: Math.round(middle.y + (y - focus.y) * down),
  });
  const area = (room: Area): Area => {
    const [start, end] = [point(room), point({ x: room.x + room.width, y: room.y + room.height })];
    return { ...start, width: end.x - start.x, height: end.y - start.y };
  };
  return { window, point, area };
}
