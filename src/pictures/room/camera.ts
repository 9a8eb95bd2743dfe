import type { Dice } from '../../engine/dice.js';
import type { Point } from '../style/shapes.js';
import type { Size } from '../style/surface.js';
import { type Axes, axesOf, dot, plus, scaled, type Vector } from './solid.js';

export interface Camera extends Size {
  eye: Vector;
  axes: Axes;
  /** In pixels. */
  focalLength: number;
}

export const SHOT = { width: 640, height: 384 };

/** Held by hand near the door, and never quite level. */
export function handheld(size: Size, dice: Dice): Camera {
  const x = dice.spread(0.6);
  return {
    ...size,
    eye: [x, dice.uniform(1.25, 1.6), dice.uniform(0.1, 0.9)],
    axes: axesOf(-x * 0.25 + dice.spread(0.13), dice.spread(0.06), dice.uniform(-0.13, -0.04)),
    focalLength: size.height * dice.uniform(1.05, 1.2),
  };
}

export function resized(camera: Camera, scale: number): Camera {
  const [width, height] = [Math.round(camera.width * scale), Math.round(camera.height * scale)];
  return { ...camera, width, height, focalLength: camera.focalLength * scale };
}

export function project(camera: Camera, point: Vector): Point & { depth: number } {
  const offset = plus(point, camera.eye, -1);
  const depth = dot(offset, camera.axes[2]);
  const scale = camera.focalLength / Math.max(depth, 0.05);
  return {
    x: camera.width / 2 + dot(offset, camera.axes[0]) * scale,
    y: camera.height / 2 - dot(offset, camera.axes[1]) * scale,
    depth,
  };
}

/** The ray through pixel x, y is `corner + x * across + y * down`, and one metre deep. */
export function raysOf({ axes, width, height, focalLength }: Camera): { corner: Vector; across: Vector; down: Vector } {
  const across = scaled(axes[0], 1 / focalLength);
  const down = scaled(axes[1], -1 / focalLength);
  return { corner: plus(plus(axes[2], across, -width / 2), down, -height / 2), across, down };
}
