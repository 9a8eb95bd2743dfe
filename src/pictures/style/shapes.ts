import { faded } from './palette.js';
import type { Size, Surface } from './surface.js';

export interface Point {
  x: number;
  y: number;
}

export type Area = Point & Size;

export function fill(surface: Surface, colour: string, x: number, y: number, width: number, height: number): void {
  surface.fillStyle = colour;
  surface.fillRect(x, y, width, height);
}

/** Starts a path through x, y pairs. */
export function trace(surface: Surface, coordinates: readonly number[]): void {
  surface.beginPath();
  for (let i = 0; i < coordinates.length; i += 2) surface.lineTo(coordinates[i] ?? 0, coordinates[i + 1] ?? 0);
}

export function line(surface: Surface, colour: string, width: number, coordinates: readonly number[]): void {
  trace(surface, coordinates);
  surface.strokeStyle = colour;
  surface.lineWidth = width;
  surface.stroke();
}

export function polygon(surface: Surface, colour: string, coordinates: readonly number[]): void {
  trace(surface, coordinates);
  surface.fillStyle = colour;
  surface.fill();
}

export function disc(surface: Surface, colour: string, { x, y }: Point, radius: number): void {
  surface.beginPath();
  surface.arc(x, y, radius, 0, Math.PI * 2);
  surface.fillStyle = colour;
  surface.fill();
}

export function ring(surface: Surface, colour: string, { x, y }: Point, radius: number, width: number): void {
  surface.beginPath();
  surface.arc(x, y, radius, 0, Math.PI * 2);
  surface.strokeStyle = colour;
  surface.lineWidth = width;
  surface.stroke();
}

/** A soft pool of light, or of dark. */
export function glow(surface: Surface, colour: string, opacity: number, at: Point, wide: number, tall = wide): void {
  const gradient = surface.createRadialGradient(0, 0, 0, 0, 0, 1);
  for (const stop of [0, 0.25, 0.5, 0.75, 1])
    gradient.addColorStop(stop, faded(colour, opacity * (1 - stop ** 2) ** 2));
  surface.save();
  surface.translate(at.x, at.y);
  surface.scale(wide, tall);
  surface.fillStyle = gradient;
  surface.fillRect(-1, -1, 2, 2);
  surface.restore();
}

/** Fills the area with a colour that is strongest at `from` and gone at `to`. */
export function wash(surface: Surface, colour: string, opacity: number, from: Point, to: Point, area: Area): void {
  const gradient = surface.createLinearGradient(from.x, from.y, to.x, to.y);
  gradient.addColorStop(0, faded(colour, opacity));
  gradient.addColorStop(0.5, faded(colour, opacity * 0.6));
  gradient.addColorStop(1, faded(colour, 0));
  surface.fillStyle = gradient;
  surface.fillRect(area.x, area.y, area.width, area.height);
}

/** A viewfinder's four corners. */
export function corners(surface: Surface, colour: string, { x, y, width, height }: Area, arm: number): void {
  for (const across of [0, 1]) {
    for (const down of [0, 1]) {
      const [atX, atY] = [x + across * width, y + down * height];
      line(surface, colour, 2, [atX + (across ? -arm : arm), atY, atX, atY, atX, atY + (down ? -arm : arm)]);
    }
  }
}
